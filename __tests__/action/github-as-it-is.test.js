// Ways in which GitHub is known to differ from what one would expect.
import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { jsonAgent, policyFile, withTool } from '../support/files.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

const LINE = '/agent-fence approve';
const statusOf = async (hub, ...args) => (await hub.run(...args)).status;
const rerunsBy = (hub) => hub.requests.filter((id) => id === 'actions/re-run-workflow').length;

const spaced = (tools, allowedTools) => ({
  '.kiro/agents/dev.json': `{\n"name": "dev",\n"tools": ${JSON.stringify(tools)},${'\n'.repeat(9)}"allowedTools": ${JSON.stringify(allowedTools)}\n}\n`,
});

test.each([
  ['is waited for', 2, { direction: 'wider', onceMerged: true }],
  ['that never comes is unknown', Infinity, { direction: 'unknown', capability: 'merge' }],
])('a fresh test merge %s', async (_, asks, change) => {
  const hub = await pullRequest(spaced(['read'], ['shell']), spaced(['read'], []));
  hub.freezeTestMerge(asks);
  hub.repo.commit('main', spaced(['read', 'shell'], []));
  expect((await hub.run()).report.changes).toMatchObject([change]);
});

test('an older test merge will do where the base has moved only in other files', async () => {
  const hub = await pullRequest(jsonAgent({ tools: [] }));
  hub.repo.commit('main', jsonAgent({ tools: [] }, 'other'));
  hub.freezeTestMerge();
  hub.repo.commit('main', { 'src/a.ts': '' });
  expect(await statusOf(hub)).toBe(0);
});

test('an administrator whose colleagues come through a team is not alone', async () => {
  const hub = await pullRequest(allowing('make'));
  Object.assign(hub, {
    people: { author: 'admin', colleague: 'write' },
    teams: { developers: { colleague: 'active' } },
  });
  hub.review('author', LINE);
  expect(await statusOf(hub)).toBe(1);
});

test('after rebases, an approval covers what its reviewer saw and no more', async () => {
  const hub = await pullRequest(allowing('make'));
  hub.review('colleague', LINE, { state: 'APPROVED' });
  hub.forcePush({ ...allowing('make'), 'src/a.ts': '' });
  expect(await statusOf(hub)).toBe(0);
  hub.forcePush(RECKLESS);
  expect(await statusOf(hub)).toBe(1);
  hub.forcePush({ ...RECKLESS, 'src/a.ts': '' });
  expect(await statusOf(hub)).toBe(1);
  hub.review('colleague', LINE);
  expect(await statusOf(hub)).toBe(0);
});

test('a flood of later events does not hide a rebase', async () => {
  const hub = await pullRequest(allowing('make'));
  hub.review('colleague', LINE, { state: 'APPROVED' });
  hub.forcePush(RECKLESS);
  for (let count = 0; count < 100; count++) hub.record('ReviewDismissedEvent', { review: null });
  expect(await statusOf(hub)).toBe(1);
});

test.each(['AutomaticBaseChangeSucceededEvent', 'BaseRefForcePushedEvent'])('%s voids an approval', async (event) => {
  const hub = await pullRequest(allowing('make'));
  hub.review('colleague', LINE);
  hub.record(event);
  expect(await statusOf(hub)).toBe(1);
  hub.review('colleague', LINE);
  expect(await statusOf(hub)).toBe(0);
});

test("a queue's group is judged whole, with the approvals of each entry", async () => {
  const hub = await pullRequest(allowing('make'));
  const first = hub.enqueue();
  const { reviews } = hub;
  hub.openAnother({ 'src/a.ts': '' });
  const payload = hub.enqueue(first.merge_group.head_sha);
  expect(await statusOf(hub, 'merge_group', { payload })).toBe(1);
  reviews.push({ ...hub.review('colleague', LINE), commit_id: hub.repo.tip('feature') });
  hub.reviews = [];
  expect(await statusOf(hub, 'merge_group', { payload })).toBe(0);
});

test('an approval during a running check waits for it, and turns it green', async () => {
  const hub = await pullRequest(allowing('make'));
  const gate = hub.holdUp('issues/list-comments');
  const first = hub.run();
  await gate.reached;
  hub.review('colleague', LINE);
  hub.intercept('actions/list-workflow-runs-for-repo', (serve) => [serve(), gate.release()][0], 1);
  await Promise.all([first, hub.run('pull_request_review')]);
  expect(hub.ourComments).toMatchObject([{ body: expect.stringContaining('Approved') }]);
  await hub.runQueued();
  expect(hub.isGreen).toBe(true);
});

test('a cancelled run is run again, and one that is too old is explained', async () => {
  const hub = await pullRequest(allowing('make'));
  await hub.run();
  Object.assign(hub.runs[0], { conclusion: 'cancelled', isOverAMonthOld: true });
  hub.review('colleague', LINE);
  expect((await hub.run('pull_request_review')).summary).toContain('close and reopen');
  hub.runs[0].isOverAMonthOld = false;
  await hub.run('pull_request_review');
  await hub.runQueued();
  expect(hub.isGreen).toBe(true);
});

test('an approval after three ordinary reviews starts one re-run', async () => {
  const hub = await pullRequest(allowing('make'));
  await hub.run();
  for (let count = 0; count < 3; count++) {
    hub.review('maintainer', 'A thought.');
    await hub.run('pull_request_review');
    expect(rerunsBy(hub)).toBe(0);
  }
  hub.review('colleague', LINE);
  await hub.run('pull_request_review');
  expect(rerunsBy(hub)).toBe(1);
  await hub.runQueued();
  expect(hub.isGreen).toBe(true);
});

test('an edit to a merged pull request keeps its colour and its comment', async () => {
  const hub = await pullRequest(allowing('make'));
  hub.review('colleague', LINE);
  await hub.run();
  const [{ body }] = hub.ourComments;
  hub.merge();
  hub.repo.commit('main', RECKLESS);
  const { status, report } = await hub.run('pull_request', {
    payload: { action: 'edited', pull_request: hub.pullRequest() },
  });
  expect([status, report.direction, hub.ourComments[0].body]).toEqual([0, 'wider', body]);
});

test('two runs at once leave one comment, and one note on a line', async () => {
  const hub = await pullRequest(allowing('make'));
  const [beforeComment, beforeNotes] = [hub.holdUp('issues/create-comment'), hub.holdUp('pulls/create-review')];
  const first = hub.run();
  await beforeComment.reached;
  const second = hub.run();
  await beforeNotes.reached;
  beforeComment.release();
  await first;
  beforeNotes.release();
  await second;
  expect([hub.ourComments.length, hub.reviewComments.length]).toEqual([1, 1]);
});

test('a push that lands two pull requests has the approvals of both', async () => {
  const hub = await pullRequest(allowing('make'));
  const before = hub.repo.tip('main');
  hub.review('colleague', LINE);
  hub.merge();
  hub.openAnother(
    withTool(
      'write',
      {},
      {
        name: 'dev',
        tools: ['shell', 'write'],
        toolsSettings: allowing('make')['.kiro/agents/dev.json'].toolsSettings,
      },
    ),
  );
  const payload = { ref: 'refs/heads/main', before, after: hub.merge() };
  expect(await statusOf(hub, 'push', { payload })).toBe(1);
  hub.review('maintainer', LINE);
  const { status, report } = await hub.run('push', { payload });
  expect([status, report.approvals.map(({ approver }) => approver).sort()]).toEqual([0, ['colleague', 'maintainer']]);
});

test('an annotated tag is judged as its commit', async () => {
  const hub = await pullRequest(CAREFUL);
  hub.repo.git('tag', '-a', '-m', 'Release', 'v1', 'main');
  const payload = { ref: 'refs/tags/v1', before: '0'.repeat(40), after: hub.repo.git('rev-parse', 'v1') };
  const { status, report } = await hub.run('push', { payload });
  expect([status, report.commits.head]).toEqual([0, hub.repo.tip('main')]);
});

test.each([
  ['a plain Approve takes nothing back', 'APPROVED', 0],
  ['a request for changes does not bring the approval back', 'CHANGES_REQUESTED', 1],
])('dismissing %s', async (_, state, status) => {
  const hub = await pullRequest(allowing('make'));
  hub.review('colleague', LINE);
  hub.dismiss(hub.review('colleague', 'And the rest.', { state }));
  expect(await statusOf(hub)).toBe(status);
});

test('the comment advises a Comment review, and notes go once their cause is approved', async () => {
  const hub = await pullRequest(allowing('make'));
  await hub.run();
  expect([hub.ourComments[0].body.includes('→ Comment'), hub.reviewComments.length]).toEqual([true, 1]);
  hub.review('colleague', LINE);
  await hub.run('pull_request_review');
  expect(hub.reviewComments).toEqual([]);
});

test('a team approves only where the token can read it', async () => {
  const hub = await pullRequest(allowing('make'), { ...CAREFUL, ...policyFile({ approvers: ['@acme/security'] }) });
  hub.teams = { security: { lead: 'active', invited: 'pending' } };
  hub.review('lead', LINE);
  expect([await statusOf(hub), hub.ourComments[0].body]).toEqual([1, expect.stringContaining('cannot read the team')]);

  hub.rights = { ...hub.rights, members: 'read' };
  expect(await statusOf(hub)).toBe(0);
  hub.reviews = [];
  for (const login of ['invited', 'colleague']) hub.review(login, LINE);
  expect([await statusOf(hub), hub.ourComments[0].body]).toEqual([
    1,
    expect.stringContaining('not among the `approvers`'),
  ]);
});

test('SARIF has what code scanning needs, also for a deleted line', async () => {
  const hub = await pullRequest(
    withTool('shell', { allowedCommands: ['git .*'] }),
    withTool('shell', { allowedCommands: ['git .*'], deniedCommands: ['git push.*'] }),
  );
  const [{ tool, results }] = JSON.parse(readFileSync((await hub.run()).outputs.sarif, 'utf8')).runs;
  expect(tool.driver.rules.filter(({ properties }) => !(Number(properties?.['security-severity']) > 0))).toEqual([]);
  expect(results.length).toBeGreaterThan(0);
  for (const { locations } of results)
    expect(Object.keys(locations[0].physicalLocation.region).sort()).toEqual([
      'endColumn',
      'endLine',
      'startColumn',
      'startLine',
    ]);
});
