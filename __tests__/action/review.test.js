import { expect, test } from '@jest/globals';
import { jsonAgent, policyFile, withTool } from '../support/files.js';
import { FORK_RIGHTS } from '../support/github.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

test('a widening fails the check and says who, what and where', async () => {
  const hub = await pullRequest(allowing('git push.*'));
  hub.startsProcesses = true;
  const { status, outputs, annotations, summary, report } = await hub.run();
  expect(status).toBe(1);
  expect(outputs).toMatchObject({ direction: 'wider', risk: 'high', blocked: 'true' });
  expect(report.changes).toMatchObject([
    { agent: 'dev', example: { resource: 'git push --force', before: 'ask', after: 'allow' } },
  ]);
  expect(annotations[0]).toMatchObject({ level: 'error', file: '.kiro/agents/dev.json', line: '10' });
  expect(summary).toContain('`git push --force`');
  const [{ body }] = hub.ourComments;
  expect(body.split('\n')[1]).toBe('### ⛔ Blocked: agent access widens (high risk)');
  expect(body).toContain(`${hub.url}/acme/shop/blob/${hub.repo.tip('feature')}/.kiro/agents/dev.json#L10`);
});

test('the one comment turns green when the widening is gone', async () => {
  const hub = await pullRequest(RECKLESS);
  await hub.run();
  hub.push(CAREFUL);
  expect((await hub.run()).status).toBe(0);
  expect(hub.ourComments).toHaveLength(1);
  expect(hub.ourComments[0].body).toContain('✅ Passed');
});

test('a narrowing passes, and is folded', async () => {
  const hub = await pullRequest(withTool('shell', {}));
  hub.startsProcesses = true;
  expect((await hub.run()).outputs).toMatchObject({ direction: 'narrower', risk: 'none', blocked: 'false' });
  expect(hub.ourComments[0].body).toContain('<details><summary>Narrowed (1)');
});

test('a pull request that touches nothing relevant gets no comment', async () => {
  const hub = await pullRequest({ 'src/app.ts': 'export {};\n' }, RECKLESS);
  hub.startsProcesses = true;
  expect((await hub.run()).status).toBe(0);
  expect(hub.comments).toEqual([]);
});

test("other people's later changes to the base are not blamed on the pull request", async () => {
  const hub = await pullRequest({ 'src/app.ts': 'export {};\n' }, RECKLESS);
  hub.repo.commit('main', CAREFUL);
  expect((await hub.run()).outputs.direction).toBe('same');
});

test("on a fork's token the verdict, the annotations and the summary stand", async () => {
  const hub = await pullRequest(RECKLESS);
  hub.startsProcesses = true;
  hub.rights = FORK_RIGHTS;
  const { status, annotations, summary } = await hub.run();
  expect(status).toBe(1);
  expect(annotations[0].message).toContain('can run any command');
  expect(summary).toContain('Blocked');
  expect(hub.comments).toEqual([]);
});

test('`comment: false` posts nothing', async () => {
  const hub = await pullRequest(RECKLESS);
  expect((await hub.run('pull_request', { inputs: { comment: 'false' } })).status).toBe(1);
  expect([hub.comments, hub.reviews]).toEqual([[], []]);
});

test.each([
  [undefined, 'high', 0],
  ['high', '', 0],
  ['high', 'medium', 1],
  ['medium', 'never', 1],
])('a medium widening with failOn %s and fail-on "%s" exits %d', async (failOn, input, status) => {
  const hub = await pullRequest(allowing('make lint'), { ...CAREFUL, ...policyFile({ failOn }) });
  expect((await hub.run('pull_request', { inputs: { 'fail-on': input } })).status).toBe(status);
});

test('the policy comes from the tip of the base, however old the branch is', async () => {
  const hub = await pullRequest(allowing('make lint'), { ...CAREFUL, ...policyFile({ failOn: 'never' }) });
  hub.repo.commit('main', policyFile({ failOn: 'low' }));
  expect((await hub.run()).status).toBe(1);
});

test('the worst ten of a level are annotated', async () => {
  const agents = Array.from({ length: 14 }, (_, n) =>
    jsonAgent(
      { tools: ['shell'], toolsSettings: { shell: { allowedCommands: [n === 13 ? 'bash .*' : `task${n}`] } } },
      `agent${n}`,
    ),
  );
  const hub = await pullRequest(Object.assign({}, ...agents));
  const errors = (await hub.run()).annotations.filter(({ level }) => level === 'error');
  expect(errors).toHaveLength(10);
  expect(errors[0].title).toContain('critical');
});

test('a widening behind a link is seen', async () => {
  const linked = (files) => ({ 'config/dev.json': files['.kiro/agents/dev.json'] });
  const hub = await pullRequest(linked(RECKLESS), { ...linked(CAREFUL), '.kiro/agents': { link: '../config' } });
  expect((await hub.run()).annotations[0].file).toBe('config/dev.json');
});

test('a misspelt input fails the check with the choices', async () => {
  const { status, annotations } = await (
    await pullRequest(CAREFUL)
  ).run('pull_request', { inputs: { 'fail-on': 'severe' } });
  expect(status).toBe(1);
  expect(annotations[0].message).toContain('`critical` or `never`');
});

test('an API that keeps failing fails the check, with no stack trace', async () => {
  const hub = await pullRequest({ 'a.txt': 'a' });
  hub.refuse('git/get-tree', 502);
  const { status, log, outputs } = await hub.run();
  expect([status, outputs.blocked, outputs.direction]).toEqual([1, 'true', 'unknown']);
  expect(log).toContain('GitHub answered 502');
  expect(log).not.toMatch(/\n\s+at .*:\d+:\d+/);
});
