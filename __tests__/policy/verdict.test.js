import { expect, test } from '@jest/globals';
import { changeBlocks } from '../../src/policy/verdict.js';

const THRESHOLDS = ['low', 'medium', 'high', 'critical', 'never'];
const blockedAt = (change) => THRESHOLDS.filter((failOn) => changeBlocks({ capability: 'shell', ...change }, failOn));

test.each([
  [{ direction: 'wider', severity: 'medium' }, ['low', 'medium']],
  [{ direction: 'wider', severity: 'medium', approved: true }, []],
  [{ direction: 'wider', severity: 'low', capability: 'policy' }, ['low', 'medium', 'high', 'critical']],
  [{ direction: 'unknown', severity: 'low' }, ['low', 'medium', 'high', 'critical']],
  [{ direction: 'narrower' }, []],
])('%j blocks at %j', (change, thresholds) => {
  expect(blockedAt(change)).toEqual(thresholds);
});
