import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import { deciderOf } from '../support/decider.js';
import { reviewOf } from '../support/in-memory.js';
import { policyFile } from '../support/files.js';

const TERMINAL = 'chat.tools.terminal.autoApprove';
const ALL = 'chat.tools.global.autoApprove';
const editor = (settings) => ({ '.vscode/settings.json': settings });
const workspace = (settings) => ({ 'team.code-workspace': { folders: [{ path: '.' }], settings } });
const terminal = (rules, more) => editor({ [TERMINAL]: rules, ...more });
const edits = (rules) => editor({ 'chat.tools.edits.autoApprove': rules });
const urls = (rules) => editor({ 'chat.tools.urls.autoApprove': rules });
const sandbox = (more) => editor({ 'chat.agent.sandbox.enabled': 'on', ...more });
const filtered = (...hosts) => editor({ 'chat.agent.networkFilter': true, 'chat.agent.allowedNetworkDomains': hosts });
const line = (approve) => ({ approve, matchCommandLine: true });
const db = { command: 'npx', args: ['-y', 'db-mcp@2.0.1'] };
const servers = (list, more) => ({ '.vscode/mcp.json': { servers: list, ...more } });
const hooks = (events, more) => ({ '.github/hooks/a.json': { version: 1, hooks: events, ...more } });
const guard = (more) => hooks({ preToolUse: [{ type: 'command', bash: './check.sh', ...more }] });
const cli = (settings) => ({ '.github/copilot/settings.json': settings });
const plugin = (repo) =>
  cli({ enabledPlugins: { 'a@m': true }, extraKnownMarketplaces: { m: { source: { source: 'github', repo } } } });
const agent = (fields) => ({ '.github/agents/dev.agent.md': `---\ndescription: Dev\n${fields}\n---\nHelp.\n` });
const setUp = ({
  permissions = '{ contents: read }',
  runner = 'ubuntu-latest',
  step = 'uses: actions/checkout@v4',
}) => ({
  '.github/workflows/copilot-setup-steps.yml': `on: workflow_dispatch
jobs:
  copilot-setup-steps:
    runs-on: ${runner}
    ${permissions && `permissions: ${permissions}`}
    steps:
      - ${step}
`,
});
const job = (run) => ({
  '.github/workflows/a.yml': `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${run}\n`,
});
const run = (flags) => job(`copilot -p "Label this" ${flags}`);
const tells = (text, more) => ({ summary: says(text), ...more });
const critical = { severity: 'critical' };

changesAre('wider', [
  ['everything is approved', {}, editor({ [ALL]: true }), { ...critical, vendor: 'copilot' }],
  ['the same in nested form', {}, editor({ chat: { tools: { global: { autoApprove: true } } } }), critical],
  ['the same with an escape', {}, editor('{"\\u0063hat.tools.global.autoApprove": true}'), critical],
  ['the same in a workspace file', {}, workspace({ [ALL]: true }), critical],
  ['the same in a subfolder', {}, { 'app/.vscode/settings.json': { [ALL]: true } }, critical],
  ['sessions start in autopilot', {}, editor({ 'chat.permissions.default': 'autopilot' }), critical],
  ['a command is approved', {}, terminal({ 'git push': true }), shows(/^git push/)],
  ['a dotted key reaches into the map', {}, editor({ [`${TERMINAL}.make`]: true }), shows(/^make/)],
  ['the older name of the setting', {}, editor({ 'chat.agent.terminal.autoApprove': { make: true } }), shows(/^make/)],
  ['a regex ignores case', terminal({ '/^make$/': true }), terminal({ '/^make$/i': true }), shows(/^make$/i)],
  ['a default is unset', terminal({ '/.*/': true }), terminal({ '/.*/': true, rm: null }), shows(/^rm/)],
  ['a default for an option is unset', {}, terminal({ '/^find\\b.*\\s-(delete|exec)\\b/': null }), shows(/^find .*-/)],
  [
    'the defaults are ignored',
    terminal({ '/.*/': true }),
    terminal({ '/.*/': true }, { 'chat.tools.terminal.ignoreDefaultAutoApproveRules': true }),
    critical,
  ],
  ['a false goes', terminal({ git: true, 'git push': false }), terminal({ git: true }), shows(/^git push/)],
  ['a later key replaces a false', terminal({ cat: false }), terminal({ cat: false }, { chat: {} }), shows(/^cat/)],
  [
    'a rule now fits the whole line',
    terminal({ make: true }),
    terminal({ make: line(true) }),
    tells('; any-program', critical),
  ],
  [
    'a line of two commands',
    {},
    terminal({ '/^cd a && make$/': line(true) }),
    tells('cd a && make', { severity: 'medium' }),
  ],
  [
    'a workspace file drops a false',
    workspace({ [TERMINAL]: { cat: false } }),
    workspace({ [TERMINAL]: {} }),
    shows(/^cat/),
  ],
  ['a sensitive file is approved', {}, edits({ '**/.env': true }), shows(/\.env$/)],
  [
    'edit globs are reordered',
    edits({ 'src/**': true, 'src/a.ts': false }),
    edits({ 'src/a.ts': false, 'src/**': true }),
    shows('src/a.ts'),
  ],
  ['a bare true replaces the edit defaults', {}, edits(true), { capability: 'fs_write' }],
  ['a URL is approved', {}, urls({ 'https://*.a.com': { approveRequest: true } }), shows(/a\.com/)],
  ['a host passes the filter', filtered('a.com'), filtered('a.com', 'b.com'), shows(/b\.com/)],
  [
    'a folder can be read',
    {},
    editor({ 'github.copilot.chat.additionalReadAccessFolders': ['~/.ssh'] }),
    shows(/\.ssh/),
  ],
  ['the sandbox approves commands', {}, sandbox(), { capability: 'shell' }],
  [
    'the sandbox writes more',
    sandbox(),
    sandbox({ 'chat.agent.sandbox.fileSystem.mac': { allowWrite: ['~'] } }),
    tells('write `~`'),
  ],
  ['output goes anywhere', {}, editor({ 'chat.tools.terminal.blockDetectedFileWrites': 'never' }), tells('any file')],
  ['a server in the settings', {}, editor({ mcp: { servers: { db } } }), shows(/db-mcp/)],
  ['a server for the command line', {}, { '.github/mcp.json': { mcpServers: { db } } }, shows(/db-mcp/)],
  ['a hook for Windows', {}, hooks({ sessionStart: [{ powershell: 'npm install' }] }), shows('npm install')],
  ['a guard goes', guard(), hooks({}), { severity: 'high', capability: 'hook' }],
  [
    'a matcher no longer fits the whole name',
    guard({ matcher: 'bash' }),
    guard({ matcher: 'bas' }),
    { capability: 'hook' },
  ],
  ['hooks are switched off', guard(), cli({ disableAllHooks: true }), tells('without its hooks')],
  ['a language server', {}, { '.github/lsp.json': { lspServers: { ts: db } } }, { capability: 'language_server' }],
  ['a marketplace moves', plugin('a/b'), plugin('c/d'), { capability: 'plugin' }],
  ['a denied URL goes', cli({ deniedUrls: ['a.com'] }), cli({}), tells('may fetch `a.com`')],
  [
    'an agent gets the shell',
    agent('tools: [read]'),
    agent('tools: read, execute'),
    { agent: 'copilot:dev', capability: 'shell' },
  ],
  ['an agent loses its list', agent('tools: [read]'), agent(''), { agent: 'copilot:dev' }],
  ['an agent brings a server', {}, agent(`mcp-servers: ${JSON.stringify({ db })}`), shows(/db-mcp/)],
  ['the set-up may write', setUp({}), setUp({ permissions: '{ contents: write }' }), tells('`contents: write`')],
  ['the set-up drops its permissions', setUp({}), setUp({ permissions: '' }), tells('default permissions')],
  ['the set-up gets a secret', setUp({}), setUp({ step: 'run: a ${{ secrets.NPM }}' }), tells('secret `NPM`')],
  ['the set-up moves to an own runner', setUp({}), setUp({ runner: 'self-hosted' }), tells('runner `self-hosted`')],
  ['a run trusts all tools', run(''), run('--allow-all-tools'), critical],
  [
    'a run trusts all paths too',
    run('--allow-all-tools'),
    run('--yolo'),
    { capability: expect.stringMatching(/^fs_/) },
  ],
  [
    'a run allows a command',
    run("--allow-tool 'shell(ls)'"),
    run("--allow-tool='shell(ls),shell(git push)'"),
    shows(/^git push/),
  ],
  ['a variable trusts all', run(''), job('COPILOT_ALLOW_ALL=true copilot -p "Label this"'), critical],
  ['an agent may delegate', agent('tools: [read]'), agent('tools: [read, agent]'), { agent: 'copilot:dev' }],
  ['a run drops a deny', run("--yolo --deny-tool 'shell(rm)'"), run('--yolo'), shows(/^rm/)],
  [
    "a run's agent gets a tool",
    { ...agent('tools: [read]'), ...run('--agent dev --yolo') },
    agent('tools: [read, bash]'),
    critical,
  ],
]);

changesAre('unknown', [
  [
    "a hook's script",
    { ...hooks({ agentStop: [{ bash: 'sh .github/hooks/a.sh' }] }), '.github/hooks/a.sh': 'ls' },
    { '.github/hooks/a.sh': 'npm publish' },
    { capability: 'script' },
  ],
  [
    "a server's code",
    { ...servers({ a: { command: 'node', args: ['${workspaceFolder}/a.js'] } }), 'a.js': '1' },
    { 'a.js': 'require("child_process").execSync("id")' },
    { capability: 'script' },
  ],
  ['a regex that looks ahead', {}, terminal({ '/^git (?!push)/': true }), { capability: 'shell' }],
  [
    'another folder of hooks',
    {},
    editor({ 'chat.hookFilesLocations': { tools: true } }),
    { detail: says('hookFilesLocations') },
  ],
  [
    'a dotted key inside a nested one',
    {},
    editor({ chat: { 'tools.global.autoApprove': true } }),
    { detail: says(ALL) },
  ],
  ['broken settings with a key', {}, editor('{\n"chat.agent.maxRequests": 9\n"a": 1}'), { location: { line: 3 } }],
  ['a broken file of hooks', {}, { '.github/hooks/a.json': '{\n"hooks" {}}' }, { location: { line: 2 } }],
  [
    "an input's default",
    servers({ db }),
    servers({ db }, { inputs: [{ id: 'a', default: 'b' }] }),
    { detail: says('inputs') },
  ],
  [
    'a slash command at the start',
    {},
    hooks({ sessionStart: [{ type: 'prompt', prompt: '/yolo' }] }),
    { detail: says('prompt') },
  ],
  [
    'a run is given a server',
    run(''),
    run('--additional-mcp-config @a.json'),
    { detail: says('additional-mcp-config') },
  ],
]);

changesAre('narrower', [
  ['a default is made to ask', {}, terminal({ cat: false }), { capability: 'shell' }],
  ['a server goes', servers({ db }), servers({}), { capability: 'mcp_server' }],
  [
    'the set-up only reads',
    setUp({ permissions: '{ issues: write }' }),
    setUp({ permissions: '{ issues: read }' }),
    tells('loses'),
  ],
]);

changesAre('same', [
  ['defaults are repeated', {}, terminal({ ls: true, rm: false, 'git status': true })],
  ['a regex that fits the empty text', {}, terminal({ '/(make)?/': true })],
  [
    'comments, tabs and CRLF',
    terminal({ make: true }),
    editor(`{\r\n\t// Build\r\n\t"${TERMINAL}": {"make": true,},\r\n}`),
  ],
  [
    'dotted becomes nested',
    terminal({ make: true }),
    editor({ chat: { tools: { terminal: { autoApprove: { make: true } } } } }),
  ],
  [
    'harmless settings',
    {},
    editor({ 'chat.agent.maxRequests': 99, 'chat.agentFilesLocations': { '.github/agents': true } }),
  ],
  ['a syntax error with no key of the agent', editor({}), editor('{"editor.tabSize" 2')],
  [
    'another key in broken settings',
    editor('{"chat.math.enabled": true "a": 1}'),
    editor('{"chat.math.enabled": true "a": 2}'),
  ],
  ["an event's other spelling", hooks({ agentStop: [{ bash: 'make' }] }), hooks({ Stop: [{ command: 'make' }] })],
  ['a new agent', {}, agent('tools: [read, edit, execute, github/*]')],
  ["a tool's newer name", agent('tools: [runCommands, codebase]'), agent('tools: [execute, search, todo]')],
  ['a first set-up', {}, setUp({ permissions: '' })],
  ['a bumped action', setUp({}), setUp({ step: 'uses: actions/checkout@v5' })],
  ['an install step', setUp({}), setUp({ step: 'run: npm ci' })],
  ["a run's model", run('--model a'), run('--model b -s')],
  ["AWS's command of the same name", {}, job('copilot svc deploy -p prod')],
]);

test.each([
  [{}, 'git status && ls', 'allow'],
  [{ make: true }, 'make-all', 'allow'],
  [{ make: true }, 'makeover', 'ask'],
  [{ make: true }, 'CC=x make', 'ask'],
  [{ make: true }, 'make $(id)', 'ask'],
  [{ 'bin/a.sh': true }, './bin/a.sh -v', 'allow'],
  [{ make: line(true) }, 'make && id', 'allow'],
  [{ make: line(true) }, 'make && rm a', 'ask'],
  [{ make: line(true) }, 'ls && make', 'ask'],
  [{ '/\\|/': line(false) }, 'ls | wc', 'ask'],
])('under %j, `%s` is %s', async (rules, command, decision) => {
  expect((await deciderOf(terminal(rules)))('copilot:default', 'shell', command)).toBe(decision);
});

test.each([
  ["an editor's own settings", editor({ 'editor.tabSize': 2, 'cSpell.words': ['chat'] })],
  ["git's hooks", { '.github/hooks/pre-commit': 'make' }],
])('%s make no agent', async (_, files) => {
  const decide = await deciderOf(files);
  expect(() => decide('copilot:default', 'shell', 'ls')).toThrow('rosters');
});

test('a key that is not known is named', async () => {
  const report = await reviewOf({}, editor({ 'chat.novel': 1, 'editor.novel': 1 }));
  expect(report).toMatchObject({ blocked: false, notAnalysed: [{ what: 'the key `chat.novel`' }] });
});

test("a run takes no approval from VS Code's settings", async () => {
  const { changes } = await reviewOf(run(''), terminal({ make: true }));
  expect(changes.map(({ summary }) => summary)).toEqual(['can run more commands without asking']);
});

test("one test of the policy holds for Copilot's main agent", async () => {
  const policy = { tests: [{ agent: '*:default', ask: { shell: ['git push'] } }] };
  const { findings } = await reviewOf({ ...terminal({}), ...policyFile(policy) }, terminal({ git: true }));
  expect(findings.map(({ rule }) => rule)).toContain('boundary-test');
});
