import { expect, test } from '@jest/globals';
import { parseQuestion } from '../../src/tools/organisation/question.js';
import { allowing, permissions, skill } from '../support/claude-files.js';
import {
  allow,
  ciJob,
  deny,
  evaluate,
  jsonAgent,
  markdownAgent,
  mcpFile,
  withRules,
  withTool,
  withTrusted,
} from '../support/files.js';
import { recordOf } from '../support/inventory.js';

/** Each agent and run that is kept, with the way that it has. */
async function whoCan(can, files) {
  const { agents, runs, error } = await recordOf(files, { can });
  expect(error).toBeNull();
  const way = ({ through, certain }) => (certain ? through : 'unknown');
  return Object.fromEntries([...agents, ...runs].map((actor) => [actor.id ?? actor.name, way(actor.can)]));
}

const listing = (...allowedCommands) => withTool('shell', { allowedCommands });
const pusher = jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, 'pusher');
const lead = (more) => jsonAgent({ tools: ['subagent'], ...more }, 'lead');
const trusting = { allowedTools: ['subagent'], toolsSettings: { subagent: { trustedAgents: ['pusher'] } } };

test.each([
  ['a trusted shell', withTrusted('shell'), { dev: 'itself' }],
  ['a rule of the newer engine', withRules(['shell'], allow('shell', ['git *'])), { dev: 'itself' }],
  ['a rule for one branch', listing('git push origin main'), { dev: 'itself' }],
  ['a rule for another command', listing('npm test', 'git pushd'), {}],
  ['a shell that asks', withTool('shell', {}), {}],
  ['a deny', withRules(['shell'], allow('shell', ['git *']), deny('shell', ['git push*'])), {}],
  ['an interpreter', listing('python3 .*'), { dev: 'command' }],
  ['a deny beside a trusted shell', withTrusted('shell', { deniedCommands: ['git push.*'] }), { dev: 'command' }],
  ['a trusted delegate', { ...pusher, ...lead(trusting) }, { lead: 'delegate', pusher: 'itself' }],
  ['a delegate behind a prompt', { ...pusher, ...lead() }, { pusher: 'itself' }],
  ['a skill', { ...allowing(), ...skill({ 'allowed-tools': 'Bash(git push:*)' }) }, { 'claude:default': 'grant' }],
  [
    "the editor's settings",
    { '.vscode/settings.json': { 'kiroAgent.trustedCommands': ['*'] } },
    { kiro_default: 'grant' },
  ],
  [
    'a skill under a deny',
    { ...permissions({ deny: ['Bash(git push:*)'] }), ...skill({ 'allowed-tools': 'Bash(git push:*)' }) },
    {},
  ],
  ['a model that decides', withRules(['shell'], evaluate('shell', ['git *'])), { dev: 'unknown' }],
  [
    'settings that cannot be read',
    { '.claude/settings.json': Buffer.from([0xff, 0xfe]) },
    { 'claude:default': 'unknown' },
  ],
  ['a trusted run', ciJob('kiro-cli chat --no-interactive --trust-all-tools go'), { 'kiro.yml review': 'itself' }],
  ['a run with no trust', ciJob('kiro-cli chat --no-interactive go'), {}],
  [
    'a run with unknown flags',
    ciJob('kiro-cli chat --no-interactive ${{ vars.FLAGS }} go'),
    { 'kiro.yml review': 'unknown' },
  ],
])('who can push, with %s', async (_, files, expected) => {
  expect(await whoCan('shell:git push', files)).toEqual(expected);
  expect(await whoCan('push', files)).toEqual(expected);
});

test.each([
  ['fs_read:.env', withTool('read', {}), { dev: 'itself' }],
  ['fs_read:.env', withRules(['read'], deny('fs_read', ['.env'])), {}],
  ['fs_read:.env', permissions({ deny: ['Read(.env)'] }), {}],
  ['fs_write:src/a.js', withTrusted('shell'), { dev: 'itself' }],
  ['fs_write:src/a.js', listing('node .*'), { dev: 'command' }],
  ['mcp:db/drop', withTrusted('shell'), {}],
  ['mcp:db/drop', mcpFile({ db: { command: 'db', autoApprove: ['drop'] } }), { kiro_default: 'itself' }],
  ['web_search', withTrusted('web_search'), { dev: 'itself' }],
  ['shell:npm test && git push', listing('npm test'), {}],
  ['any-command', listing('npx .*'), { dev: 'itself' }],
  ['any-command', listing('git .*'), {}],
  ['secrets', withTrusted('read'), { dev: 'itself' }],
  ['secrets', listing('printenv'), { dev: 'itself' }],
  ['secrets', withTool('read', {}), {}],
])('who can do %s (%#)', async (can, files, expected) => {
  expect(await whoCan(can, files)).toEqual(expected);
});

test('a pattern of unknown meaning is kept and marked', async () => {
  const [agent] = (await recordOf(listing('git (?x) push'), { can: 'push' })).agents;
  expect(agent.can).toMatchObject({ certain: false });
  expect(agent.risk).toBe('high');
});

test("an answer names the delegate and the delegate's line", async () => {
  const { agents } = await recordOf({ ...pusher, ...lead(trusting) }, { can: 'push' });
  expect(agents.find(({ id }) => id === 'lead')).toMatchObject({
    risk: 'critical',
    reason: 'run any command through `pusher`',
    can: { how: 'through `pusher`: `git push`, by `shell`', path: '.kiro/agents/pusher.json' },
  });
});

test('a command in a sandbox says so', async () => {
  const { agents } = await recordOf({ '.codex/config.toml': 'sandbox_mode = "workspace-write"\n' }, { can: 'push' });
  expect(agents[0].can).toMatchObject({ sandboxed: true, how: expect.stringContaining('in a sandbox') });
});

test.each([
  ['critical', withTrusted('shell')],
  ['high', listing('npm publish')],
  ['medium', listing('npm test')],
  ['medium', allowing()],
  ['low', markdownAgent({ tools: ['read'] })],
])('a %s risk (%#)', async (risk, files) => {
  expect((await recordOf(files)).agents.map((agent) => agent.risk)).toEqual([risk]);
});

test.each([
  ['shel:git push', 'There is no capability `shel`. Did you mean `shell`?'],
  ['git push', 'There is no capability `git push`.'],
  ['shell', 'needs a resource'],
  ['fs_read: ', 'needs a resource'],
])('--can %s is refused', (text, message) => {
  expect(() => parseQuestion(text)).toThrow(message);
});
