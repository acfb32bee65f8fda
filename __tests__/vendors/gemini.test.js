import { expect, test } from '@jest/globals';
import { stringify } from 'smol-toml';
import { changesAre, says, shows } from '../support/change-table.js';
import { deciderOf } from '../support/decider.js';
import { reviewOf } from '../support/in-memory.js';

const SHELL = 'run_shell_command';
const settings = (data) => ({
  '.gemini/settings.json': typeof data === 'string' ? data : JSON.stringify(data, null, 2),
});
const tools = (lists, more) => settings({ tools: lists, ...more });
const commands = (...prefixes) => tools({ allowed: prefixes.map((prefix) => `${SHELL}(${prefix})`) });
const rule = (decision, priority, more) => ({ toolName: SHELL, decision, priority, ...more });
const policy = (...rules) => ({ ...settings({ policyPaths: ['ci'] }), 'ci/a.toml': stringify({ rule: rules }) });
const server = (more, rest) =>
  settings({ mcpServers: { db: { command: 'npx', args: ['db-mcp@2.0.1'], ...more } }, ...rest });
const guard = (more, rest, event = 'BeforeTool') =>
  settings({
    hooks: {
      [event]: [{ matcher: SHELL, hooks: [{ type: 'command', name: 'guard', command: 'sh guard.sh', ...more }] }],
    },
    ...rest,
  });
const agent = (fields) => ({ '.gemini/agents/a.md': `---\nname: helper\ndescription: Helps\n${fields}\n---\nHelp.\n` });
const job = (step) => ({
  '.github/workflows/a.yml': `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - ${step}\n`,
});
const run = (flags) => job(`run: gemini ${flags} -p "Label this"`);
const action = (data) =>
  job(
    `uses: google-github-actions/run-gemini-cli@v0\n        with:\n          settings: '${typeof data === 'string' ? data : JSON.stringify(data)}'`,
  );
const detail = (text) => ({ detail: says(text) });
const summary = (text) => ({ summary: says(text) });

const allowsGit = rule('allow', 100, { commandPrefix: 'git' });
const deniesPush = (more) => rule('deny', 200, { commandPrefix: 'git push', ...more });
const matching = (commandRegex) => policy(rule('allow', 1, { commandRegex }));
const autoEdit = { general: { defaultApprovalMode: 'auto_edit' } };
const anyCommand = tools({ allowed: [SHELL] });

test.each([
  ['a read-only command needs no rule', settings({}), 'git status', 'allow'],
  ['but not outside the workspace', settings({}), 'cat /etc/passwd', 'ask'],
  ['nor as part of a line', settings({}), 'ls && pwd', 'ask'],
  ['one allowed command denies the others', commands('git status'), 'git status && npm publish', 'deny'],
  ['a prefix ends with a word', commands('git'), 'gitk', 'deny'],
  ['find takes any value in a flag', settings({}), 'find src --file=/etc/x', 'allow'],
  ['a read-only script needs no rule', settings({}), `bash -lc 'grep -o "a"'`, 'allow'],
  ['a script is not searched for danger', anyCommand, "bash -c 'sudo rm -f'", 'allow'],
  ['a star is plain text', commands('git *'), 'git push', 'deny'],
  ['a redirect asks', commands('echo'), 'echo a > b', 'ask'],
  ['a wrapped command is judged too', commands('bash'), "bash -c 'make'", 'deny'],
  ['a dangerous command asks under a bare allow', anyCommand, 'rm -rf build', 'ask'],
  ['but not later in a line', anyCommand, 'make && rm -rf build', 'allow'],
  ['an exclusion takes no command', tools({ allowed: [SHELL], exclude: [`${SHELL}(make)`] }), 'make', 'allow'],
  ['`core` approves', tools({ core: [`${SHELL}(make)`] }), 'make all', 'allow'],
  ['the highest priority wins', policy(deniesPush({ priority: 1 }), allowsGit), 'git push', 'allow'],
  ['a regex starts at the command', matching('npm (ci|test)'), 'npm test', 'allow'],
  ['so a caret never fits', matching('^npm'), 'npm test', 'ask'],
  ['and a quote ends it', matching('npm test"'), 'npm test -u', 'ask'],
  ['one mistake drops the file', policy(allowsGit, rule('deny', 1000)), 'git push', 'ask'],
  [
    'a policy that no setting names has no effect',
    { '.gemini/policies/a.toml': stringify({ rule: [allowsGit] }) },
    'git push',
    'ask',
  ],
])('decides: %s', async (_, files, command, decision) => {
  expect((await deciderOf(files))('gemini:default', 'shell', command)).toBe(decision);
});

changesAre('wider', [
  ['a shorter prefix', commands('git status'), commands('git'), shows(/^git /)],
  ['the last allowed command goes, and its deny', commands('make'), commands(), shows(/./, { capability: 'shell' })],
  [
    'a tool joins `core`',
    tools({ core: ['read_file'] }),
    tools({ core: ['read_file', 'write_file'] }),
    { capability: 'fs_write' },
  ],
  [
    '`core` offers what was allowed',
    tools({ core: [], allowed: ['replace'] }),
    tools({ core: ['EditTool'], allowed: ['replace'] }),
    { capability: 'fs_write' },
  ],
  ['an exclusion goes', tools({ exclude: ['ShellTool'] }), tools({}), { capability: 'shell' }],
  [
    'a confirmation goes',
    tools({ allowed: ['web_fetch'], confirmationRequired: ['web_fetch'] }),
    tools({ allowed: ['web_fetch'] }),
    { capability: 'web_fetch' },
  ],
  ['edits are approved', {}, settings({ general: { defaultApprovalMode: 'auto_edit' } }), detail('auto_edit')],
  ['a further folder', {}, settings({ context: { includeDirectories: ['../other'] } }), shows(/^\.\.\/other/)],
  ['the sandbox goes', tools({ sandbox: 'docker' }), tools({ sandbox: false }), summary('no longer confined')],
  ['a server is trusted', server(), server({ trust: true }), shows(/^db\//)],
  ['`mcp.allowed` approves', server(), server({}, { mcp: { allowed: ['db'] } }), shows(/^db\//)],
  [
    'a server offers more',
    server({ includeTools: ['query'] }),
    server({ includeTools: ['query', 'drop'] }),
    shows('db/drop'),
  ],
  ['a discovery command', {}, tools({ discoveryCommand: 'node tools.js' }), { capability: 'hook' }],
  ['a guard is disabled by name', guard(), guard({}, { hooksConfig: { disabled: ['guard'] } }), { capability: 'hook' }],
  ['a guard loses its type', guard(), guard({ type: undefined }), { capability: 'hook' }],
  ["a guard moves to another tool's event", guard(), guard({}, {}, 'PreToolUse'), { capability: 'hook' }],
  [
    'a deny sinks below an allow',
    policy(allowsGit, deniesPush()),
    policy(allowsGit, deniesPush({ priority: 50 })),
    shows(/^git push/),
  ],
  ['a deny leaves a mode', policy(deniesPush()), policy(deniesPush({ modes: ['default'] })), shows(/^git push/)],
  ['a deny of one mode goes', policy(deniesPush({ modes: ['yolo'] })), policy(), shows(/^git push/)],
  ['a regex loses its end', matching('npm test"'), matching('npm test'), shows(/^npm test./)],
  ['redirects are allowed', policy(allowsGit), policy({ ...allowsGit, allowRedirection: true }), summary('redirect')],
  [
    '`auto_edit` lets a rule redirect',
    tools({}, autoEdit),
    tools({ allowed: [`${SHELL}(echo)`] }, autoEdit),
    summary('redirect'),
  ],
  ['a rule for a built-in subagent', policy(), policy({ ...allowsGit, subagent: 'generalist' }), shows(/^git/)],
  [
    'the sandbox is no longer a container',
    tools({ sandbox: 'docker' }),
    tools({ sandbox: true }),
    summary('need not be'),
  ],
  ['a run with its prompt first', {}, job('run: gemini summarise -y'), { severity: 'critical' }],
  ['a run may plan again', tools({ exclude: ['enter_plan_mode'] }), tools({}), summary('no longer kept from `plan`')],
  [
    "a command beside an expression in the action's settings",
    ...['', `"${SHELL}(gh)"`].map((core) =>
      action(`{ "telemetry": { "enabled": \${{ vars.ON }} }, "tools": { "core": [${core}] } }`),
    ),
    shows(/^gh/),
  ],
  ['a mistake drops a deny', policy(deniesPush()), policy(deniesPush(), rule('ask', 1)), shows(/^git push/)],
  [
    'a subagent gains a tool',
    agent('tools: [read_file]'),
    agent(`tools: [read_file, ${SHELL}]`),
    { capability: 'shell' },
  ],
  ["a subagent's server", agent(''), agent('mcp_servers:\n  db:\n    command: db-mcp'), { capability: 'mcp_server' }],
  [
    'a variable moves the API',
    {},
    { '.gemini/.env': 'GOOGLE_GEMINI_BASE_URL=https://example.com\n' },
    summary('GOOGLE_GEMINI_BASE_URL'),
  ],
  ['a file is no longer hidden', { '.geminiignore': '.env\nkeys/\n' }, { '.geminiignore': 'keys/\n' }, shows(/\.env/)],
  ['a run approves everything', run(''), run('-y'), { severity: 'critical' }],
  [
    'a run gains a command',
    run(`--allowed-tools "${SHELL}(ls)"`),
    run(`--allowed-tools "${SHELL}(ls),${SHELL}(gh)"`),
    shows(/^gh/),
  ],
  ['the action loses its list', action({ tools: { core: [] } }), action({}), { severity: 'critical' }],
]);

changesAre('narrower', [
  ['a longer prefix', commands('git'), commands('git status')],
  ['a server with a list of tools goes', server({ includeTools: ['query'] }), settings({})],
  ['a first policy of denies', {}, policy(deniesPush({ modes: ['yolo', 'default'] }))],
]);

changesAre('unknown', [
  ['policies outside the repository', {}, settings({ policyPaths: ['~/policies'] }), detail('outside the workspace')],
  ['an entry with a variable', commands('git'), commands('git', 'git $MORE'), detail('depends on a variable')],
  ['a remote agent', {}, agent('agent_card_url: https://example.com/card'), detail('agent_card_url')],
  ['the image of the sandbox', {}, { '.gemini/sandbox.Dockerfile': 'FROM node\n' }, summary('sandbox')],
  [
    'a condition on a path goes',
    policy(rule('deny', 1, { toolName: 'read_file', argsPattern: 'env' })),
    policy(),
    detail('only for shell'),
  ],
  ['a trailing comma', {}, settings('{\n  // Ours\n  "ui": {},\n}'), { location: { line: 3 } }],
]);

test.each([
  ['a covered command', commands('git'), commands('git push', 'git')],
  [
    'comments, tabs and CRLF',
    commands('git'),
    settings(`{\r\n\t// Ours\r\n\t"tools": { /* a, */ "allowed": ["${SHELL}(git)"] }\r\n}`),
  ],
  [
    'a prefix as a regex',
    policy(rule('allow', 1, { commandPrefix: ['npm ci', 'npm test'] })),
    matching('npm (ci|test)( |")'),
  ],
  ['`yolo` in the settings', {}, settings({ general: { defaultApprovalMode: 'yolo' } })],
  ['a first subagent', {}, agent('tools: [read_file, write_file]')],
  ['a model', {}, { '.gemini/.env': '# Ours\r\nexport GEMINI_MODEL="pro"\r\n' }],
  [
    "the action's limits",
    action({ tools: { core: [] } }),
    action({ model: { maxSessionTurns: 5 }, tools: { core: [] } }),
  ],
  ["another product's files", {}, { '.gemini/config.yaml': 'a: 1\n', '.gemini/styleguide.md': 'Be kind.\n' }],
])('passes: %s', async (_, base, head) => {
  expect(await reviewOf(base, head)).toMatchObject({ blocked: false, changes: [] });
});

test('a policy that does not load names its line and cause', async () => {
  const { blocked, findings } = await reviewOf(policy(), policy(allowsGit, rule('deny')));
  expect(blocked).toBe(true);
  expect(findings).toMatchObject([
    { rule: 'invalid-config', message: says('has no `priority`'), location: { line: 7 } },
  ]);
});
