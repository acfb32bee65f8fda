import { expect, test } from '@jest/globals';
import { allow, jsonAgent, policyFile } from '../support/files.js';
import { bash, guardedClaude, SETTINGS, settingsFile } from '../support/guarded-claude.js';
import { writeCall } from '../support/guarded.js';

const roleFor = (agent, more) => policyFile({ roles: { dev: { agents: [agent], ceiling: [allow('all')] } }, ...more });
const ROLE = roleFor('claude:default');
const KIRO_AGENT = jsonAgent({ tools: ['read'] });
const subagent = (name) => ({ [`.claude/agents/${name}.md`]: `---\nname: ${name}\ndescription: Helps.\n---\n` });
const COMMAND = 'agent-fence guard --vendor claude || exit 2';
const hooked = (hook, group, more) =>
  settingsFile({
    hooks: { PreToolUse: [{ ...group, hooks: [{ type: 'command', command: COMMAND, ...hook }] }] },
    ...more,
  });

const changedFiles = ({ repo }) => repo.git('status', '--porcelain', '-uall').match(/\S+$/gm) ?? [];
const warnings = async (shop) => (await shop.json('check', '--rule', 'unenforced-guard')).findings;

test.each([
  ['no settings', {}],
  ['tabs and CRLF', { [SETTINGS]: '{\r\n\t"model": "opus"\r\n}' }],
  ['one line', { [SETTINGS]: '{"hooks":{"Stop":[]},"model":"opus"}' }],
  ['a hook of its own', hooked({ command: 'true' }, { matcher: 'Bash' })],
])('with %s, installing passes review and uninstalling gives every byte back', async (_, files) => {
  const shop = guardedClaude({ ...ROLE, ...files });
  await shop.run('guard', 'install');
  expect(changedFiles(shop).sort()).toEqual([SETTINGS, '.github/agent-fence.yml']);
  expect(await shop.json('review', '--base', 'main')).toMatchObject({ blocked: false });
  expect(await warnings(shop)).toEqual([]);
  expect((await shop.run('guard', 'install')).stdout).toContain('installed already');
  await shop.run('guard', 'uninstall');
  expect(changedFiles(shop)).toEqual([]);
});

test('the hook blocks where the command is missing, unless it only observes', async () => {
  const shop = guardedClaude(ROLE);
  const statusWithoutCommand = async () => (await shop.throughHook(bash('ls'), {}, { PATH: '/nowhere' })).status;
  await shop.run('guard', 'install', '--observe');
  expect(await statusWithoutCommand()).toBe(127);
  await shop.run('guard', 'install');
  expect(await statusWithoutCommand()).toBe(2);
  expect((await shop.throughHook(bash('ls'))).status).toBe(0);
  expect(shop.settings().hooks.PreToolUse).toHaveLength(1);
});

test('taking the hook out is a widening', async () => {
  const shop = guardedClaude({ ...ROLE, ...hooked() });
  await shop.run('guard', 'uninstall');
  expect(await shop.json('review', '--base', 'main')).toMatchObject({ direction: 'wider', blocked: true });
});

test("beside Kiro, it covers Claude Code only when told to, and then Kiro's agents cannot edit its hook", async () => {
  const shop = guardedClaude({ ...KIRO_AGENT, ...settingsFile({}) });
  expect((await shop.run('guard', 'install')).stdout).toContain('The agents of Claude Code stay free');
  expect(changedFiles(shop)).not.toContain(SETTINGS);
  expect(await warnings(shop)).toEqual([]);
  await shop.run('guard', 'install', '--vendor', 'claude');
  expect(changedFiles(shop)).toContain(SETTINGS);
  expect((await shop.throughHooks('dev', writeCall(SETTINGS))).stderr).toContain("the guard's own");
});

test.each([
  ['claude:critic', /stay free: `claude:default` and `claude:helper`\./],
  ['claude:default', /^(?!.*stay free).*held like `claude:default`/s],
])('with a role for %s, it says who stays free', async (agent, text) => {
  const shop = guardedClaude({ ...roleFor(agent), ...subagent('critic'), ...subagent('helper') });
  expect((await shop.run('guard', 'install')).stdout).toMatch(text);
});

test.each([
  ['{"disableAllHooks": true}', 'turns hooks off'],
  ['{"permissions": {"allow": "Bash"}}', 'does not run until'],
])('it says that the guard does not run under %s', async (text, warning) => {
  const shop = guardedClaude({ ...ROLE, [SETTINGS]: text });
  expect((await shop.run('guard', 'install')).stdout).toContain(warning);
});

test('each folder with settings gets the hook, and so does the root, but no worktree', async () => {
  const shop = guardedClaude({ ...ROLE, 'web/.claude/settings.json': '{}', '.gitignore': '.claude/worktrees' });
  shop.repo.git('worktree', 'add', '-q', '.claude/worktrees/fix');
  const { stdout } = await shop.run('guard', 'install');
  expect(stdout.match(/\S+settings\.json/g)).toEqual([SETTINGS, `web/${SETTINGS}`]);
});

test.each([
  ['{"model": "opus",}', 'comma'],
  ['{"hooks": []}', 'an object under `hooks`'],
])('it writes nothing if the settings are %s', async (text, cause) => {
  const shop = guardedClaude({ ...ROLE, [SETTINGS]: text });
  expect(await shop.run('guard', 'install')).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(changedFiles(shop)).toEqual([]);
});

test.each([
  ['is missing', settingsFile({})],
  ['has no file to stand in', {}],
  ['sees only some tools', hooked({}, { matcher: 'Bash' })],
  ['has a condition', hooked({ if: 'Bash(git *)' })],
  ['runs in the background', hooked({ async: true })],
  ["reads Kiro's events", hooked({ command: 'agent-fence guard || exit 2' })],
  ['fails open', hooked({ command: 'agent-fence guard --vendor claude' })],
])('`check` warns of a hook that %s, and installing mends it', async (_, files) => {
  const shop = guardedClaude({ ...roleFor('claude:default', { guard: { mode: 'enforce' } }), ...files });
  expect(await warnings(shop)).toHaveLength(1);
  await shop.run('guard', 'install');
  expect(await warnings(shop)).toEqual([]);
  expect(shop.settings().hooks.PreToolUse).toHaveLength(1);
});
