import { expect, test } from '@jest/globals';
import { toSarif } from '../../src/report/sarif.js';
import { withTrusted } from '../support/files.js';
import { factsOf } from '../support/in-memory.js';

test('SARIF keeps the worst 25,000 results, and says how many it left out', async () => {
  const report = await factsOf({}, withTrusted('shell'));
  const error = report.findings.find(({ level }) => level === 'error');
  const runWith = (notices) =>
    toSarif({ ...report, changes: [], findings: [...Array(notices).fill({ ...error, level: 'notice' }), error] })
      .runs[0];

  expect(runWith(24_999).invocations).toBeUndefined();
  const { results, invocations } = runWith(25_004);
  expect([results.length, results[0].level]).toEqual([25_000, 'error']);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('the 5 least severe are left out');
});
