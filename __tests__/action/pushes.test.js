// An approval covers what its reviewer saw, less what they pushed themselves.
import { describe, expect, test } from '@jest/globals';
import { commandHook, hookFile, policyFile } from '../support/files.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

const LINE = '/agent-fence approve';
const OWN_PUSH = /`colleague` did not count: it does not cover what they pushed themselves/;
const UNRELATED = { 'src/a.ts': '' };

/** What still blocks, and the summary. */
async function verdictOf(hub, ...args) {
  const { status, report, summary } = await hub.run(...args);
  const pending = report.changes.filter(({ blocking }) => blocking).map(({ example }) => example?.resource);
  return { status, pending, summary, approvals: report.approvals };
}

const withoutRuns = (hub) => (hub.rights = { contents: 'read', 'pull-requests': 'read' });

describe.each([
  ['the feed', () => {}],
  ["a fork's runs", (hub) => hub.fromFork()],
  ['commits alone', (hub) => [hub.fromFork(), withoutRuns(hub)]],
])('going by %s', (_, arrange) => {
  async function opened(edits) {
    const hub = await pullRequest(edits);
    arrange(hub);
    await hub.run();
    hub.repo.commit('main', { 'src/b.ts': '' });
    return hub;
  }

  test('a review that "Update branch" moves holds for what was seen, and for no more', async () => {
    const hub = await opened(allowing('make'));
    const seen = hub.repo.tip('feature');
    hub.review('colleague', LINE, { state: 'APPROVED' });
    hub.claims[hub.updateBranch({ by: 'colleague' })] = 'colleague';
    expect(await verdictOf(hub)).toMatchObject({ status: 0, approvals: [{ commit: seen }] });
    hub.repo.commit('main', { 'src/c.ts': '' });
    hub.updateBranch({ resolving: allowing('make', 'just') });
    expect(await verdictOf(hub)).toMatchObject({ status: 1, pending: ['just'], approvals: [{ commit: seen }] });
  });

  test('a rebase and then an update do not carry a review onto a widening', async () => {
    const hub = await opened(allowing('make'));
    hub.review('colleague', LINE, { state: 'APPROVED' });
    hub.forcePush(allowing('make', 'just'));
    hub.repo.commit('main', { 'src/c.ts': '' });
    hub.updateBranch();
    expect((await verdictOf(hub)).pending).toEqual(['just']);
  });

  test("an approval covers the author's widening, and not the approver's own", async () => {
    const hub = await opened(allowing('make'));
    hub.claims[hub.push(allowing('make', 'just'), 'colleague')] = 'colleague';
    await hub.run();
    hub.push(UNRELATED);
    hub.review('colleague', LINE);
    expect(await verdictOf(hub)).toMatchObject({ pending: ['just'], summary: expect.stringMatching(OWN_PUSH) });
    hub.review('maintainer', LINE);
    expect((await verdictOf(hub)).status).toBe(0);
  });

  test("a force push is its pusher's only in what it adds", async () => {
    const hub = await opened(allowing('make'));
    hub.forcePush(allowing('make', 'just'), 'colleague');
    hub.committers[hub.repo.tip('feature')] = 'colleague';
    hub.review('colleague', LINE);
    expect((await verdictOf(hub)).pending).toEqual(['just']);
  });
});

test.each([
  ['the feed', () => {}],
  ["a fork's runs", (hub) => hub.fromFork()],
])('going by %s, a merge commit that was seen can be approved', async (_, arrange) => {
  const hub = await pullRequest(UNRELATED);
  arrange(hub);
  hub.repo.commit('main', { 'src/b.ts': '' });
  hub.updateBranch({ resolving: allowing('make') });
  await hub.run();
  hub.review('colleague', LINE);
  expect((await verdictOf(hub)).status).toBe(0);
});

test.each([
  ['a Comment review', (hub) => hub.review('colleague', LINE), OWN_PUSH],
  ['an Approve', (hub) => hub.review('colleague', LINE, { state: 'APPROVED' }), OWN_PUSH],
  ['an ordinary comment', (hub) => hub.comment('colleague', LINE), /ordinary comment/],
])('whoever pushed a widening under another name cannot approve it by %s', async (_, approve, reason) => {
  const hub = await pullRequest(UNRELATED);
  hub.claims[hub.push(RECKLESS, 'colleague')] = 'author';
  hub.forcePush({ ...RECKLESS, 'src/b.ts': '' });
  approve(hub);
  expect(await verdictOf(hub)).toMatchObject({ status: 1, approvals: [], summary: expect.stringMatching(reason) });
});

test('a review from a stale page does not come to cover what was pushed just before it', async () => {
  const hub = await pullRequest(allowing('make'));
  const commit_id = hub.repo.tip('feature');
  hub.push(allowing('make', 'just'));
  hub.review('colleague', LINE, { state: 'APPROVED', commit_id });
  hub.forcePush({ ...allowing('make'), ...UNRELATED });
  hub.push(allowing('make', 'just'));
  expect((await verdictOf(hub)).pending).toEqual(['just']);
});

test("an edit to a new hook's script is its pusher's", async () => {
  const hub = await pullRequest({ ...hookFile(commandHook('Stop', './a.sh')), 'a.sh': 'make' });
  hub.push({ 'a.sh': 'make deploy' }, 'colleague');
  hub.review('colleague', LINE);
  const { status, summary } = await verdictOf(hub);
  expect(status).toBe(1);
  expect(summary).toMatch(OWN_PUSH);
  expect(summary).not.toContain('[approved]');
});

test.each([
  ['narrows it', (hub) => hub.push(allowing('make test'), 'colleague')],
  ['rebases it', (hub) => hub.forcePush({ ...allowing('make .*'), ...UNRELATED }, 'colleague')],
  [
    'adds what is then taken out',
    (hub) => [hub.push(allowing('make .*', 'just'), 'colleague'), hub.push(allowing('make .*'))],
  ],
])('someone whose push only %s may approve a widening', async (_, push) => {
  const hub = await pullRequest(allowing('make .*'));
  push(hub);
  hub.review('colleague', LINE);
  expect((await verdictOf(hub)).status).toBe(0);
});

test.each([
  ['the owner of a personal repository', {}, (hub) => (hub.owner = { login: 'maintainer', type: 'User' }), 0],
  ['an administrator who is the only approver', { approvers: ['maintainer'] }, () => {}, 0],
  ['anyone under `selfApproval`', { selfApproval: true }, () => {}, 0],
  ['an administrator with colleagues', {}, () => {}, 1],
])('approving their own push: %s', async (_, policy, arrange, status) => {
  const hub = await pullRequest(UNRELATED, { ...CAREFUL, ...policyFile(policy) });
  arrange(hub);
  hub.push(allowing('make'), 'maintainer');
  hub.review('maintainer', LINE);
  expect((await verdictOf(hub)).status).toBe(status);
});

test('the queue and a push to the base refuse it too', async () => {
  const hub = await pullRequest(UNRELATED);
  hub.push(allowing('make'), 'colleague');
  hub.review('colleague', LINE);
  const refused = { status: 1, summary: expect.stringMatching(OWN_PUSH) };
  expect(await verdictOf(hub, 'merge_group', { payload: hub.enqueue() })).toMatchObject(refused);
  const payload = { ref: 'refs/heads/main', before: hub.repo.tip('main'), after: hub.merge() };
  expect(await verdictOf(hub, 'push', { payload })).toMatchObject(refused);
});

test('a push by nobody is checked against the other records, and the comment says which', async () => {
  const hub = await pullRequest(UNRELATED);
  hub.claims[hub.push(allowing('make'), null)] = 'colleague';
  hub.review('colleague', LINE);
  expect((await verdictOf(hub)).summary).toMatch(OWN_PUSH);
  hub.review('maintainer', LINE);
  expect((await verdictOf(hub)).status).toBe(0);
  expect(hub.ourComments[0].body).toContain('who started its workflow runs, who force-pushed, and the names');
  withoutRuns(hub);
  expect((await verdictOf(hub)).summary).toContain('the names on its commits, which can be forged');
});

test('on a fork, the run names the pusher whatever the commit claims, and a later edit blames nobody', async () => {
  const hub = await pullRequest(UNRELATED);
  hub.fromFork();
  await hub.run();
  hub.claims[hub.push(allowing('make'), 'colleague')] = 'author';
  await hub.run();
  hub.review('colleague', LINE);
  expect((await verdictOf(hub)).summary).toMatch(OWN_PUSH);
  hub.review('maintainer', LINE);
  const payload = { action: 'edited', pull_request: hub.pullRequest(), sender: { login: 'maintainer' } };
  expect((await verdictOf(hub, 'pull_request', { payload })).status).toBe(0);
});

test('a feed that lags is waited for, and what it still lacks is approved by nobody', async () => {
  const hub = await pullRequest(allowing('make'));
  withoutRuns(hub);
  hub.push(allowing('make', 'just'));
  hub.review('colleague', LINE);
  hub.feedLag = 1;
  expect(await verdictOf(hub)).toMatchObject({
    pending: ['just'],
    summary: expect.stringContaining('not yet recorded'),
  });
  hub.intercept('repos/list-activities', (serve) => [serve(), (hub.feedLag = 0)][0], 1);
  expect((await verdictOf(hub)).status).toBe(0);
});

test("a fork's feed that is empty is not taken for one that lags", async () => {
  const hub = await pullRequest(allowing('make'));
  hub.fromFork();
  withoutRuns(hub);
  hub.intercept('repos/list-activities', () => []);
  hub.review('colleague', LINE);
  expect((await verdictOf(hub)).status).toBe(0);
});

test('a push is found past the first page of the feed, and a feed that fails lets nothing through', async () => {
  const hub = await pullRequest(UNRELATED);
  const after = hub.push(allowing('make'), 'colleague');
  const later = { ...hub.activity[0], before: after, after, activity_type: 'push' };
  for (let count = 0; count < 120; count++) hub.activity.push({ ...later, timestamp: hub.now() });
  hub.review('colleague', LINE);
  expect((await verdictOf(hub)).summary).toMatch(OWN_PUSH);
  hub.refuse('repos/list-activities', 403, { message: 'API rate limit exceeded', headers: { 'retry-after': '3600' } });
  expect(await hub.run()).toMatchObject({ status: 1, summary: expect.stringContaining('That is a rate limit') });
});
