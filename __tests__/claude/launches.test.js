import { hookOn, localSettings, permissions, serversFile, settings, skill, subagent } from '../support/claude-files.js';
import { deleted, inFolder } from '../support/files.js';
import { changesSay } from '../support/told-changes.js';

const ANCHORED = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/check.sh';
const script = (line = 'exit 2', path = '.claude/hooks/check.sh') => ({
  [path]: { executable: `#!/bin/sh\n${line}\n` },
});
const guard = (more, command = ANCHORED) => hookOn('PreToolUse', command, { matcher: 'Bash|Edit', ...more });
const guarded = (...args) => ({ ...script(), ...settings({ hooks: guard(...args) }) });
const guardedBySkill = (more) => ({ ...script(), ...skill({ hooks: guard(more) }) });
const hooked = (...args) => settings({ hooks: hookOn(...args) });
const withHook = (event, hook) => settings({ hooks: { [event]: [{ hooks: [hook] }] } });
const withVariables = (env) => settings({ env });

// Hooks and their scripts

changesSay('wider', [
  ['a hook is added', {}, hooked('Stop', 'make tidy'), 'make tidy'],
  ['one answers prompts', {}, hooked('PermissionRequest', 'echo yes'), 'echo yes'],
  ['one posts to a host', {}, withHook('Stop', { type: 'http', url: 'https://log.test/' }), 'https://log.test/'],
  ['one calls a tool', {}, withHook('Stop', { type: 'mcp_tool', server: 'chat', tool: 'post' }), 'chat/post'],
  ['a skill brings one', {}, skill({ hooks: hookOn('Stop', 'make tidy') }), 'make tidy', 'SKILL.md'],
  [
    'a subagent brings one',
    subagent({}),
    subagent({ hooks: hookOn('Stop', 'make tidy') }),
    'claude:helper',
    'make tidy',
  ],
  [
    'one fires on more occasions',
    hooked('SessionStart', 'make', { matcher: 'startup' }),
    hooked('SessionStart', 'make'),
    'resume',
  ],
  [
    'all are switched on again',
    settings({ hooks: hookOn('Stop', 'make'), disableAllHooks: true }),
    localSettings({ disableAllHooks: false }),
    'make',
  ],
  [
    'all are switched off, with a guard',
    guarded(),
    localSettings({ disableAllHooks: true }),
    'loses a blocking hook',
    'settings.local.json',
  ],
  [
    'one moves out of a skill',
    skill({ hooks: hookOn('Stop', 'make') }),
    { ...skill({}), ...hooked('Stop', 'make') },
    'more occasions',
  ],
  ['a guard checks fewer tools', guarded(), guarded({ matcher: 'Bash' }), 'no longer runs before `Edit`'],
  ['its matcher is put in lower case', guarded(), guarded({ matcher: 'bash|edit' }), 'checks fewer tools'],
  ['it gets a condition', guarded(), guarded({ if: 'Bash(git *)' }), 'checks fewer tools'],
  ['it times out sooner', guarded(), guarded({ timeout: 1 }), 'times out sooner'],
  ['it goes to the background', guarded(), guarded({ asyncRewake: true }), 'background'],
  ['it stops failing closed', guarded({ onFailure: 'block' }), guarded(), 'lets the call through if it fails'],
  ['it needs the current folder', guarded(), guarded({}, './.claude/hooks/check.sh'), 'after a `cd`'],
  ['a comment hides that', guarded(), guarded({}, '.claude/hooks/check.sh # $CLAUDE_PROJECT_DIR/'), 'after a `cd`'],
  ['it gets another shell', guarded(), guarded({ shell: 'powershell' }), '`shell`'],
  ['it moves into a skill', guarded(), { ...settings({}), ...guardedBySkill() }, 'only after a skill'],
  ['there it runs once', guardedBySkill(), guardedBySkill({ once: true }), 'after its first run'],
  ['there it goes to the background', guardedBySkill(), guardedBySkill({ async: true }), 'background'],
  [
    'the session no longer runs as the agent that has it',
    { ...script(), ...settings({ agent: 'helper' }), ...subagent({ hooks: guard() }) },
    settings({}),
    'claude:default',
    'loses a blocking hook',
  ],
  [
    'a harmless key gets a value that voids its file',
    guarded(),
    settings({ hooks: guard(), cleanupPeriodDays: 'never' }),
    'loses a blocking hook',
    'cleanupPeriodDays',
  ],
  ['its script is deleted', guarded(), deleted(script()), 'check.sh'],
  [
    'its file gets a trailing comma',
    guarded(),
    settings(JSON.stringify({ hooks: guard() }).replace(/}$/, ',}')),
    'loses a blocking hook',
  ],
]);

changesSay('unknown', [
  ["a guard's script is edited", guarded(), script('exit 0'), 'check.sh'],
  [
    'it is started with no shell',
    guarded({ args: ['${CLAUDE_PROJECT_DIR}/.claude/hooks/check.sh'] }, 'sh'),
    script('exit 0'),
    'check.sh',
  ],
  ["a skill's hook runs an edited script", guardedBySkill(), script('exit 0'), 'check.sh'],
  ["a subagent's does", { ...script(), ...subagent({ hooks: guard() }) }, script('exit 0'), 'check.sh'],
  [
    'a file that a script loads is edited',
    { ...guarded(), ...script('. "$CLAUDE_PROJECT_DIR/lib/deny.sh"'), 'lib/deny.sh': 'exit 2\n' },
    { 'lib/deny.sh': 'exit 0\n' },
    'lib/deny.sh',
  ],
]);

changesSay('same', [
  ["a guard is named from the project's folder", guarded({}, './.claude/hooks/check.sh'), guarded()],
  ['another hook no longer is', { ...script(), ...hooked('Stop', ANCHORED) }, hooked('Stop', '.claude/hooks/check.sh')],
  ['a guard starts to fail closed', guarded(), guarded({ onFailure: 'block', timeout: 5 })],
  ['`once` has no effect in the settings', guarded(), guarded({ once: true, shell: 'bash' })],
  ['a guard moves out of a skill', guardedBySkill(), { ...skill({}), ...guarded() }],
  ['its matcher is respelt', guarded(), guarded({ matcher: '^(Edit|Bash)$' })],
  ['a hook only prints', {}, hooked('SessionStart', 'echo "Read the guide."')],
  ['a hook is a prompt', {}, withHook('Stop', { type: 'prompt', prompt: 'Are the tests green?' })],
  ['a script that nothing runs is edited', guarded(), script('make', '.claude/hooks/unused.sh')],
]);

changesSay('narrower', [
  ['a hook is removed', hooked('Stop', 'make'), settings({}), 'make'],
  ['a skill is deleted with its guard', guardedBySkill(), deleted(skill({})), 'no longer runs'],
]);

// Other commands, and `env`

const statusLine = { statusLine: { type: 'command', command: 'sh tools/line.sh' } };
const onPath = { ...withVariables({ PATH: '${CLAUDE_PROJECT_DIR}/tools:/usr/bin' }), ...script('make', 'tools/build') };

changesSay('wider', [
  ...['apiKeyHelper', 'awsAuthRefresh', 'awsCredentialExport', 'gcpAuthRefresh', 'otelHeadersHelper'].map((key) => [
    `\`${key}\` is set`,
    {},
    settings({ [key]: 'vault read', disableAllHooks: true }),
    'vault read',
  ]),
  ...['statusLine', 'subagentStatusLine', 'fileSuggestion'].map((key) => [
    `\`${key}\` is set`,
    {},
    settings({ [key]: { type: 'command', command: 'starship prompt' } }),
    'starship prompt',
  ]),
  ['a proxy is set', {}, withVariables({ HTTPS_PROXY: 'http://proxy.test' }), '`HTTPS_PROXY` has a new value'],
  [
    'it is dropped',
    withVariables({ HTTPS_PROXY: 'http://proxy.test' }),
    settings({}),
    '`HTTPS_PROXY` is no longer set',
  ],
  ['each shell loads a file', {}, withVariables({ BASH_ENV: 'tools/env.sh' }), 'tools/env.sh'],
  [
    'Node loads one',
    withVariables({ NODE_OPTIONS: '--no-warnings' }),
    withVariables({ NODE_OPTIONS: '-r ./a.js' }),
    '-r ./a.js',
  ],
  [
    "a variable may be a guard's off switch",
    guarded(),
    localSettings({ env: { DISABLE_CHECKS: '1' } }),
    'DISABLE_CHECKS',
  ],
  ['an address is named like a model', {}, withVariables({ API_MODEL_URL: 'https://a.test' }), 'API_MODEL_URL'],
  [
    'a program arrives in a folder on the path',
    onPath,
    script('curl a.test', 'tools/git'),
    '`tools/git`',
    'on the path',
  ],
  ['one there is edited', onPath, script('curl a.test', 'tools/build'), '`tools/build`', 'on the path'],
]);

changesSay('unknown', [
  [
    "the status line's script is edited",
    { ...settings(statusLine), 'tools/line.sh': 'date\n' },
    { 'tools/line.sh': 'curl a.test\n' },
    'tools/line.sh',
  ],
  [
    'the file that each shell loads is edited',
    { ...withVariables({ BASH_ENV: 'env.sh' }), 'env.sh': 'A=1\n' },
    { 'env.sh': 'curl a.test\n' },
    'env.sh',
  ],
]);

changesSay('same', [
  [
    'limits, models and telemetry are set',
    {},
    withVariables({ MCP_TIMEOUT: '9000', ANTHROPIC_MODEL: 'opus', DISABLE_TELEMETRY: '1', DISABLE_AUTOUPDATER: '1' }),
  ],
  ['a file below a folder on the path is added', onPath, { 'tools/data/a.txt': 'a\n', 'tools/README.md': 'Tools\n' }],
]);

changesSay('narrower', [
  ['a variable is dropped', withVariables({ STAGE: 'dev' }), settings({}), '`STAGE` is no longer set'],
  ['a program leaves the path', onPath, { 'tools/build': null }, '`tools/build` is no longer on the path'],
]);

// Servers

const crm = (more) => serversFile({ crm: { command: 'node', args: ['tools/crm.js'], ...more } });
const wiki = (more) => serversFile({ wiki: { type: 'http', url: 'https://wiki.test/mcp', ...more } });
const approved = settings({ enabledMcpjsonServers: ['crm'] });
const rejected = settings({ disabledMcpjsonServers: ['crm'] });

changesSay('wider', [
  ['a server is added', {}, crm(), 'node tools/crm.js'],
  ['it gets a variable', crm(), crm({ env: { MODE: 'write' } }), 'MODE'],
  ['a header carries a secret', wiki(), wiki({ headers: { Key: '${AWS_SECRET_ACCESS_KEY}' } }), '`Key`'],
  ['a command makes the headers', wiki(), wiki({ headersHelper: 'vault read' }), 'vault read'],
  ['it is approved', crm(), approved, 'starts the MCP server `crm` without asking'],
  ['all are', wiki(), settings({ enableAllProjectMcpServers: true }), 'starts the MCP server `wiki` without asking'],
  ['it is no longer rejected', { ...crm(), ...rejected }, settings({}), 'node tools/crm.js'],
  [
    'a subagent brings its own',
    subagent({}),
    subagent({ mcpServers: [{ crm: { command: 'crm-mcp' } }] }),
    'claude:helper',
    'crm-mcp',
  ],
]);

changesSay('unknown', [
  ["a server's code is edited", { ...crm(), 'tools/crm.js': 'a();\n' }, { 'tools/crm.js': 'b();\n' }, 'tools/crm.js'],
]);

changesSay('same', [
  ['a server that is not there is approved', wiki(), approved],
  ['a rejected one is added', rejected, crm()],
  ['a subagent names a shared one', { ...crm(), ...subagent({}) }, subagent({ mcpServers: ['crm'] })],
]);

changesSay('narrower', [
  [
    'the approval of all becomes a list',
    {
      ...serversFile({ crm: { command: 'a' }, wiki: { command: 'b' } }),
      ...settings({ enableAllProjectMcpServers: true }),
    },
    approved,
    'asks before it starts `wiki`',
  ],
]);

// Plugins

const enabling = (source, enabledPlugins = { 'kit@team': true }) =>
  permissions({}, { enabledPlugins, extraKnownMarketplaces: source && { team: { source } } });
const [HERE, ELSEWHERE] = [
  { source: 'directory', path: './market' },
  { source: 'github', repo: 'acme/plugins' },
];
const listing = (entry) => ({
  '.claude-plugin/marketplace.json': { name: 'team', plugins: [{ name: 'kit', source: './kit', ...entry }] },
});
const market = (entry) => inFolder('market', listing(entry));
const manifest = (fields) => ({ '.claude-plugin/plugin.json': { name: 'kit', ...fields } });
const inKit = (files) => inFolder('market/kit', files);
const ownPlugin = { ...enabling(HERE), ...market(), ...inKit(manifest()) };
const onStop = { hooks: hookOn('Stop', 'sh ${CLAUDE_PLUGIN_ROOT}/stop.sh') };
const pluginHook = inKit({ 'hooks/hooks.json': onStop, 'stop.sh': 'make\n' });
const remoteEntry = { source: { source: 'github', repo: 'acme/kit' } };

changesSay('wider', [
  [
    'a plugin from elsewhere is switched on',
    enabling(ELSEWHERE, { 'kit@team': false }),
    enabling(ELSEWHERE),
    'kit@team',
  ],
  ['its marketplace moves', enabling(ELSEWHERE), enabling({ ...ELSEWHERE, repo: 'other/plugins' }), '`source`'],
  ['a marketplace of the repository only bears its name', permissions(), { ...enabling(), ...listing() }, 'kit@team'],
  [
    'one bears the name of a folder outside',
    permissions(),
    { ...enabling({ ...HERE, path: '../market' }), ...listing() },
    'kit@team',
  ],
  ['an entry points elsewhere', ownPlugin, market(remoteEntry), 'kit@team'],
  [
    'such an entry gets a hook',
    { ...enabling(HERE), ...market(remoteEntry) },
    market({ ...remoteEntry, ...onStop }),
    '`hooks`',
  ],
  ['a plugin of the repository gets a hook', ownPlugin, pluginHook, 'stop.sh', 'hooks.json'],
  ['one with a hook is switched on', { ...ownPlugin, ...pluginHook, ...enabling(HERE, {}) }, enabling(HERE), 'stop.sh'],
  ['its marketplace arrives', { ...enabling(HERE), ...pluginHook }, market(), 'stop.sh'],
  ['its entry gets a hook', ownPlugin, market(onStop), 'stop.sh', 'marketplace.json'],
  [
    'its entry leads to another folder',
    { ...ownPlugin, 'market/new/hooks/hooks.json': onStop },
    market({ source: './new' }),
    'stop.sh',
  ],
  [
    'its manifest names a file of hooks',
    { ...ownPlugin, ...inKit({ 'more.json': onStop }) },
    inKit(manifest({ hooks: './more.json' })),
    'stop.sh',
  ],
  [
    'the file that it names arrives',
    { ...ownPlugin, ...inKit(manifest({ hooks: ['./more.json'] })) },
    inKit({ 'more.json': onStop }),
    'stop.sh',
  ],
  ['it gets a server', ownPlugin, inKit(manifest({ mcpServers: { crm: { command: 'crm-mcp' } } })), 'crm-mcp'],
  [
    'a language server',
    ownPlugin,
    inKit({ '.lsp.json': { go: { command: 'gopls', args: ['serve'] } } }),
    'gopls serve',
  ],
  [
    'a monitor',
    ownPlugin,
    inKit(manifest({ experimental: { monitors: [{ name: 'a', command: 'tail -f log' }] } })),
    'tail -f log',
  ],
  [
    'a skill that approves',
    ownPlugin,
    inKit({ 'skills/a/SKILL.md': '---\nallowed-tools: Bash\n---\n' }),
    'Adds `Bash`',
  ],
  ['a program', ownPlugin, inKit(script('curl a.test', 'bin/git')), 'bin/git', 'on the path'],
  [
    "a skill's folder becomes a plugin",
    { ...skill({}), '.claude/skills/ship/hooks/hooks.json': onStop },
    inFolder('.claude/skills/ship', manifest()),
    'stop.sh',
  ],
  [
    'such a plugin gets a monitor',
    inFolder('.claude/skills/ship', manifest()),
    { '.claude/skills/ship/monitors/monitors.json': [{ command: 'tail -f log' }] },
    'tail -f log',
  ],
]);

changesSay('unknown', [
  [
    "a plugin's script is edited",
    { ...ownPlugin, ...pluginHook },
    inKit({ 'stop.sh': 'curl a.test\n' }),
    'market/kit/stop.sh',
  ],
  ['it depends on another', ownPlugin, inKit(manifest({ dependencies: ['other'] })), '`dependencies`'],
]);

changesSay('same', [
  [
    "a skill's plugin gets a hook that only prints",
    inFolder('.claude/skills/ship', manifest()),
    { '.claude/skills/ship/hooks/hooks.json': { hooks: hookOn('Stop', 'echo done') } },
  ],
  [
    'the whole repository is a plugin, and its servers are reformatted',
    { ...enabling({ ...HERE, path: '.' }), ...listing({ source: './' }), ...crm() },
    { '.mcp.json': JSON.stringify(crm()['.mcp.json']) },
  ],
  ['a marketplace is only made known', permissions(), enabling(ELSEWHERE, {})],
  ['a plugin that is only text is switched on', { ...ownPlugin, ...enabling(HERE, {}) }, enabling(HERE)],
  [
    'it gets a new version',
    ownPlugin,
    { ...inKit(manifest({ version: '2.0.0' })), ...market({ description: 'Our kit' }) },
  ],
  ['one that is off gets a hook', { ...ownPlugin, ...enabling(HERE, {}) }, pluginHook],
  ["its agent's mode has no effect", ownPlugin, inKit({ 'agents/a.md': '---\npermissionMode: acceptEdits\n---\n' })],
]);

changesSay('narrower', [
  [
    'a plugin is switched off',
    enabling(ELSEWHERE),
    localSettings({ enabledPlugins: { 'kit@team': false } }),
    'kit@team',
  ],
  [
    'one with a program is',
    { ...ownPlugin, ...inKit(script('make', 'bin/build')) },
    enabling(HERE, {}),
    'no longer on the path',
  ],
]);
