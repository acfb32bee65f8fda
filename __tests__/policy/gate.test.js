import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { policyFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), 'utf8');
const WORKFLOW = read('templates/workflow.yml');
const PATH = '.github/workflows/agent-fence.yml';

const edit = (from, to) => ({ [PATH]: WORKFLOW.replace(from, to) });
const onStep = (text) => ({ [PATH]: `${WORKFLOW}        ${text}\n` });
const onJob = (text) => edit('    runs-on', `    ${text}\n    runs-on`);

test('the README shows the workflow that `init` writes', () => {
  expect(read('README.md')).toContain(WORKFLOW);
});

test.each([
  ['the file is deleted', { [PATH]: null }],
  ['the file is broken', edit('jobs:', 'jobs: [')],
  ['the step gets a condition', onStep("if: github.actor != 'me'")],
  ['the job gets a condition', onJob('if: false')],
  ['the job waits for another', onJob('needs: build')],
  ['the step may fail', onStep('continue-on-error: true')],
  ['an input is set', onStep('with: { fail-on: never }')],
  ['Node is steered', onJob('env: { NODE_OPTIONS: --import=./a.js }')],
  ['a trigger goes', edit(', edited', '')],
  ['paths are filtered', edit('    types:', '    paths: [src/**]\n    types:')],
  ['the action comes from elsewhere', edit('agent-fence/agent-fence', 'other/agent-fence')],
])('it needs approval, whatever the threshold, when %s', async (_, edits) => {
  const report = await reviewOf({ [PATH]: WORKFLOW, ...policyFile({ failOn: 'critical' }) }, edits);
  expect(report).toMatchObject({ blocked: true, changes: [{ capability: 'gate', direction: 'wider' }] });
});

test.each([
  ['the version is bumped', edit('@v1', `@${'a'.repeat(40)}`)],
  ['another job is added', { [PATH]: `${WORKFLOW}  lint:\n    if: false\n    steps:\n      - run: make\n` }],
  ['a step before it is added', edit('    steps:\n', '    steps:\n      - run: make\n')],
  ['its job gets a time-out and a variable', onJob('timeout-minutes: 5\n    env: { TZ: UTC }')],
  ['its triggers are reordered', edit('opened, synchronize', 'synchronize, opened')],
  ['the file is renamed', { [PATH]: null, '.github/workflows/kiro.yaml': WORKFLOW }],
])('it passes when %s', async (_, edits) => {
  expect(await reviewOf({ [PATH]: WORKFLOW }, edits)).toMatchObject({ blocked: false, changes: [] });
});

test('adding the gate, or taking a condition off it, passes', async () => {
  expect((await reviewOf({}, { [PATH]: WORKFLOW })).blocked).toBe(false);
  expect((await reviewOf(onJob('if: false'), { [PATH]: WORKFLOW })).blocked).toBe(false);
});
