import { expect, test } from '@jest/globals';
import { commandHook, hookFile, jsonAgent, policyFile } from '../support/files.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

const enqueue = (hub, more) =>
  hub.run('merge_group', { payload: { merge_group: { ...hub.enqueue().merge_group, ...more } } });

const spaced = (tools, allowedTools) => ({
  '.kiro/agents/dev.json': `{\n"name": "dev",\n"tools": ${JSON.stringify(tools)},${'\n'.repeat(9)}"allowedTools": ${JSON.stringify(allowedTools)}\n}\n`,
});

test("the merge queue honours the pull request's approval, and posts nothing", async () => {
  const hub = await pullRequest(allowing('make'));
  expect((await enqueue(hub)).status).toBe(1);
  hub.review('colleague', '/agent-fence approve');
  expect((await enqueue(hub)).status).toBe(0);
  expect((await enqueue(hub, { head_ref: 'refs/heads/something-else' })).status).toBe(1);
  expect(hub.comments).toEqual([]);
});

test('two harmless changes that combine into a widening are caught, in the queue too', async () => {
  const hub = await pullRequest(spaced(['read'], ['shell']), spaced(['read'], []));
  expect((await hub.run()).status).toBe(0);
  hub.repo.commit('main', spaced(['read', 'shell'], []));
  const { status, report } = await hub.run();
  expect([status, report.changes]).toMatchObject([1, [{ onceMerged: true, severity: 'critical' }]]);
  expect(hub.ourComments[0].body).toContain('Update this branch');
  expect((await enqueue(hub)).status).toBe(1);
});

test('an edit to a script that the base has since begun to run is caught', async () => {
  const hub = await pullRequest({ 'a.sh': '2' }, { 'a.sh': '1' });
  hub.repo.commit('main', hookFile(commandHook('Stop', './a.sh')));
  expect((await hub.run()).outputs.direction).toBe('unknown');
});

test('with no test merge, a base that moved is unknown', async () => {
  const hub = await pullRequest(jsonAgent({ tools: [] }));
  hub.repo.commit('main', allowing('make'));
  expect((await hub.run()).report.changes[0]).toMatchObject({ direction: 'unknown', capability: 'merge' });
});

test('a changed base is read live, whatever the payload says', async () => {
  const hub = await pullRequest(RECKLESS);
  hub.repo.git('branch', 'staging', 'feature');
  hub.pull.base = 'staging';
  const payload = { action: 'edited', pull_request: hub.pullRequest() };
  expect((await hub.run('pull_request', { payload })).status).toBe(0);
  hub.pull.base = 'main';
  expect((await hub.run('pull_request', { payload })).status).toBe(1);
});

test('a run for an old head judges that head, and leaves the newer comment alone', async () => {
  const hub = await pullRequest(RECKLESS);
  const payload = { pull_request: hub.pullRequest() };
  hub.push(jsonAgent({ tools: [] }));
  await hub.run('pull_request_target');
  expect((await hub.run('pull_request_target', { payload })).status).toBe(1);
  expect([hub.ourComments[0].body.includes('✅'), hub.reviews]).toEqual([true, []]);
});

test("a push is judged from its `before`, with the merged pull request's approval", async () => {
  const hub = await pullRequest(allowing('make'));
  const payload = { ref: 'refs/heads/main', before: hub.repo.tip('main'), after: hub.testMerge() };
  hub.review('colleague', '/agent-fence approve');
  hub.repo.git('update-ref', 'refs/heads/main', payload.after);
  expect((await hub.run('push', { payload })).status).toBe(1);
  hub.pull.mergedAs = payload.after;
  expect((await hub.run('push', { payload })).status).toBe(0);
});

test("a new branch is judged against the default one, under that one's policy", async () => {
  const hub = await pullRequest({ ...RECKLESS, ...policyFile({ failOn: 'never' }) });
  const payload = { ref: 'refs/heads/feature', before: '0'.repeat(40), after: hub.repo.tip('feature') };
  expect((await hub.run('push', { payload })).outputs).toMatchObject({ direction: 'wider', blocked: 'true' });
});

test.each(['schedule', 'workflow_dispatch'])('%s checks the whole repository', async (event) => {
  const hub = await pullRequest(CAREFUL, RECKLESS);
  const { status, summary, annotations } = await hub.run(event, { payload: {} });
  expect([status, annotations[0].title]).toEqual([1, 'unrestricted-shell']);
  expect(summary).toContain('Failed: 1 error');
});

test('any other event fails, and names the ones that work', async () => {
  const { status, log } = await (await pullRequest(CAREFUL)).run('issues', { payload: {} });
  expect([status, log]).toEqual([1, expect.stringContaining('`merge_group`')]);
});

test('a push to the default branch reports every finding, and a pull request only those that it bears on', async () => {
  const hub = await pullRequest({ 'README.md': 'Hello' }, RECKLESS);
  expect((await hub.run()).report.findings).toEqual([]);
  const before = hub.repo.tip('main');
  hub.repo.commit('main', { 'README.md': 'Hello' });
  const { report } = await hub.run('push', {
    payload: { before, after: hub.repo.tip('main'), ref: 'refs/heads/main' },
  });
  expect(report.findings).toMatchObject([{ rule: 'unrestricted-shell', introduced: false }]);
});
