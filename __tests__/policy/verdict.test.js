import { expect, test } from '@jest/globals';
import { blockingKinds } from '../../src/policy/verdict.js';

const THRESHOLDS = ['low', 'medium', 'high', 'critical', 'never'];
const blockedAt = (change) =>
  THRESHOLDS.filter(
    (failOn) => blockingKinds({ what: { kind: 'climb' }, ...change }, { failOn, kinds: {} }).length > 0,
  );

test.each([
  [{ direction: 'wider', severity: 'medium' }, ['low', 'medium']],
  [{ direction: 'wider', severity: 'medium', approved: true }, []],
  [{ direction: 'wider', severity: 'low', what: { kind: 'policy-weakened' } }, ['low', 'medium', 'high', 'critical']],
  [{ direction: 'unknown', severity: 'low' }, ['low', 'medium', 'high', 'critical']],
  [{ direction: 'narrower' }, []],
])('%j blocks at %j', (change, thresholds) => {
  expect(blockedAt(change)).toEqual(thresholds);
});
