import { expect, test } from '@jest/globals';
import { reviewOf } from '../support/in-memory.js';

const job = (...steps) => ({
  '.github/workflows/fence.yml': `on: pull_request\njobs:\n  fence:\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`,
});
const action = (ref) => job(`uses: agent-fence/agent-fence@${ref}`);
const command = (version) => job(`run: npx agent-fence${version} review`);
const installed = (version) => job(`run: npm install -g agent-fence${version}`, 'run: agent-fence review');

const [OLD, NEW] = ['a', 'b'].map((digit) => digit.repeat(40));
const [PASSES, OLDER, UNPROVED, CHANGED] = [
  [],
  ['agent-fence moves to an older release'],
  ['agent-fence moves to a version that may be older'],
  ['the agent-fence step changes'],
];

async function blockers(before, after) {
  const { changes } = await reviewOf(before, after);
  return changes.filter(({ blocking }) => blocking).map(({ summary }) => summary);
}

test.each([
  ['v1.9.0', 'v1.10.0', PASSES],
  ['v1.10.0', 'v1.9.0', OLDER],
  ['v1', 'v2', PASSES],
  ['v2', 'v1', OLDER],
  ['v1', 'v2.0.0', PASSES],
  ['v2.0.0', 'v1', OLDER],
  ['v1.2.3', 'v1', PASSES],
  ['v1.2', 'v1.1.9', OLDER],
  ['v1', 'v1.0.0', UNPROVED],
  ['v1', 'latest', UNPROVED],
  ['v1', '1234567', CHANGED],
  ['v1', '1'.repeat(40), UNPROVED],
  ['v1', 'main', CHANGED],
  ['main', 'v1', CHANGED],
  ['v1.0.0', 'v1.0.0-rc.1', CHANGED],
  [`${OLD} # v1.0.0`, `${NEW} # v1.1.0`, UNPROVED],
])('the action moves from %s to %s', async (before, after, expected) => {
  expect(await blockers(action(before), action(after))).toEqual(expected);
});

test.each([
  ['@1.2.0', '@1.3.0', PASSES],
  ['@1.2.0', '@1.1.0', OLDER],
  ['@1.2.0', '@latest', PASSES],
  ['@^1.2.0', '@^1.0.0', PASSES],
  ['@1.2.0', '@~1.1.0', OLDER],
  ['@0.3.0', '@^0.2.0', OLDER],
  ['@latest', '@1.0.0', UNPROVED],
  ['', '@1.0.0', UNPROVED],
  ['@1.0.0', '', UNPROVED],
  ['@1.2.0', '@npm:other', CHANGED],
])('the command moves from "%s" to "%s", where it is run or where it is installed', async (before, after, expected) => {
  expect(await blockers(command(before), command(after))).toEqual(expected);
  expect(await blockers(installed(before), installed(after))).toEqual(expected);
});
