import { expect, test } from '@jest/globals';
import { allow, deny, jsonAgent, withRules } from '../support/files.js';
import { guarded, readCall, shellCall, writeCall } from '../support/guarded.js';
import { recordV2Session, recordV3Session } from '../support/kiro-records.js';

const BLANKET = withRules(['*'], allow('all'), deny('shell', ['sudo *']));
const times = (count, call) => Array(count).fill(call);

async function expectDecisions(shop, table) {
  const decided = table.map(async ([, ...action]) => [
    (await shop.json('explain', 'dev', ...action, '--engine', 'v3')).decision,
    ...action,
  ]);
  expect(await Promise.all(decided)).toEqual(table);
}

test('a new user gets from a blanket agent to a review that passes', async () => {
  const shop = guarded({ ...jsonAgent({ tools: ['read', 'write', 'shell'], allowedTools: ['*'] }), 'src/a.ts': '' });
  expect((await shop.run('check')).stdout).toContain('agent-fence tighten');
  expect(await shop.run('tighten')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('guard install --observe'),
  });
  await shop.run('guard', 'install', '--observe');
  for (const call of [
    ['shell', { command: 'npm test -- cart' }],
    ['write', { command: 'create', path: 'src/cart.ts' }],
  ])
    await shop.throughHooks('dev', call, { hook_event_name: 'preToolUse' });
  expect((await shop.run('tighten', '--write')).stdout).toMatch(/2 calls in 1 session.*thin/s);
  expect(JSON.parse(shop.read('.kiro/agents/dev.json'))).toMatchObject({
    allowedTools: [],
    toolsSettings: { shell: { allowedCommands: ['npm test( .*)?'] }, write: { allowedPaths: ['src/**'] } },
  });
  expect(await shop.json('review', '--base', 'main')).toMatchObject({ direction: 'narrower', blocked: false });
  expect((await shop.run('check')).status).toBe(0);
});

test('it never generalises to a risky command or path', async () => {
  const shop = guarded(BLANKET);
  const commands = [
    'rm -rf build',
    'rm -rf dist',
    'cat a.md',
    'cat b.md',
    'git push origin fix',
    'git diff a',
    'rm *.tmp',
  ];
  const paths = ['.github/CODEOWNERS', 'README.md', 'app/[id]/page.tsx', '~/notes.md'];
  recordV3Session(shop, 'sess_1', 'dev', [...commands.map((line) => shellCall(line)), ...paths.map(writeCall)]);
  expect((await shop.run('tighten', '--write')).stdout).toMatch(/No longer runs unasked.*\n +`rm \*\.tmp`/);
  await expectDecisions(shop, [
    ...['rm -rf build', 'git push origin fix', 'git diff b'].map((line) => ['allow', 'shell', line]),
    ...['rm -rf ~', 'cat .env', 'git push --force'].map((line) => ['ask', 'shell', line]),
    ...['sudo ls', 'git diff --output=a'].map((line) => ['deny', 'shell', line]),
    ['allow', 'fs_write', 'app/[id]/form.tsx'],
    ...['.github/workflows/ci.yml', 'package.json', '~/.bashrc'].map((path) => ['ask', 'fs_write', path]),
  ]);
});

test("it reads both engines' records, and tells what is unused and what is too tight", async () => {
  const shop = guarded(
    withRules(['*'], allow('shell', ['make *', 'terraform plan', 'cargo *']), deny('fs_read', ['.env'])),
  );
  const approved = { type: 'interaction_resolved', selectedOption: 'accept' };
  const rejected = { type: 'interaction_resolved', selectedOption: 'reject' };
  const blocked = { type: 'tool_result', success: false, content: 'Blocked by a permission rule' };
  recordV3Session(
    shop,
    'sess_1',
    'dev',
    [
      ...times(2, shellCall('make lint')),
      ...times(3, [...shellCall('npm test -u'), approved]),
      ...times(3, [...shellCall('npm publish'), rejected]),
      ...times(3, [...readCall('.env'), blocked]),
      '{"cut',
    ],
    [shellCall('make docs')],
  );
  recordV2Session(shop, 'a1', 'dev', [
    ['shell', { command: 'cargo fmt' }],
    ['shell', { command: 'cargo publish' }, 'Tool use was denied by the user'],
  ]);
  await shop.call(shellCall('make lint'));
  const { stdout } = await shop.run('tighten');
  expect(stdout.replace(/2026-12-01 09:00 to .* UTC/, 'PERIOD')).toMatchSnapshot();
  expect(shop.repo.git('status', '--porcelain')).toBe('');
});

test('no secret of a record is shown or written', async () => {
  const shop = guarded(BLANKET);
  const secret = 'Zq8sWv41xTb7';
  const calls = [`curl -u me:${secret} https://a.example`, `API_TOKEN=${secret} make`].map((line) => shellCall(line));
  recordV3Session(shop, 'sess_1', 'dev', [
    ...calls,
    ['web_fetch', { url: `https://a.example/?key=${secret}` }],
    `{"${secret}`,
  ]);
  const { stdout, stderr } = await shop.run('tighten', '--write');
  expect(stdout + stderr + shop.read('.kiro/agents/dev.md')).not.toContain(secret);
  await expectDecisions(shop, [['allow', 'web_fetch', 'https://a.example/b']]);
});

test('grants stay where it would take too many rules, unless what is rare may ask', async () => {
  const shop = guarded(BLANKET);
  const rare = Array.from({ length: 300 }, (_, n) => shellCall(`cat file${n}`));
  recordV3Session(shop, 'sess_1', 'dev', [...rare, ...times(3, shellCall('make'))]);
  expect((await shop.run('tighten', '--write')).stdout).toContain('it would take 301 rules');
  await expectDecisions(shop, [
    ['allow', 'shell', 'cat file299'],
    ['ask', 'fs_write', 'a'],
  ]);
  await shop.run('tighten', '--write', '--least-calls', '3');
  await expectDecisions(shop, [
    ['ask', 'shell', 'cat file299'],
    ['allow', 'shell', 'make'],
  ]);
});

test('calls that all failed are no record of what an agent needs', async () => {
  const shop = guarded(BLANKET);
  await shop.sh('agent-fence guard --agent dev', 'not JSON');
  expect((await shop.run('tighten', '--write')).status).toBe(2);
});
