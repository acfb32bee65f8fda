// Pull requests with one head share one check.
import { expect, test } from '@jest/globals';
import { policyFile } from '../support/files.js';
import { allowing, pullRequest } from '../support/stories.js';

const LINE = '/agent-fence approve';
const lax = (hub) => hub.repo.commit('lax', policyFile({ failOn: 'never' }));

test.each([
  ['a laxer policy', lax],
  ['the widening already', (hub) => hub.repo.git('branch', 'lax', 'feature')],
  ['a laxer policy, from a fork', (hub) => [lax(hub), hub.fromFork()]],
])('a second pull request does not pass the first if its base has %s', async (_, arrange) => {
  const hub = await pullRequest(allowing('make'));
  arrange(hub);
  const { reviews } = hub;
  hub.openTwin('lax');
  const { status, outputs } = await hub.run();
  expect([status, outputs.blocked]).toEqual([1, 'true']);
  expect(hub.ourComments[0].body).toMatch(/`make`.*review here is of \[#7\].*`main`.*pull\/7\/files/s);

  reviews.push(hub.review('colleague', LINE));
  hub.reviews = [];
  expect((await hub.run()).status).toBe(0);
});

test('an edit to a closed pull request does not pass an open one, and a closed one holds up nothing', async () => {
  const hub = await pullRequest(allowing('make'));
  const laxTip = lax(hub);
  hub.openTwin('lax');
  hub.pull.baseWhenClosed = laxTip;
  expect((await hub.run()).status).toBe(1);
  hub.pull.baseWhenClosed = undefined;
  hub.earlierPulls[0].baseWhenClosed = hub.repo.tip('main');
  expect((await hub.run()).status).toBe(0);
});
