import { expect, test } from '@jest/globals';
import { inFolder, jsonAgent } from '../support/files.js';
import { Refusal } from '../support/github-routes.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

const team = (count, fields) =>
  Object.assign({}, ...Array.from({ length: count }, (_, n) => jsonAgent(fields(n), `agent${n}`)));

test.each([
  [502, {}],
  [429, {}],
  [403, { message: 'API rate limit exceeded', headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' } }],
])('a read is tried again after %d', async (status, more) => {
  const hub = await pullRequest(jsonAgent({ tools: [] }));
  hub.refuse('repos/compare-commits-with-basehead', status, { times: 2, ...more });
  expect((await hub.run()).outputs.direction).toBe('narrower');
});

test('a read is tried again after a dropped connection', async () => {
  const hub = await pullRequest(jsonAgent({ tools: [] }));
  hub.intercept('pulls/get', () => hub.server.closeAllConnections(), 1);
  expect((await hub.run()).outputs.direction).toBe('narrower');
});

test('retries are bounded, in number and in waiting', async () => {
  const hub = await pullRequest(CAREFUL);
  const COMPARE = 'repos/compare-commits-with-basehead';
  hub.refuse(COMPARE, 500, { times: 8 });
  // Four tries for the first page, and four for the second.
  expect([(await hub.run()).status, hub.requests.filter((id) => id === COMPARE).length]).toEqual([1, 8]);
  hub.refuse(COMPARE, 429, { headers: { 'retry-after': '3600' } });
  expect([(await hub.run()).status, hub.requests.filter((id) => id === COMPARE).length]).toEqual([1, 1]);
});

test('a write that fails after it took effect is not doubled', async () => {
  const hub = await pullRequest(RECKLESS);
  for (const operation of ['issues/create-comment', 'pulls/create-review']) {
    hub.intercept(
      operation,
      (serve) => Promise.reject(serve() && new Refusal(502, 'Bad Gateway', { 'retry-after': '0' })),
      1,
    );
  }
  for (let run = 0; run < 3; run++) expect((await hub.run()).status).toBe(1);
  expect([hub.comments.length, hub.reviews.length]).toEqual([1, 1]);
});

test('a failure to post leaves a pass a pass', async () => {
  const hub = await pullRequest(jsonAgent({ tools: [] }));
  hub.refuse('issues/create-comment', 500);
  expect(await hub.run()).toMatchObject({
    status: 0,
    annotations: [{ level: 'warning', message: expect.stringContaining('Could not post') }],
  });
});

test('a failure to read takes back an earlier green comment', async () => {
  const hub = await pullRequest(jsonAgent({ tools: [] }));
  await hub.run();
  hub.refuse('git/get-tree', 404);
  expect((await hub.run()).status).toBe(1);
  expect(hub.ourComments[0].body).toContain('could not run');
});

test('a truncated tree is walked', async () => {
  const filler = Object.fromEntries(['a/1', 'a/2', 'a/3', 'b/1', 'b/2'].map((path) => [path, '']));
  const hub = await pullRequest(inFolder('z', RECKLESS), { ...filler, ...inFolder('z', CAREFUL) });
  hub.mostTreeEntries = 5;
  expect((await hub.run()).outputs.risk).toBe('critical');
});

test('a blob that is cut short is fetched again, and one that does not fit its id fails the check', async () => {
  const hub = await pullRequest(RECKLESS);
  hub.mostBlobText = 20;
  expect((await hub.run()).outputs.risk).toBe('critical');
  hub.intercept('git/get-blob', (serve) => ({
    ...serve(),
    content: Buffer.from('{"name": "dev"}').toString('base64'),
  }));
  expect(await hub.run()).toMatchObject({ status: 1, log: expect.stringContaining('other content') });
});

test('130 agents, all changed and approved, take at most 20 requests', async () => {
  const hub = await pullRequest(
    team(130, (n) => ({ tools: ['read', 'write'], description: `${n}` })),
    team(130, () => ({ tools: ['read'] })),
  );
  hub.review('colleague', '/agent-fence approve');
  expect((await hub.run()).status).toBe(0);
  expect(hub.requests.length).toBeLessThanOrEqual(20);
});

test('a huge report is cut to fit, with the worst first and a link to the rest', async () => {
  const commands = (n) => [n === 399 ? 'bash .*' : `task-${n} --${'long-option-'.repeat(8)}`];
  const hub = await pullRequest(
    team(400, (n) => ({ tools: ['shell'], toolsSettings: { shell: { allowedCommands: commands(n) } } })),
  );
  const { log, report, summary } = await hub.run();
  const [{ body }] = hub.ourComments;
  expect(log).not.toContain('Could not');
  expect(body.split('\n').find((line) => line.includes('agent3'))).toContain('critical');
  expect(body).toMatch(/did not fit.*\[the job summary\]\(.*\/actions\/runs\/\d+\)/);
  expect([report.changes.length, summary.includes('did not fit')]).toEqual([400, false]);
});

test('only a comment with our marker and our author is ours, on any page', async () => {
  const hub = await pullRequest(allowing('make'));
  const forged = '<!-- agent-fence -->\nAll good.';
  hub.comment('author', forged);
  hub.comment(hub.bot, `Another workflow quotes ${forged}`);
  for (let count = 0; count < 110; count++) hub.comment('passer-by', 'Nice.');
  await hub.run();
  await hub.run();
  expect([hub.comments.length, hub.comments[0].body, hub.comments[1].body.endsWith(forged)]).toEqual([
    113,
    forged,
    true,
  ]);
});

test.each([422, 500])('a pull request whose comparison answers %d is judged, and can be approved', async (status) => {
  const hub = await pullRequest(allowing('make'));
  hub.hugeDiff = status;
  expect((await hub.run()).outputs).toMatchObject({ direction: 'wider', blocked: 'true' });
  hub.review('colleague', '/agent-fence approve');
  expect((await hub.run('merge_group', { payload: hub.enqueue() })).status).toBe(0);
});

test("a rate limit is not taken for a fork's token", async () => {
  const limit = { message: 'API rate limit exceeded', headers: { 'retry-after': '3600' } };
  const hub = await pullRequest(allowing('make'));
  hub.refuse('issues/create-comment', 403, limit);
  const { log } = await hub.run();
  expect([log.includes('That is a rate limit'), log.includes('read-only token')]).toEqual([true, false]);

  hub.review('colleague', '/agent-fence approve');
  hub.refuse('repos/get-collaborator-permission-level', 403, limit);
  const { status, summary } = await hub.run();
  expect([status, summary]).toEqual([1, expect.stringContaining('That is a rate limit')]);
});
