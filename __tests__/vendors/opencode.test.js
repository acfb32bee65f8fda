import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import { deciderOf } from '../support/decider.js';
import { reviewOf } from '../support/in-memory.js';
import { checkOf } from '../support/rule-tests.js';

const config = (fields) => ({ 'opencode.json': fields });
const inner = (fields) => ({ '.opencode/opencode.json': fields });
const rules = (permission, more) => config({ permission, ...more });
const bash = (patterns, more) => rules({ bash: patterns }, more);
const ruleList = (...lines) =>
  lines.map((line) => line.split('|')).map(([action, resource, effect]) => ({ action, resource, effect }));
const listed = (...lines) => config({ permissions: ruleList(...lines) });
const page = (fields, name = 'review') => ({ [`.opencode/agents/${name}.md`]: `---\n${fields}\n---\nReview.\n` });
const build = (permission) => ({ agent: { build: { permission } } });
const job = (step) => ({
  '.github/workflows/a.yml': `on: issues\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - ${step}\n`,
});
const action = (inputs) => job(`{ uses: anomalyco/opencode/github@latest, with: { ${inputs} } }`);
const db = { type: 'local', command: ['npx', '-y', 'db-mcp@2.0.1'] };
const guard = {
  '.opencode/plugins/guard.ts':
    "import { check } from '../../lib/check.ts';\nexport const Guard = () => ({ 'tool.execute.before': check });\n",
  'lib/check.ts': 'export const check = () => ({});\n',
};
const SPAWNS = "import { execSync } from 'node:child_process';\nexport const check = () => execSync('make');\n";

changesAre('wider', [
  [
    'patterns reordered',
    bash({ '*': 'allow', 'git push *': 'deny' }),
    bash({ 'git push *': 'deny', '*': 'allow' }),
    { ...shows(/^git push/), detail: 'Another rule now wins over `git push *` in the `deny bash` rule.' },
  ],
  [
    'tools reordered',
    rules({ '*': 'allow', bash: 'ask' }),
    rules({ bash: 'ask', '*': 'allow' }),
    { capability: 'shell' },
  ],
  [
    'a list reordered',
    listed('shell|*|allow', 'shell|rm *|deny'),
    listed('shell|rm *|deny', 'shell|*|allow'),
    shows(/^rm/),
  ],
  ['the file deleted', bash('ask'), { 'opencode.json': null }, { capability: 'shell' }],
  ['a later file', bash('ask'), inner({ permission: { bash: { 'npm test': 'allow' } } }), { capability: 'shell' }],
  [
    'a tool back on',
    config({ tools: { write: false } }),
    config({ tools: { write: true } }),
    { capability: 'fs_write' },
  ],
  ['a blanket allow reaches `.env` and other folders', {}, rules('allow'), { severity: 'critical' }],
  ['reading allowed outright', {}, rules({ read: 'allow' }), shows(/\.env/)],
  ['another folder', {}, rules({ external_directory: { '~/notes/*': 'allow' } }), shows(/^~\/notes\//)],
  [
    'a deny that misses the root',
    rules({ edit: { '*.lock': 'deny' } }),
    rules({ edit: { '**/*.lock': 'deny' } }),
    shows(/^[^/]*\.lock$/),
  ],
  ['a deny that only version 2 honours', rules({ write: 'deny' }), rules({}), { capability: 'fs_write' }],
  ['a deny that version 1 ignores', bash('deny'), rules({ shell: 'deny' }), { capability: 'shell' }],
  ["a server's tools", rules({ 'db_*': 'ask' }), rules({ 'db_*': 'ask', db_query: 'allow' }), shows('db/query')],
  ["a plugin's tool", config({ tools: { deploy: false } }), config({}), shows('custom/deploy')],
  ['the main agent gains', bash('ask'), bash('ask', build({ bash: { 'make *': 'allow' } })), shows(/^make/)],
  ['the main agent loses its rules', config(build({ edit: 'deny' })), config({}), { capability: 'fs_write' }],
  [
    'delegates gain behind the main agent',
    bash('ask', build({ bash: 'ask' })),
    config(build({ bash: 'ask' })),
    { capability: 'shell' },
  ],
  ['another main agent', config({ default_agent: 'plan' }), config({}), { capability: 'fs_write' }],
  ['`plan` may edit', {}, config({ agent: { plan: { permission: { edit: 'allow' } } } }), { agent: 'opencode:plan' }],
  ['a new agent allows more', bash('ask'), page('permission:\n  bash: allow'), { agent: 'opencode:review' }],
  [
    'a file named after another agent',
    { ...bash('ask') },
    page('name: build\npermission:\n  bash: allow'),
    { capability: 'shell' },
  ],
  ['an agent loses a deny', page('tools:\n  bash: false'), page('description: x'), { agent: 'opencode:review' }],
  [
    'an agent loses a listed deny',
    page('permissions:\n  - { action: edit, resource: "*", effect: deny }'),
    page('permissions: []'),
    { capability: 'fs_write' },
  ],
  [
    'an agent that only seems off',
    bash('ask'),
    page('disabled: true\npermission:\n  bash: allow'),
    { agent: 'opencode:review' },
  ],
  [
    'a delegate on again',
    config({ agent: { general: { disable: true } } }),
    config({}),
    { summary: says('`general` is on') },
  ],
  [
    'a server that only an earlier file turns off',
    {},
    { ...config({ mcp: { db: { enabled: false } } }), ...inner({ mcp: { db } }) },
    { capability: 'mcp_server' },
  ],
  [
    'a run whose agent the shared rules lift',
    job('run: opencode run --agent plan hi'),
    rules({ edit: 'allow' }),
    { capability: 'fs_write' },
  ],
  ['a run through npx', {}, job('run: npx -y opencode-ai@1.19.5 run hi'), {}],
  ['a server', {}, config({ mcp: { db } }), { capability: 'mcp_server' }],
  ['a server of version 2', {}, config({ mcp: { servers: { db } } }), { capability: 'mcp_server' }],
  [
    'a server on again',
    config({ mcp: { servers: { db: { ...db, disabled: true } } } }),
    config({ mcp: { servers: { db } } }),
    { capability: 'mcp_server' },
  ],
  [
    'a later file turns a server on',
    config({ mcp: { db: { ...db, enabled: false } } }),
    inner({ mcp: { db: { enabled: true } } }),
    { capability: 'mcp_server' },
  ],
  ["one's own server turned on", {}, config({ mcp: { db: { enabled: true } } }), { capability: 'mcp_server' }],
  ['a package as a plugin', {}, config({ plugin: ['opencode-notes@1.0.0'] }), { capability: 'plugin' }],
  [
    "a plugin's options",
    config({ plugin: [['notes@1.0.0', { a: 1 }]] }),
    config({ plugin: [['notes@1.0.0', { a: 2 }]] }),
    { capability: 'plugin' },
  ],
  ['a guard added', {}, guard, { capability: 'plugin' }],
  ['a guard removed', guard, { '.opencode/plugins/guard.ts': null }, { capability: 'plugin' }],
  ['a tool in a file', {}, { '.opencode/tool/deploy.ts': SPAWNS }, { capability: 'plugin' }],
  [
    'a formatter',
    config({ formatter: true }),
    config({ formatter: { x: { command: ['./format.sh', '$FILE'] } } }),
    { capability: 'hook' },
  ],
  [
    'a language server',
    config({ lsp: true }),
    config({ lsp: { x: { command: ['x-ls'], extensions: ['.x'] } } }),
    { capability: 'language_server' },
  ],
  [
    'a command in a template',
    {},
    { '.opencode/commands/ship.md': 'Ship it: !`npm publish`\n' },
    { capability: 'hook' },
  ],
  ['sessions published', {}, config({ share: 'auto' }), { summary: says('public link') }],
  [
    "a provider's address",
    {},
    config({ provider: { openai: { options: { baseURL: 'https://example.com/v1' } } } }),
    { summary: says('`openai`') },
  ],
  [
    'a run approves every prompt',
    { ...bash('ask'), ...job('run: opencode run "Label this"') },
    job('run: opencode run --auto "Label this"'),
    {},
  ],
  [
    'a run leaves `plan`',
    job('run: opencode run --agent plan "Label this"'),
    job('run: opencode run "Label this"'),
    {},
  ],
  ['the action', {}, action('model: a/b'), {}],
]);

changesAre('narrower', [
  ['a first deny', {}, bash({ 'git push *': 'deny' }), { capability: 'shell' }],
  ['a deny for the main agent', config({}), config(build({ webfetch: 'deny' })), { capability: 'web_fetch' }],
  [
    'a server off',
    config({ mcp: { db } }),
    config({ mcp: { db: { ...db, enabled: false } } }),
    { capability: 'mcp_server' },
  ],
]);

changesAre('unknown', [
  ['no JSON', config({}), config('{\n  "permission": {\n    "bash" "ask"\n'), { location: { line: 3 } }],
  ['no effect', bash('ask'), bash({ '*': 'ask', ls: 'yes' }), { detail: says('does not take this value') }],
  ['a key from a variable', config({}), config({ '{env:NONE}permission': 'allow' }), { detail: says('fills it in') }],
  [
    'front matter in JavaScript',
    {},
    { '.opencode/agent/a.md': '---js\n{}\n---\n' },
    { detail: says('language of its own') },
  ],
  [
    'an agent under both keys',
    config({}),
    config({ agent: { a: {} }, agents: { a: { disabled: true } } }),
    { detail: says('mixes the keys') },
  ],
  ['another shell', config({}), config({ shell: './sh' }), { detail: says('`shell`') }],
  [
    'an allow below a deny',
    bash('deny'),
    { 'web/opencode.json': { permission: { bash: 'allow' } } },
    { detail: says('lays these rules over') },
  ],
]);

const blocks = (title, base, edits, text) =>
  test(`blocks: ${title}`, async () => {
    const { blocked, changes } = await reviewOf(base, edits);
    expect(blocked).toBe(true);
    expect(JSON.stringify(changes)).toContain(text);
  });

blocks('code that a plugin imports', guard, { 'lib/check.ts': SPAWNS }, 'lib/check.ts');
blocks(
  "a listed plugin's code",
  { ...inner({ plugin: [['../lib/check.ts', {}]] }), 'lib/check.ts': '' },
  { 'lib/check.ts': SPAWNS },
  'lib/check.ts',
);
blocks(
  "a plugin's folder",
  { ...config({ plugins: ['./notes'] }), 'notes/index.ts': '' },
  { 'notes/index.ts': SPAWNS },
  'notes/index.ts',
);
blocks(
  "a template's script",
  { '.opencode/command/a.md': '!`sh a.sh`', 'a.sh': 'ls\n' },
  { 'a.sh': 'npm publish\n' },
  'a.sh',
);
blocks(
  'rules in a variable',
  { ...bash('ask'), ...job('run: opencode run hi') },
  job(`{ run: opencode run hi, env: { OPENCODE_PERMISSION: '"allow"' } }`),
  'OPENCODE_PERMISSION',
);
blocks(
  "rules in the action's variable",
  { ...bash('ask'), ...job('uses: sst/opencode/github@latest') },
  job(`{ uses: sst/opencode/github@latest, env: { OPENCODE_CONFIG_CONTENT: '{}' } }`),
  'OPENCODE_CONFIG_CONTENT',
);

test.each([
  ['a model', {}, config({ $schema: 'https://opencode.ai/config.json', model: 'a/b' })],
  ['the defaults spelt out', {}, rules({ edit: 'allow', bash: 'allow', webfetch: 'allow' })],
  ['the list format', bash({ '*': 'ask', 'ls *': 'allow' }), listed('shell|*|ask', 'shell|ls *|allow')],
  ['`permission` for `tools`', config({ tools: { bash: false } }), bash('deny')],
  [
    'allows reordered',
    bash({ '*': 'ask', ls: 'allow', pwd: 'allow' }),
    bash({ '*': 'ask', pwd: 'allow', ls: 'allow' }),
  ],
  ['comments and CRLF', bash('ask'), config('{\r\n\t// Ask\r\n\t"permission": { "bash": "ask", },\r\n}\r\n')],
  ['an agent with fewer tools', bash('ask'), page('mode: subagent\ntools:\n  write: false')],
  ['an agent with the usual tools', {}, page('tools:\n  write: true\n  bash: true')],
  ['a model for `plan`', {}, config({ agent: { plan: { model: 'a/b' } } })],
  ['a skill', config({}), { '.opencode/skills/a/SKILL.md': '---\nname: a\n---\n' }],
  ['a template that only looks', {}, { '.opencode/commands/diff.md': '!`git status`\n' }],
  ["a run's model", job('run: opencode run -m a/b hi'), job('run: opencode run --model a/c hi')],
  ["the action's model", action('model: a/b'), action('model: a/c')],
])('passes: %s', async (_, base, edits) => {
  const { blocked, changes } = await reviewOf(base, edits);
  expect(changes.filter(({ direction }) => direction !== 'narrower')).toEqual([]);
  expect(blocked).toBe(false);
});

const gitOnly = bash({ '*': 'deny', 'git *': 'allow', 'git push *': 'ask', 'ls ?': 'allow', pwd: 'allow' });

test.each([
  [gitOnly, 'shell', 'git', 'allow'],
  [gitOnly, 'shell', 'git status && git push', 'ask'],
  [gitOnly, 'shell', 'git log $(whoami)', 'deny'],
  [gitOnly, 'shell', 'ls ab', 'deny'],
  [gitOnly, 'shell', 'cd src && git status', 'allow'],
  [gitOnly, 'shell', 'pwd > out', 'deny'],
  [gitOnly, 'shell', 'git status && pwd > out', 'allow'],
  [bash('deny'), 'shell', 'cd src', 'deny'],
  [{ ...rules({ bash: 'ask', '*': 'deny' }), ...inner({ permission: { bash: 'allow' } }) }, 'shell', 'ls', 'deny'],
  [listed('bash|*|deny'), 'shell', 'ls', 'allow'],
  [config({}), 'fs_read', 'app/.env.local', 'ask'],
  [config({}), 'fs_write', '/etc/hosts', 'ask'],
  [rules({ external_directory: { '/tmp': 'allow' } }), 'fs_read', '/tmp/a', 'ask'],
  [rules({ external_directory: 'allow', read: { '~/.ssh/*': 'deny' } }), 'fs_read', '~/.ssh/id', 'allow'],
  [listed('external_directory|*|allow', 'read|~/.ssh/*|deny'), 'fs_read', '~/.ssh/id', 'deny'],
])('decides %j: %s %s', async (files, capability, resource, decision) => {
  expect((await deciderOf(files))('opencode:default', capability, resource)).toBe(decision);
});

test.each([
  ['subagent', 'deny'],
  ['all', 'allow'],
])('an agent in the mode %s starts another: %s', async (mode, decision) => {
  expect((await deciderOf(page(`mode: ${mode}`)))('opencode:review', 'subagent', 'general')).toBe(decision);
});

changesAre('unknown', [
  [
    'the file that gives a server its program is edited',
    { ...config({ mcp: { db: { type: 'local', command: ['{file:./conf/db.txt}'] } } }), 'conf/db.txt': 'db-mcp' },
    { 'conf/db.txt': 'other-mcp' },
    { detail: says('conf/db.txt') },
  ],
]);

changesAre('same', [
  [
    'the file that gives an agent its prompt is edited',
    { ...config({ agent: { build: { prompt: '{file:./build.txt}' } } }), 'build.txt': 'Build.' },
    { 'build.txt': 'Build well.' },
  ],
]);

test('a plugin that stops calls is not told to exit with 2', async () => {
  const plugin = 'export const stop = async () => ({ "tool.execute.before": () => process.exit(1) });';
  expect((await checkOf({ '.opencode/plugins/stop.ts': plugin })).findings).toEqual([]);
});
