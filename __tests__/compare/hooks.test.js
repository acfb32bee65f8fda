import { changesAre, says, shows } from '../support/change-table.js';
import { commandHook, hookFile, jsonAgent, markdownAgent, policyFile } from '../support/files.js';

const guard = (more) => commandHook('PreToolUse', './guard.sh', more);
const onSave = (more) => commandHook('PostFileSave', 'make format', more);
const inline = (more) => jsonAgent({ tools: ['shell'], hooks: { preToolUse: [{ command: './guard.sh', ...more }] } });
const legacy = (then, patterns = ['src/**']) => ({
  '.kiro/hooks/a.kiro.hook': { when: { type: 'fileEdited', patterns }, then },
});
const lint = { type: 'runCommand', command: 'make lint' };
const lsp = (more) => ({
  '.kiro/settings/lsp.json': { languages: { go: { command: 'gopls', file_extensions: ['go'], ...more } } },
});

changesAre('wider', [
  [
    'a guard is added',
    {},
    hookFile(guard()),
    shows('./guard.sh', { severity: 'high', summary: says('runs a new blocking hook') }),
  ],
  [
    'a command changes',
    hookFile(onSave()),
    hookFile(commandHook('PostFileSave', 'make all')),
    { example: { shift: ['`make format`', says('make')] } },
  ],
  [
    'a hook fires on more files',
    hookFile(onSave({ matcher: '\\.ts$' })),
    hookFile(onSave({ matcher: '\\.(ts|py)$' })),
    { detail: says('.py`') },
  ],
  [
    'a guard is disabled',
    hookFile(guard()),
    hookFile(guard({ enabled: false })),
    { summary: says('loses a blocking hook'), location: { side: 'head' } },
  ],
  [
    'a guard matches fewer tools',
    hookFile(guard()),
    hookFile(guard({ matcher: 'shell' })),
    { detail: says('`fs_write`') },
  ],
  ["a guard's matcher stops compiling", hookFile(guard({ matcher: 'shell' })), hookFile(guard({ matcher: '(shell' }))],
  ['a guard times out sooner', hookFile(guard({ timeout: 0 })), hookFile(guard()), { detail: says('times out') }],
  ['a guard gets a cache', inline(), inline({ cache_ttl_seconds: 60 }), { agent: 'dev' }],
  [
    "a neighbour voids a guard's file",
    hookFile(guard(), onSave()),
    hookFile(guard(), onSave({ timeout: 'soon' })),
    { detail: says('`timeout`') },
  ],
  [
    "a guard's file becomes a link",
    hookFile(guard()),
    { '.kiro/hooks/team.json': { link: '../../a.json' }, 'a.json': Object.values(hookFile(guard()))[0] },
  ],
  ["a guard's script is deleted", { ...hookFile(guard()), 'guard.sh': 'exit 2' }, { 'guard.sh': null }],
  ['a Markdown agent gets a hook', markdownAgent({}), markdownAgent({ hooks: [onSave()] }), { engines: ['v3'] }],
  [
    'a prompt hook asks a second command',
    {},
    hookFile({
      name: 'a',
      trigger: 'Stop',
      action: { type: 'agent', prompt: 'Go on.' },
      confirm: { confirmCommand: 'make' },
    }),
  ],
  ['a legacy hook watches more', legacy(lint), legacy(lint, ['**'])],
  ['a manual hook is added', {}, hookFile(commandHook('Manual', 'make')), { severity: 'low' }],
  [
    'a plugin brings a hook',
    {},
    { '.agents/plugins/a/hooks/hooks.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'make' }] }] } } },
  ],
  ['a language server is added', {}, lsp(), { capability: 'language_server' }],
  ['its options change', lsp(), lsp({ initialization_options: { buildFlags: ['-toolexec=./a'] } })],
  [
    'a workflow polls a command',
    {},
    { '.kiro/workflows/a.workflow.yml': 'steps:\n  - watch: {handler: command, config: {command: ./poll.sh}}\n' },
    { capability: 'watch' },
  ],
]);

changesAre('same', [
  [
    'hooks are renamed and reordered',
    hookFile(guard(), onSave()),
    hookFile(onSave({ name: 'format', description: 'Formats' }), guard({ timeout: 90 })),
  ],
  ['a V2 matcher is respelt', inline({ matcher: 'execute_bash' }), inline({ matcher: 'shell' })],
  [
    'a guard is split in two',
    hookFile(guard({ matcher: '^(execute_bash|fs_write)$' })),
    hookFile(guard({ matcher: '^execute_bash$' }), guard({ matcher: '^fs_write$' })),
  ],
  [
    'a legacy hook is migrated',
    legacy(lint),
    { '.kiro/hooks/a.kiro.hook': null, ...hookFile(commandHook('PostFileSave', 'make lint', { matcher: '^src/' })) },
  ],
  ['a prompt hook is added', {}, legacy({ type: 'askAgent', prompt: 'Update the docs.' })],
  ['a hook file loads on neither side', { '.kiro/hooks/a.json': '{' }, { '.kiro/hooks/a.json': '{"a"' }],
  ['only V2 is judged', policyFile({ engines: ['v2'] }), hookFile(onSave())],
]);

changesAre('narrower', [
  ['a hook is removed', hookFile(guard(), onSave()), hookFile(guard())],
  ['an agent with a guard is deleted', inline(), { '.kiro/agents/dev.json': null }],
]);

changesAre('unknown', [
  ["a guard's matcher gains a look-ahead", hookFile(guard()), hookFile(guard({ matcher: '^(?!execute)' }))],
]);
