import { describe, expect, test } from '@jest/globals';
import { mkdirSync, rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { allow, ask, markdownAgent, mcpFile, policyFile } from '../support/files.js';
import { guarded, readCall, shellCall, writeCall } from '../support/guarded.js';

const CEILING = [
  allow('fs_read', ['./**'], ['**/.env']),
  allow('fs_write', ['src/**', '.github/**']),
  allow('shell', ['git status', 'npm test *', 'echo *', 'cd *']),
  ask('shell', ['git commit *']),
  allow('web_fetch', ['docs.example.com']),
  allow('mcp', ['order_desk/find', 'order/desk_list']),
  allow('aws', ['s3:list-*']),
];
const fenced = (guard, ceiling = CEILING, variables = {}) =>
  guarded(
    {
      ...markdownAgent({ tools: ['*'] }),
      ...mcpFile({ 'order-desk': { command: 'desk' }, order: { command: 'orders' } }),
      ...policyFile({ roles: { worker: { agents: ['dev'], ceiling } }, guard }),
      'src/a.ts': '',
    },
    variables,
  );

/** Each case is a call, the reason that refuses it or null, and what else its event has. */
async function expectReasons(shop, cases) {
  const results = await Promise.all(
    cases.map(([call, , more], index) => shop.call(call, { session_id: `sess_${index}`, ...more })),
  );
  const calls = await shop.calls();
  cases.forEach(([call, reason], index) =>
    expect({ call, ...results[index], ...calls.find(({ session }) => session === `sess_${index}`) }).toMatchObject({
      call,
      reason,
      status: reason ? 2 : 0,
      stdout: '',
    }),
  );
}

describe('a ceiling', () => {
  test('holds each command of a line, and each file that it redirects', () =>
    expectReasons(fenced(), [
      [shellCall('git status && npm test -- -u'), null],
      [shellCall('git status; git push'), 'ceiling'],
      [shellCall('echo $(git push)'), 'ceiling'],
      [shellCall('echo a > src/b.ts'), null],
      [shellCall('echo a > package.json'), 'ceiling'],
      [shellCall('echo a > b.ts', { cwd: 'docs' }), 'ceiling'],
      [shellCall('cd .. && echo a > src/b.ts'), 'ceiling'],
      [shellCall('echo "open'), 'unreadable'],
      [['control_bash_process', { action: 'start', command: 'npm publish' }], 'ceiling'],
    ]));

  test('holds a path where it really leads', () => {
    const shop = fenced();
    symlinkSync(shop.env.HOME, path.join(shop.repo.folder, 'src/home'));
    return expectReasons(shop, [
      [writeCall(path.join(shop.repo.folder, 'src/new/b.ts')), null],
      [writeCall('src/../package.json'), 'ceiling'],
      [writeCall('src/home/.bashrc'), 'ceiling'],
      [writeCall('src/home/../a.ts'), 'ceiling'],
      [readCall('config/.env'), 'ceiling'],
      [['read_files', { paths: ['src/a.ts', '~/.ssh/id_rsa'] }], 'ceiling'],
      [writeCall('.github/agent-fence.yml'), 'self-protection'],
      [['delete_file', { targetFile: '.github' }], 'self-protection'],
      [['fs_write', { text: 'x' }], 'unreadable'],
    ]);
  });

  test("reads V2's tools, hosts and the names of MCP tools", () => {
    const v2 = { hook_event_name: 'preToolUse' };
    return expectReasons(fenced(), [
      [['write', { command: 'create', path: 'src/b.ts', content: 'git push' }], null, v2],
      [['read', { operations: [{ mode: 'Line', path: 'src/a.ts' }, { path: '.env' }] }], 'ceiling', v2],
      [['use_aws', { service_name: 's3', operation_name: 'ListBuckets' }], null, v2],
      [['use_aws', { service_name: 's3', operation_name: 'delete-bucket' }], 'ceiling', v2],
      [['web_fetch', { url: 'https://DOCS.example.com/a' }], null],
      [['web_fetch', { url: 'https://docs.example.com@other.example/' }], 'ceiling'],
      [['@order_desk/find', {}], null, v2],
      // Either of the two servers may be meant, and the ceiling has only one of these tools.
      [['mcp_order_desk_find', {}], 'ceiling'],
    ]);
  });

  test('reads the events of Windows', () => {
    const onWindows = { cwd: 'c:\\Work\\Shop' };
    return expectReasons(fenced(), [
      [writeCall('C:\\work\\shop\\src\\b.ts'), null, onWindows],
      [writeCall('src\\..\\package.json'), 'ceiling', onWindows],
      [writeCall('D:\\src\\b.ts'), 'ceiling', onWindows],
      [writeCall('.github\\Agent-Fence.yml.'), 'self-protection', onWindows],
      [['execute_pwsh', { command: 'git status; npm test' }], null, onWindows],
      [['execute_pwsh', { command: 'echo "a\\"; git push; echo \\""' }], 'unreadable', onWindows],
    ]);
  });

  test('that says ask has V3 ask, and refuses where nobody can answer', async () => {
    const commit = shellCall('git commit -m a');
    expect(JSON.parse((await fenced().call(commit)).stdout).hookSpecificOutput.permissionDecision).toBe('ask');
    expect(await fenced({}, CEILING, { CI: 'true' }).call(commit)).toMatchObject({ status: 2, stdout: '' });
  });

  test('tells the agent what was refused, why, and what to do', async () => {
    expect((await fenced().call(shellCall('git push'))).stderr).toMatch(
      /refused running `git push`.*`worker`.*It allows `git status`.*tell the user/,
    );
  });
});

describe('the guard section', () => {
  const anything = [allow('all')];

  test('denies by branch, and looks behind wrappers', async () => {
    const shop = fenced(
      {
        deny: [
          { branch: ['main'], capability: 'fs_write', match: ['./**'], reason: 'Work on a branch.' },
          { capability: 'shell', match: ['git push *'] },
        ],
      },
      anything,
    );
    expect((await shop.call(writeCall('src/a.ts'), { session_id: 'a' })).stderr).toContain('Work on a branch.');
    shop.repo.git('checkout', '-q', '-b', 'fix');
    expect((await shop.call(writeCall('src/a.ts'), { session_id: 'a' })).status).toBe(0);
    await expectReasons(shop, [
      [shellCall('git pull'), null],
      ...['/usr/bin/git push', 'env A=1 git -C . "push"', 'sh -c "git push"'].map((line) => [shellCall(line), 'deny']),
    ]);
  });

  test('checks arguments', () => {
    const reply = (input) => ['mcp_order_reply', input];
    const rule = { tool: 'order/reply', allow: { to: ['${REQUESTER}', '${UNSET}', '*@shop.example'] } };
    return expectReasons(fenced({ arguments: [rule] }, anything, { REQUESTER: 'a*@mail.example' }), [
      [reply({ to: ['a*@mail.example', 'help@shop.example'] }), null],
      [reply({ to: 'ab@mail.example' }), 'argument'],
      [reply({ to: 'x@other.example, help@shop.example' }), 'argument'],
      [reply({ to: ['help@shop.example', 'x@other.example'] }), 'argument'],
      [reply({ to: '' }), 'argument'],
      [reply({}), 'argument'],
    ]);
  });

  test('admits a new tool only by name', () =>
    expectReasons(fenced({ extraTools: ['draw_chart'] }), [
      [['draw_chart', {}], null],
      [['send_fax', {}], 'unknown-tool'],
    ]));

  test('stops a session after too many refusals', async () => {
    const shop = fenced({ maxRefusals: 2 });
    for (const line of ['git push', 'git status', 'git push', 'git status']) await shop.call(shellCall(line));
    expect((await shop.calls()).map(({ reason }) => reason)).toEqual(['ceiling', null, 'ceiling', 'too-many-refusals']);
  });

  test('only logs while it observes', async () => {
    const shop = fenced({ mode: 'observe' });
    expect(await shop.call(shellCall('git push'))).toEqual({ status: 0, stdout: '', stderr: '' });
    expect(await shop.calls()).toMatchObject([{ decision: 'passed', reason: 'ceiling' }]);
  });
});

test('an event may come with a byte-order mark', async () => {
  const shop = fenced();
  const input = `\uFEFF${shop.eventOf(shellCall('git status'))}\r\n`;
  expect((await shop.sh('agent-fence guard --agent dev', input)).status).toBe(0);
});

test('it refuses what it cannot judge', async () => {
  const shop = fenced();
  expect((await shop.sh('agent-fence guard', 'not JSON')).status).toBe(2);
  expect((await shop.sh('agent-fence guard', shop.eventOf(shellCall('git push')))).stderr).toContain('which one');
  shop.write('.github/agent-fence.yml', 'roles: [');
  expect((await shop.call(shellCall('git status'), { session_id: 'new' })).stderr).toContain('agent-fence check');
});

test('a trial refuses nothing without git or after a typo, and an enforcing guard refuses both', async () => {
  const shop = fenced();
  rmSync(path.join(shop.repo.folder, '.git'), { recursive: true });
  for (const [guard, status] of [
    ['mode: observe', 0],
    ['mode: observe, maxCall: 1', 0],
    ['mode: enforce', 2],
    ['mode: observ', 2],
  ]) {
    shop.write('.github/agent-fence.yml', `guard: { ${guard} }`);
    expect([guard, (await shop.call(shellCall('ls'), { session_id: guard })).status]).toEqual([guard, status]);
  }
});

test('a session keeps its workspace when a subfolder comes to look like one', async () => {
  const shop = fenced();
  const write = () => shop.call(writeCall('b.ts'), { cwd: path.join(shop.repo.folder, 'src') });
  expect((await write()).status).toBe(0);
  mkdirSync(path.join(shop.repo.folder, 'src/.kiro/agents'), { recursive: true });
  expect((await write()).status).toBe(0);
});

test('a session keeps the policy of its first call, whichever agent comes later', async () => {
  const shop = fenced();
  await shop.sh('agent-fence guard --agent other', shop.eventOf(shellCall('git status')));
  shop.write('.github/agent-fence.yml', '');
  expect((await shop.call(shellCall('git push'))).status).toBe(2);
  expect((await shop.call(shellCall('git push'), { session_id: 'later' })).status).toBe(0);
});
