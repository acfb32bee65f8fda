import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { appendFileSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { allow, policyFile, withRules } from '../support/files.js';
import { guarded, shellCall } from '../support/guarded.js';
import { PROJECT } from '../support/processes.js';

const STORED = readFileSync(new URL('stored-log-1.jsonl', import.meta.url), 'utf8');
const fitsSchema = new Ajv().compile(JSON.parse(readFileSync(path.join(PROJECT, 'schemas/log.schema.json'), 'utf8')));
const linesOf = (text) => text.trim().split('\n').map(JSON.parse);

async function afterOneCall(guard = {}, variables = {}, files = {}) {
  const shop = guarded({ ...policyFile({ guard }), ...files }, variables);
  await shop.call(shellCall('ls'));
  return { ...shop, logFile: path.join(shop.stateFolder(), 'log.jsonl') };
}

test('a log of format 1 opens whole', async () => {
  const shop = await afterOneCall();
  for (const line of linesOf(STORED + readFileSync(shop.logFile, 'utf8'))) expect(fitsSchema(line)).toBe(true);
  writeFileSync(shop.logFile, STORED);
  expect((await shop.calls()).map((call) => ({ version: 1, ...call }))).toEqual(linesOf(STORED));
  expect((await shop.run('log')).stdout).toMatchSnapshot();
});

const recordOf = ([capability, resource]) =>
  `${JSON.stringify({ ...linesOf(STORED)[1], actions: [{ capability, resource }] })}\n`;

test('the secrets of an older log reach neither a report nor a rule', async () => {
  const rules = allow('shell', ['deploy eu-7', 'deploy2 eu-7', 'git *', './report.sh *', 'gh *']);
  const shop = await afterOneCall({}, {}, withRules(['shell'], rules));
  const commands = ['deploy eu-7', 'git commit -m hush', './report.sh --pin hush', 'gh secret set DB --body hush'];
  const actions = [...commands.map((line) => ['shell', line]), ['web_fetch', 'https://a.example/hush4f9a']];
  writeFileSync(shop.logFile, actions.map(recordOf).join('').repeat(3));
  const outputs = await Promise.all([shop.run('log', '--format', 'json'), shop.run('tighten', '--write')]);
  const file = shop.read('.kiro/agents/dev.md');
  expect(JSON.stringify(outputs) + file).not.toContain('hush');
  expect(outputs[1].stdout).not.toMatch(/asked.*deploy/);
  const match = parse(file.split('---')[1]).permissions.rules.flatMap((rule) => rule.match);
  expect(match.sort()).toEqual(['./report.sh --pin *', 'deploy eu-7', 'gh *', 'git commit *']);
});

test('the report shows the risky calls that passed, and no others', async () => {
  const shop = await afterOneCall();
  const risky = [
    ...['git push --force', 'cat .env.local', 'curl https://a.example', 'python3 -c ***'].map((line) => [
      'shell',
      line,
    ]),
    ...['~/notes.md', '.kiro/agents/dev.md'].map((file) => ['fs_write', file]),
    ['fs_read', '~/.ssh/id_rsa'],
  ];
  const harmless = [
    ...['git status', 'cat a.md', 'curl http://localhost:80', 'python3 a.py ***'].map((line) => ['shell', line]),
    ...['/tmp/notes.md', '.kiro/specs/a.md'].map((file) => ['fs_write', file]),
    ['fs_read', 'src/a.ts'],
  ];
  writeFileSync(shop.logFile, [...risky, ...harmless].map(recordOf).join(''));
  const [, table] = (await shop.run('log')).stdout.split('Risky calls that passed');
  expect(table.match(/(?<=`)[^`|]+(?=` )/g).sort()).toEqual(risky.map(([, resource]) => resource).sort());
});

test('filters choose by agent, time and decision', async () => {
  const shop = await afterOneCall();
  writeFileSync(shop.logFile, STORED);
  const minutes = async (...args) => (await shop.calls(...args)).map(({ time }) => time.slice(11, 16));
  expect(await minutes('--agent', 'writer')).toEqual(['10:00']);
  expect(await minutes('--since', '2026-12-02', '--until', '2026-12-03')).toEqual(['10:00']);
  expect(await minutes('--agent', 'dev', '--decision', 'refused')).toEqual(['09:00']);
  expect(await shop.run('log', '--since', 'yesterday')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/7d/),
  });
});

test("in CI it names the actor and the run, and writes the job's summary", async () => {
  const shop = await afterOneCall({}, { GITHUB_ACTOR: 'octocat', GITHUB_RUN_ID: '77' });
  expect(await shop.calls()).toMatchObject([{ onBehalfOf: 'octocat', run: '77' }]);
  await shop.sh('agent-fence log --summary', '', { GITHUB_STEP_SUMMARY: 'summary.md' });
  expect(shop.read('summary.md')).toMatch(/\| `dev` +\| `octocat`/);
});

test('it holds no secret and no text that is written, and only its user can read it', async () => {
  const shop = await afterOneCall();
  const secret = 'Zq8sWv41xTb7';
  for (const call of [
    shellCall(`curl -u me:${secret} https://a.example/?key=${secret}`),
    shellCall(`echo ${secret} > notes.txt`),
    shellCall(`cat > notes.txt <<END\n${secret}\nEND`),
    ['fs_write', { path: 'notes.txt', text: secret }],
    ['mcp_vault_store', { value: secret }],
  ])
    await shop.call(call);
  expect(await shop.calls()).toHaveLength(6);
  expect(readFileSync(shop.logFile, 'utf8')).not.toContain(secret);
  expect([shop.stateFolder(), shop.logFile].map((file) => statSync(file).mode & 0o077)).toEqual([0, 0]);
});

test('parallel calls are each logged, and exactly the cap passes', async () => {
  const shop = guarded(policyFile({ guard: { maxCalls: 5 } }));
  const results = await Promise.all(Array.from({ length: 12 }, (_, n) => shop.call(shellCall(`ls ${n}`))));
  expect(results.filter(({ status }) => status === 0)).toHaveLength(5);
  expect(await shop.calls()).toHaveLength(12);
});

test('a line that a killed process cut short takes no other with it', async () => {
  const shop = await afterOneCall();
  appendFileSync(shop.logFile, '{"version":1,"time":"20');
  expect((await shop.call(shellCall('pwd'), { session_id: 'later' })).status).toBe(0);
  expect(await shop.json('log')).toMatchObject({ calls: [{ session: 'sess_1' }, { session: 'later' }], skipped: 1 });
});

test('a call that cannot be logged is refused, and a later session goes on', async () => {
  const shop = await afterOneCall();
  const onFullDisk = (session_id) =>
    shop.sh('ulimit -f 0; agent-fence guard --agent dev', shop.eventOf(shellCall('ls'), { session_id }));
  for (const session of ['sess_1', 'sess_2']) expect((await onFullDisk(session)).status).toBe(2);
  expect((await shop.call(shellCall('ls'), { session_id: 'sess_2' })).status).toBe(0);
  expect(await shop.calls()).toHaveLength(2);
});

test('the oldest part goes when the log is full', async () => {
  const shop = await afterOneCall();
  const parts = Array.from({ length: 8 }, (_, n) => path.join(shop.stateFolder(), `log-${n}.jsonl`));
  for (const file of [...parts, shop.logFile]) {
    appendFileSync(file, '');
    truncateSync(file, 8 * 1024 * 1024);
  }
  await shop.call(shellCall('pwd'));
  const names = readdirSync(shop.stateFolder()).filter((name) => name.endsWith('.jsonl'));
  expect(names).toContain('log-7.jsonl');
  expect(names).not.toContain('log-0.jsonl');
  expect(names.length).toBeLessThanOrEqual(8);
});
