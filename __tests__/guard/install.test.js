import { expect, test } from '@jest/globals';
import { changesAre } from '../support/change-table.js';
import { allow, commandHook, deleted, hookFile, jsonAgent, policyFile } from '../support/files.js';
import { guarded, shellCall } from '../support/guarded.js';
import { reviewOf } from '../support/in-memory.js';
import { recordV3Session } from '../support/kiro-records.js';

const HELP_DESK = {
  ...jsonAgent({ tools: ['@desk'], allowedTools: ['@desk'], mcpServers: { desk: { command: 'desk' } } }, 'helper'),
  ...policyFile({
    roles: { support: { agents: ['helper'], ceiling: [allow('mcp', ['desk/*'])] } },
    guard: { maxCalls: 5, arguments: [{ tool: 'desk/draft_reply', allow: { to: ['${REQUESTER}'] } }] },
  }),
};

test.each([
  ['V3', 'PreToolUse', (tool) => `mcp_desk_${tool}`],
  ['V2', 'preToolUse', (tool) => `@desk/${tool}`],
])('a help-desk agent under %s is held by the installed hooks', async (_, hook_event_name, desk) => {
  const shop = guarded(HELP_DESK, { REQUESTER: 'buyer@mail.example' });
  await shop.run('guard', 'install');
  recordV3Session(shop, 'sess_1', 'helper');
  const day = [
    [[desk('read_ticket'), { id: 7 }], null],
    [[desk('draft_reply'), { to: 'buyer@mail.example' }], null],
    [[desk('draft_reply'), { to: 'stranger@other.example' }], 'argument'],
    [['send_fax', {}], 'unknown-tool'],
    [[desk('read_ticket'), { id: 8 }], null],
    [[desk('read_ticket'), { id: 9 }], 'too-many-calls'],
  ];
  for (const [call, reason] of day)
    expect((await shop.throughHooks('helper', call, { hook_event_name })).status).toBe(reason ? 2 : 0);
  expect(await shop.calls()).toMatchObject(day.map(([, reason]) => ({ reason, agent: 'helper', onBehalfOf: 'Test' })));
});

test('installing passes review, a second time changes nothing, and uninstalling gives every byte back', async () => {
  const shop = guarded({ ...HELP_DESK, '.kiro/agents/terse.json': '{"name":"terse",\r\n\t"tools":[]}' });
  await shop.run('guard', 'install');
  expect(await shop.json('review', '--base', 'main')).toMatchObject({ blocked: false });
  expect((await shop.json('check', '--rule', 'unenforced-guard')).findings).toEqual([]);
  expect((await shop.run('guard', 'install')).stdout).toContain('installed already');
  await shop.run('guard', 'uninstall');
  expect(shop.repo.git('status', '--porcelain')).toBe('');
});

test.each([
  [[], 2],
  [['--observe'], 127],
])('where the command is missing, the hook of install %j exits %d', async (flags, status) => {
  const shop = guarded(HELP_DESK);
  await shop.run('guard', 'install', ...flags);
  const { command } = JSON.parse(shop.read('.kiro/hooks/agent-fence.json')).hooks[0].action;
  expect((await shop.sh(command, shop.eventOf(shellCall('ls')), { PATH: '/nowhere' })).status).toBe(status);
});

const HOOK = hookFile(commandHook('PreToolUse', 'agent-fence guard || exit 2'));
const SECTION = {
  maxCalls: 10,
  deny: [{ branch: ['main', 'release/*'], capability: 'shell', match: ['git push*'] }],
  arguments: [{ tool: 'desk/reply', allow: { to: ['*@shop.example'] } }],
};
const sectionWith = (title, change) => [
  title,
  { ...HOOK, ...policyFile({ guard: SECTION }) },
  policyFile({ guard: { ...SECTION, ...change } }),
];
const denyWith = (title, change) => sectionWith(title, { deny: [{ ...SECTION.deny[0], ...change }] });
const replyTo = (...to) => ({ arguments: [{ tool: 'desk/reply', allow: { to } }] });

changesAre('wider', [
  ['the hook is removed', HOOK, deleted(HOOK)],
  sectionWith('the guard only observes', { mode: 'observe' }),
  sectionWith('a cap is raised', { maxCalls: 11 }),
  sectionWith('a cap is dropped', { maxCalls: undefined }),
  sectionWith('a tool is admitted', { extraTools: ['send_fax'] }),
  sectionWith('an argument takes more', replyTo('*.example')),
  denyWith('a deny holds on fewer branches', { branch: ['main'] }),
  denyWith('a deny holds for fewer agents', { agents: ['dev'] }),
  denyWith('a deny gains an exception', { exclude: ['git push origin *'] }),
]);

changesAre('same', [denyWith('a deny gains a reason', { reason: 'Open a pull request.' })]);

changesAre('narrower', [
  sectionWith('a cap is lowered', { maxCalls: 9 }),
  sectionWith('an argument takes less', replyTo('help@shop.example')),
  denyWith('a deny holds on every branch', { branch: undefined }),
]);

test.each([
  ['agent-fence guard', {}, 'runs a changed guard'],
  ['agent-fence guard --agent admin || exit 2', {}, 'runs a changed guard'],
  ['agent-fence guard --engine v2 || exit 2', {}, 'runs a changed guard'],
  ['AGENT_FENCE_HOME=. agent-fence guard || exit 2', {}, 'runs a changed blocking hook'],
  ['agent-fence guard || exit 2', { timeout: 1 }, 'has a guard that is easier to pass'],
  ['agent-fence guard || exit 2', { matcher: 'shell' }, 'has a guard that checks fewer tools'],
])('a hook that becomes %s %j blocks', async (command, more, reason) => {
  expect(await reviewOf(HOOK, hookFile(commandHook('PreToolUse', command, more)))).toMatchObject({
    blocked: true,
    changes: [{ direction: 'wider', kind: 'protection', capability: 'hook', summary: `the workspace ${reason}` }],
  });
});
