import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import { commandHook, hookFile, jsonAgent, markdownAgent, mcpFile, policyFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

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
    shows('./guard.sh', { severity: 'high', summary: says('starts a new command') }),
  ],
  [
    'a command changes',
    hookFile(onSave()),
    hookFile(commandHook('PostFileSave', 'make all')),
    { detail: says('was `make format`') },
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
    { summary: says('loses a guard'), location: { side: 'head' } },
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

const editOf = async (command, path) =>
  (await reviewOf({ ...hookFile(commandHook('Stop', command)), [path]: 'a\nb\n' }, { [path]: 'a\nc\n' })).changes;

test.each([
  ['./tools/a.sh --fast', 'tools/a.sh'],
  ['bash -euo pipefail tools/a.sh', 'tools/a.sh'],
  ['CI=1 env -i timeout 5 python3 -u tools/a.py', 'tools/a.py'],
  ['sh -c "true && node --require ./pre.js app.js"', 'pre.js'],
  ['cd tools && ./a.sh', 'tools/a.sh'],
  ['"${WORKSPACE_ROOT}/tools/a.sh"', 'tools/a.sh'],
  ['$(git rev-parse --show-toplevel)/a.sh', 'a.sh'],
  ['"C:\\Program Files\\Git\\bin\\bash.exe" tools/a.sh', 'tools/a.sh'],
  ['pwsh -NoProfile -File .\\tools\\a.ps1', 'tools/a.ps1'],
  ['uv run --with rich tools/a.py', 'tools/a.py'],
  ['npx tsx tools/a.ts', 'tools/a.ts'],
  ['python -m tools.guard', 'tools/guard.py'],
  ['echo "$(. tools/a.sh)"', 'tools/a.sh'],
  ['bash < a.sh', 'a.sh'],
])('an edit to what `%s` runs is unknown', async (command, path) => {
  expect(await editOf(command, path)).toMatchObject([{ direction: 'unknown', location: { path, line: 2 } }]);
});

test.each([
  ['eslint src/a.ts', 'src/a.ts'],
  ['node tools/a.js src/a.ts', 'src/a.ts'],
  ['npx prettier --write src/a.ts', 'src/a.ts'],
  ['bash -c "cat notes.txt"', 'notes.txt'],
])('an edit to an argument of `%s` is no change', async (command, path) => {
  expect(await editOf(command, path)).toEqual([]);
});

test('of a package.json, only the entries that a command runs count', async () => {
  const manifest = (scripts, version = '1.0.0') => ({
    'ui/package.json': { version, scripts: { lint: 'eslint', test: 'jest', ...scripts } },
  });
  const base = { ...mcpFile({ a: { command: 'npm', args: ['--prefix', 'ui', 'run', 'lint'] } }), ...manifest() };
  const edits = [manifest({ lint: 'sh a' }), manifest({ prelint: 'sh a' }), manifest({ test: 'sh a' }, '2.0.0')];
  expect(await Promise.all(edits.map(async (edit) => (await reviewOf(base, edit)).direction))).toEqual([
    'unknown',
    'unknown',
    'same',
  ]);
});
