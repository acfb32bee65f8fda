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
  ['the action comes from a branch', edit('@v1', '@refs/pull/7/head')],
  ['a step before it is added', edit('    steps:\n', '    steps:\n      - run: make\n')],
  ['the job runs in a container', onJob('container: node:24')],
  ['the workflow sets a variable', edit('jobs:', 'env: { A: b }\njobs:')],
  ['the check gets another name', onJob('name: advisory')],
  [
    "another job takes the check's name",
    { '.github/workflows/a.yml': 'on: pull_request\njobs:\n  a:\n    name: agent-fence\n' },
  ],
  ['the action comes from elsewhere', edit(/uses: [^/]+/, 'uses: other')],
])('it needs approval, whatever the threshold, when %s', async (_, edits) => {
  const report = await reviewOf({ [PATH]: WORKFLOW, ...policyFile({ failOn: 'critical' }) }, edits);
  expect(report).toMatchObject({ blocked: true, changes: [{ capability: 'gate', direction: 'wider' }] });
});

test.each([
  ['the version is bumped', edit('@v1', '@v2')],
  ['another job is added', { [PATH]: `${WORKFLOW}  lint:\n    if: false\n    steps:\n      - run: make\n` }],
  ['its job gets a time-out', onJob('timeout-minutes: 5')],
  ['its step gets a name', onStep('name: Review')],
  ['it gets another trigger', edit('  merge_group:', '  merge_group:\n  push:')],
  ['its threshold is spelt out', onStep('with: { fail-on: low }')],
  ['its triggers are reordered', edit('opened, synchronize', 'synchronize, opened')],
  ['the file is renamed', { [PATH]: null, '.github/workflows/kiro.yaml': WORKFLOW }],
])('it passes when %s', async (_, edits) => {
  expect(await reviewOf({ [PATH]: WORKFLOW }, edits)).toMatchObject({ blocked: false, changes: [] });
});

test('adding the gate, or taking a condition off it, passes', async () => {
  expect((await reviewOf({}, { [PATH]: WORKFLOW })).blocked).toBe(false);
  expect((await reviewOf(onJob('if: false'), { [PATH]: WORKFLOW })).blocked).toBe(false);
});

const directionOf = async (before, after) => (await reviewOf(before, after)).direction;
const byCommand = (command) => edit(/- uses: .*/, `- run: ${command}`);

test('comments may be turned on, but not off', async () => {
  const quiet = onStep('with: { fail-on: never, comment: false }');
  expect(await directionOf(quiet, { [PATH]: WORKFLOW })).toBe('same');
  expect(await directionOf(quiet, onStep('with: { comment: true }'))).toBe('same');
  expect(await directionOf(quiet, onStep('with: { comment: false }'))).toBe('same');
  expect(await directionOf({ [PATH]: WORKFLOW }, onStep('with: { comment: false }'))).toBe('wider');
  expect(await directionOf(quiet, onStep('with: { comment: "${{ vars.TALK }}" }'))).toBe('wider');
});

test('a threshold may only get stricter, together with the policy file', async () => {
  const at = (threshold) => onStep(`with: { fail-on: ${threshold} }`);
  expect(await directionOf(at('high'), at('medium'))).toBe('same');
  expect(await directionOf(at('high'), at('critical'))).toBe('wider');
  expect(await directionOf(at('high'), at('"${{ vars.LEVEL }}"'))).toBe('wider');
  expect(await directionOf({ ...at('high'), ...policyFile({ failOn: 'never' }) }, { [PATH]: WORKFLOW })).toBe('wider');
});

test.each([
  ['npx agent-fence@1.2.0 review --fail-on low', 'same'],
  ['npx agent-fence@1.0.0 review --fail-on never', 'wider'],
  ['npx agent-fence@npm:other review --fail-on high', 'wider'],
  ['npx agent-fence review --fail-on high', 'wider'],
  ['npx agent-fence@1.0.0 review --fail-on high || true', 'wider'],
])('the command becomes `%s`: %s', async (command, direction) => {
  expect(await directionOf(byCommand('npx agent-fence@1.0.0 review --fail-on high'), byCommand(command))).toBe(
    direction,
  );
});

test('what the job waits for, runs first or is called by belongs to the gate', async () => {
  const waiting = (more) => ({ [PATH]: `${onJob('needs: build')[PATH]}  build:\n    ${more}\n` });
  expect(await directionOf(waiting('name: Build'), waiting('if: false'))).toBe('wider');
  expect(await directionOf(waiting('name: Build'), { [PATH]: WORKFLOW })).toBe('same');
  const always = { [PATH]: waiting('name: Build')[PATH].replace('needs:', 'if: always()\n    needs:') };
  expect(await directionOf(always, waiting('name: Build'))).toBe('wider');
  const prepared = edit('    steps:\n', '    steps:\n      - run: sh ci/setup.sh\n');
  expect(await directionOf({ ...prepared, 'ci/setup.sh': 'a' }, { 'ci/setup.sh': 'b' })).toBe('wider');
  const caller = (more) => ({
    '.github/workflows/a.yml': `on: pull_request\njobs:\n  a:\n    uses: ./.github/workflows/b.yml\n    ${more}\n`,
  });
  expect(await directionOf({ ...caller(''), '.github/workflows/b.yml': WORKFLOW }, caller('if: false'))).toBe('wider');
});
