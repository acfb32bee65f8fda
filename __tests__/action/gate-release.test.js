import { expect, test } from '@jest/globals';
import { pullRequest } from '../support/stories.js';

const pinned = (ref) => ({
  '.github/workflows/fence.yml': `on: pull_request\njobs:\n  fence:\n    steps:\n      - uses: agent-fence/agent-fence@${ref}\n`,
});
const [OLD, NEW, UNTAGGED] = ['a', 'b', 'c'].map((digit) => digit.repeat(40));
const TAGS = { 'v1.0.0': OLD, 'v1.1.0': NEW, v1: NEW };

test.each([
  ["Dependabot's upgrade of a pin", `${OLD} # v1.0.0`, `${NEW} # v1.1.0`, undefined],
  ['pinning what the major tag stands for', 'v1', NEW, undefined],
  ['an older pin under a newer comment', `${NEW} # v1.1.0`, `${OLD} # v1.2.0`, 'moves to an older release'],
  ['an older release than the major tag stands for', 'v1', 'v1.0.0', 'moves to an older release'],
  ['a commit that is no release', OLD, `${UNTAGGED} # v1.1.0`, 'may be older'],
])("%s is judged by the action's tags", async (_, before, after, reason) => {
  const hub = await pullRequest(pinned(after), pinned(before));
  hub.tags['agent-fence/agent-fence'] = TAGS;
  const { status, report } = await hub.run();
  expect([status, report.changes.map(({ summary }) => summary)]).toEqual(
    reason ? [1, [expect.stringContaining(reason)]] : [0, []],
  );
});

test('where the tags cannot be read, a new pin needs approval', async () => {
  const hub = await pullRequest(pinned(NEW), pinned(OLD));
  expect((await hub.run()).status).toBe(1);
  hub.review('colleague', '/agent-fence approve');
  expect((await hub.run()).status).toBe(0);
});
