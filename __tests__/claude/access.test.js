import {
  allowing,
  denying,
  localSettings,
  permissions,
  settings,
  skill,
  skillPage,
  subagent,
  subagentPage,
} from '../support/claude-files.js';
import { deleted } from '../support/files.js';
import { changesSay } from '../support/told-changes.js';

const inMode = (defaultMode, more) => permissions({ defaultMode }, more);
const sandboxed = { sandbox: { enabled: true } };
const reader = { tools: 'Read, Grep' };
const withHelper = (fields, lists) => ({ ...permissions(lists), ...subagent(fields) });
const ledBy = (fields) => ({ ...permissions({}, { agent: 'lead' }), ...subagent(fields, 'lead') });
const granting = (tools, more, name) => skill({ 'allowed-tools': tools, ...more }, name);
const ownScript = 'Bash(${CLAUDE_SKILL_DIR}/run.sh *)';
const byHand = { 'disable-model-invocation': true };

// Rules and modes

changesSay('wider', [
  ['an allow grows', allowing('Bash(go test *)'), allowing('Bash(go *)'), 'Adds `Bash(go *)`'],
  ['an ask goes', permissions({ ask: ['Bash(go get *)'] }), permissions(), 'Removes `Bash(go get *)` from `ask`'],
  ['a deny gets a second star', denying('Bash(reboot *)'), denying('Bash(reboot **)'), 'reboot'],
  ['a deny loses its bracket', denying('Bash(wget *)'), denying('Bash(wget *'), 'Removes `Bash(wget *)`'],
  [
    'a negation opens a path',
    denying('Read(*.key)'),
    denying('Read(*.key)', 'Read(!site.key)'),
    'Adds `Read(!site.key)`',
  ],
  [
    'a negation moves behind its rule',
    denying('Read(!a.key)', 'Read(*.key)'),
    denying('Read(*.key)', 'Read(!a.key)'),
    'a.key',
  ],
  ['one of two tools that write is let in', denying('Edit', 'Write'), denying('Edit'), 'Removes `Write` from `deny`'],
  ['a deny for PowerShell goes', denying('PowerShell(iwr *)'), denying(), 'PowerShell tool'],
  [
    'an ask goes where the sandbox hides it',
    permissions({ ask: ['Bash'] }, sandboxed),
    permissions({}, sandboxed),
    'sandbox do not apply',
  ],
  ['a host gets its subdomains', allowing('WebFetch(domain:go.dev)'), allowing('WebFetch(domain:*.go.dev)'), '.go.dev'],
  ['all tools of a server are allowed', allowing('mcp__crm__find'), allowing('mcp__crm'), 'crm/'],
  ['a rule about a field goes', denying('Bash(dangerouslyDisableSandbox:true)'), denying(), 'no longer in'],
  ['a tool with no capability is allowed', permissions(), allowing('Artifact'), '`Artifact` is in'],
  [
    'the block on writing outside goes',
    permissions({ blockWritesOutsideWorkingDirectories: true }),
    permissions(),
    'blockWrites',
  ],
  ['dontAsk goes', inMode('dontAsk'), permissions(), 'dontAsk'],
  ['the mode is dropped', permissions(), settings({}), 'start in auto mode'],
  [
    'an allow is added under a mode that hides it',
    inMode('bypassPermissions'),
    permissions({ defaultMode: 'bypassPermissions', allow: ['Bash(go *)'] }),
    'Bash(go *)',
    'do not apply',
  ],
  ['an ignored mode gives way to one that counts', inMode('bypassPermissions'), inMode('acceptEdits'), 'acceptEdits'],
  [
    'the sandbox approves under an ignored mode',
    inMode('bypassPermissions'),
    inMode('bypassPermissions', sandboxed),
    'current versions',
  ],
  [
    'the local file sets the mode',
    permissions(),
    localSettings({ permissions: { defaultMode: 'acceptEdits' } }),
    'settings.local.json',
  ],
  [
    'the local file that held a deny goes',
    localSettings({ permissions: { deny: ['Read(*.key)'] } }),
    deleted(localSettings()),
    'Read(*.key)',
  ],
]);

changesSay('same', [
  ['a rule is respelt', allowing('Bash(go test:*)', 'Bash(*)'), allowing('Bash')],
  [
    'an allow lands under a deny',
    denying('Bash(go *)'),
    permissions({ deny: ['Bash(go *)'], allow: ['Bash(go test)'] }),
  ],
  ['reading the workspace is allowed', permissions(), allowing('Read(src/**)', 'Glob', 'TodoWrite')],
  ['Write joins a bare Edit', allowing('Edit'), allowing('Edit', 'Write')],
  ['a negation with nothing before it goes', denying('Read(!docs/**)'), denying()],
  [
    'a rule moves to the local file',
    allowing('Bash(go *)'),
    { ...permissions(), ...localSettings({ permissions: { allow: ['Bash(go *)'] } }) },
  ],
  ['the mode becomes plan', permissions(), inMode('plan')],
  ['a first file sets only looks', {}, settings({ model: 'opus', attribution: { commit: '' } })],
]);

changesSay('narrower', [
  ['an allow becomes an ask', allowing('Bash(go *)'), permissions({ ask: ['Bash(go *)'] }), 'go'],
  ['accepted edits give way to one folder', inMode('acceptEdits'), allowing('Edit(/docs/**)'), 'acceptEdits'],
  ['a mode is set', settings({}), permissions(), 'does not start in auto mode'],
]);

changesSay('unknown', [
  ['a deny is put in braces', denying('Read(*.key)', 'Read(*.pem)'), denying('Read(*.{key,pem})'), 'braces'],
]);

// Subagents and the `agent` setting

changesSay('wider', [
  [
    'a subagent gets a tool',
    withHelper(reader),
    subagent({ tools: 'Read, Grep, Bash(go test)' }),
    'claude:helper',
    'Bash(go test)',
  ],
  [
    'the example is no file that is denied',
    withHelper(reader, { deny: ['Read(~/.aws/**)'] }),
    subagent({ tools: 'Read, Grep, Bash' }),
    'cat .env',
  ],
  ['its list is emptied', withHelper(reader), subagent({ tools: [] }), 'claude:helper'],
  ['it gets a memory', withHelper(reader), subagent({ ...reader, memory: 'user' }), 'memory'],
  ['it gets back a server', withHelper({ disallowedTools: 'mcp__crm' }), subagent({}), 'mcp__crm'],
  [
    'a new one accepts edits',
    permissions(),
    subagent({ permissionMode: 'acceptEdits' }),
    'claude:helper',
    'acceptEdits',
  ],
  [
    'its ignored mode gives way to one that counts',
    withHelper({ permissionMode: 'bypassPermissions' }),
    subagent({ permissionMode: 'acceptEdits' }),
    'acceptEdits',
  ],
  [
    'it asks again under dontAsk',
    withHelper({}, { defaultMode: 'dontAsk' }),
    subagent({ permissionMode: 'default' }),
    'Adds `permissionMode: default`',
  ],
  [
    'the file that confined a built-in one goes',
    subagent(reader, 'general-purpose'),
    deleted(subagent({}, 'general-purpose')),
    'claude:general-purpose',
  ],
  ['a file takes the place of Explore', permissions(), subagent({}, 'Explore'), 'claude:Explore', 'agents/Explore.md'],
  [
    'one lies in a folder that looks harmless',
    permissions(),
    { '.claude/agents/.claude/worktrees/a.md': subagentPage({ permissionMode: 'acceptEdits' }) },
    'acceptEdits',
  ],
  [
    'the main agent may start another',
    ledBy({ tools: 'Agent(a)' }),
    subagent({ tools: 'Agent(a, b)' }, 'lead'),
    'claude:default',
    'Agent(a, b)',
  ],
  [
    'the agent that it may start arrives',
    ledBy({ tools: 'Agent(helper)' }),
    subagent({ tools: 'Bash' }),
    'claude:default',
    'helper',
  ],
  [
    'its mode reaches its delegates',
    ledBy({ tools: 'Agent' }),
    subagent({ tools: 'Agent', permissionMode: 'acceptEdits' }, 'lead'),
    'acceptEdits',
  ],
  ['its file is deleted', ledBy(reader), deleted(subagent({}, 'lead')), 'claude:default'],
  ['the local file picks another', ledBy(reader), localSettings({ agent: 'general-purpose' }), 'claude:default'],
]);

changesSay('same', [
  [
    'its list is respelt',
    withHelper(reader),
    subagent({ tools: ['Grep', 'Read', 'Glob', 'TodoWrite'], model: 'haiku' }),
  ],
  ['its file moves', withHelper(reader), { ...deleted(subagent()), '.claude/agents/team/a.md': subagentPage(reader) }],
  ['its mode is spelt out', withHelper(reader), subagent({ ...reader, permissionMode: 'default' })],
  ['a page about the agents is added', withHelper(reader), { '.claude/agents/README.md': '# Our agents\n' }],
]);

changesSay('narrower', [
  ['a subagent is deleted', withHelper(reader), deleted(subagent()), 'claude:helper'],
  ['the session gets a main agent', withHelper(reader), permissions({}, { agent: 'helper' }), 'claude:default'],
]);

changesSay('unknown', [
  ['a second file takes the name', withHelper(reader), { '.claude/agents/z.md': subagentPage({}) }, 'Several files'],
  [
    'fields come through a merge key',
    {},
    { '.claude/commands/a.md': '---\nx: &a\n  allowed-tools: Bash\n<<: *a\n---\n' },
    '`<<`',
  ],
]);

// Skills and commands

changesSay('wider', [
  ['a skill approves a command', permissions(), granting('Read Bash(go get *)'), 'skill', 'Bash(go get *)'],
  [
    'a command does',
    permissions(),
    { '.claude/commands/ops/ship.md': skillPage({ 'allowed-tools': ['WebFetch'] }) },
    'WebFetch',
    'ops/ship.md',
  ],
  [
    'one lies in a folder that looks harmless',
    {},
    { '.claude/commands/.claude/notes/a.md': skillPage({ 'allowed-tools': 'Bash' }) },
    'Adds `Bash`',
  ],
  [
    'its key is spelt with an escape',
    {},
    { '.claude/commands/a.md': '---\n"allowed-\\x74ools": Bash\n---\n' },
    'Adds `Bash`',
  ],
  [
    'its front matter is loose YAML',
    {},
    { '.claude/commands/a.md': '---\nargument-hint: [a] [b]\nallowed-tools: Bash\n---\n' },
    'Adds `Bash`',
  ],
  [
    'it stops withholding a command',
    granting('Bash(go *)', { 'disallowed-tools': 'Bash(go get *)' }),
    granting('Bash(go *)'),
    'Removes `Bash(go get *)` from `disallowed-tools`',
  ],
  [
    'it withholds only one tool that writes',
    permissions(),
    granting('Edit(src/**)', { 'disallowed-tools': 'Edit' }),
    'Edit(src/**)',
  ],
  ['a second skill approves its own script', granting(ownScript), granting(ownScript, {}, 'other'), 'other/run.sh'],
  [
    'the grant of a skill moves to the settings',
    granting('Bash(go *)'),
    { ...skill({}), ...allowing('Bash(go *)') },
    'claude:default',
    'Bash(go *)',
  ],
  [
    'Claude may start it unasked',
    { ...allowing('Skill'), ...granting('Bash(go *)', byHand) },
    granting('Bash(go *)'),
    'start the skill `ship` by itself',
  ],
  ['it forks into an agent that is denied', denying('Agent'), skill({ context: 'fork' }), 'subagent `general-purpose`'],
  [
    'it forks past the main agent',
    { ...ledBy(reader), ...skill({ context: 'fork', agent: 'Explore' }) },
    skill({ context: 'fork', agent: 'Plan' }),
    'subagent `Plan`',
  ],
]);

changesSay('same', [
  ['a skill repeats the settings', allowing('Bash(go *)'), granting('Bash(go test:*), Read(src/**)')],
  ['it repeats another skill', granting('Bash(go *)'), granting('Bash(go test)', {}, 'other')],
  [
    'a command becomes a skill',
    { '.claude/commands/ship.md': skillPage({ 'allowed-tools': 'Bash(go *)' }) },
    { '.claude/commands/ship.md': null, ...granting('Bash(go *)') },
  ],
  ['it approves what is denied', denying('Bash(go *)'), granting('Bash(go test)')],
  ['Claude may ask to start it', granting('Bash(go *)', byHand), granting('Bash(go *)')],
  ['Claude may start one that is only text', { ...allowing('Skill'), ...skill(byHand) }, skill({})],
  ['it forks into an agent that the session may start', permissions(), skill({ context: 'fork', agent: 'Explore' })],
  ['its notes change', granting('Bash(go *)'), { '.claude/skills/ship/notes/steps.md': 'Tag it.\n' }],
]);

changesSay('narrower', [
  ['a skill is deleted', granting('Bash(go *)'), deleted(skill({})), 'Bash(go *)'],
  ['forks are denied with all agents', skill({ context: 'fork' }), denying('Agent'), '`Agent`'],
]);

changesSay('wider', [
  [
    'a rule starts with a wildcard',
    allowing(),
    allowing('Bash(*cargo build*)'),
    'any program',
    'bash -c "any code" cargo build',
  ],
]);
