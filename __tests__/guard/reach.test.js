// What a call can reach: the files below a folder, and what a command line starts and redirects.
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { mkdirSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { scanWorkspace } from '../../src/hosts/guard/config-scan.js';
import { diskOf } from '../../src/hosts/guard/places.js';
import { whereaboutsOf } from '../../src/hosts/guard/whereabouts.js';
import { Store } from '../../src/patterns/store.js';
import { declaresTrial } from '../../src/policy/trial.js';
import { refusalText } from '../../src/report/refusals.js';
import { actionsOf } from '../../src/tools/guard/call-actions.js';
import { CallJudge } from '../../src/tools/guard/judge.js';
import { LineEffects } from '../../src/tools/guard/line-effects.js';
import { plainEffects } from '../../src/tools/guard/plain-line.js';
import { kiroRuntime } from '../../src/vendors/kiro/guard/runtime.js';
import { allow } from '../support/files.js';
import { scratchFolder } from '../support/git-repo.js';

function folderWith(files) {
  const folder = realpathSync(scratchFolder());
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

const NAMES = 'src/a.ts src/lib/b.ts src/i/x.ts secrets/key api/.env api/a.ts web/.env infra/main.tf docs/a.md';
const workspace = folderWith({
  ...Object.fromEntries(NAMES.split(' ').map((name) => [name, ''])),
  'web/.kiroignore': '.env',
});
symlinkSync('../secrets', path.join(workspace, 'docs/link'));

async function objectionTo({ ceiling, deny = [] }, tool, input, start = workspace) {
  const call = { engine: 'v3', tool, input };
  const [store, disk] = [new Store(), diskOf({ workspace, start, home: '/home/ada', named: start })];
  const around = { disk, environment: { NODE_OPTIONS: '' } };
  const actions = await Promise.all(
    kiroRuntime.requestsOf(call, []).map((request) => actionsOf(request, around, store)),
  );
  const rules = { roles: [{ name: 'dev', agents: ['*'], ceiling }], guard: { deny, arguments: [] }, untouchable: [] };
  return new CallJudge(store, rules, { agent: 'dev' }).objectionTo(call, actions.flat());
}

const only = (match, exclude) => ({ ceiling: [allow('filesystem', [match], exclude)] });
const not = (match) => ({ deny: [{ capability: 'filesystem', match: [match] }] });
const grep = (includePattern, more) => ['grep_search', { query: 'x', includePattern, ...more }];
const move = (sourcePath, destinationPath) => ['smart_relocate', { sourcePath, destinationPath }];
const remove = (targetFile) => ['delete_file', { targetFile }];

test.each([
  [only('src/**'), ['grep', { path: 'src' }], undefined],
  [only('src/**'), ['grep', {}], 'ceiling'],
  [only('src/*'), ['grep', { path: 'src' }], 'ceiling'],
  [only('src/**'), ['list_directory', { path: 'src' }], undefined],
  [only('src/**'), ['list_directory', { path: '.' }], 'ceiling'],
  [only('src/**'), ['read', { operations: [{ mode: 'Directory', path: 'src' }] }], undefined],
  [only('src/**'), grep('src'), undefined],
  [only('src/**'), grep('{src,docs}/**'), 'ceiling'],
  [only('src/**'), grep('src/*/../../**'), 'ceiling'],
  [only('src/**'), grep('src/app/[...slug]/page.tsx'), undefined],
  [only('src/**'), grep('src/app/\\[id\\]/*.{ts,tsx}'), undefined],
  [only('src/**/*.ts'), ['grep', { path: 'src', include: '*.ts' }], undefined],
  [only('src/**/*.ts'), ['grep', { path: 'src' }], 'ceiling'],
  [only('./**', ['**/.env']), grep('src/**'), undefined],
  [only('./**', ['**/.env']), grep('api/**'), 'ceiling'],
  [not('secrets/**'), ['grep', { path: 'secrets' }], 'deny'],
  [not('secrets/**'), ['list_directory', { path: 'secrets' }], 'deny'],
  [not('secrets/**'), ['list_directory', { path: '.' }], undefined],
  [not('secrets/**'), ['knowledge', { command: 'add', value: 'secrets' }], 'deny'],
  [not('secrets/**'), grep('docs/link/*'), 'deny'],
  [not('secrets/**'), grep('sec*/**'), 'deny'],
  [not('secrets/**'), grep('src/**, secrets/**'), 'deny'],
  [not('secrets/**'), grep('@(secrets)/**'), 'deny'],
  [not('secrets/**'), grep('/secrets/**'), 'deny'],
  [not('secrets/**'), grep('/src/**'), undefined],
  [not('secrets/**'), grep(null), 'deny'],
  [not('secrets/**'), grep(null, { excludePattern: 'secrets/**' }), undefined],
  [not('secrets/**'), grep('**/*.ts'), undefined],
  [not('**/.env'), grep('src/.env'), 'deny'],
  [not('**/.env'), grep('.en[v]'), 'deny'],
  [not('**/.env'), grep('.env.example'), undefined],
  [not('**/.env'), grep('api/**'), 'deny'],
  [not('**/.env'), grep('web/**'), undefined],
  [not('**/.env'), ['grep', { path: 'web' }], 'deny'],
  [not('**/.env'), ['glob', { pattern: 'api/**' }], undefined],
  [not('**/.env'), remove('web'), 'deny'],
  [not('**/.env'), remove('src'), undefined],
  [not('infra/**'), remove('infra'), 'deny'],
  [not('infra/**'), move('infra', 'old'), 'deny'],
  [not('prod/**'), move('docs', 'prod'), 'deny'],
  [not('prod/*.tf'), move('infra', 'prod'), 'deny'],
  [not('prod/*.tf'), move('docs', 'prod'), undefined],
  [only('src/**'), move('src/lib', 'src/util'), undefined],
  [only('src/*'), remove('src/lib'), 'ceiling'],
  [only('src/*.ts'), move('src/a.ts', 'src/c.ts'), undefined],
  [only('src/*.ts'), remove('src/gone.ts'), undefined],
])('under %j, %j gives %s', async (rules, call, kind) => {
  expect((await objectionTo(rules, ...call))?.kind).toBe(kind);
});

test('a refusal names the file that is reached', async () => {
  expect(refusalText(await objectionTo(not('**/.env'), ...grep('api/**')), 'Kiro')).toContain(
    'which reaches `api/.env`',
  );
});

describe('a command line', () => {
  const commands = ['git status', 'cd *', 'cat *', 'echo *', 'exit', 'find *', 'bash *', 'sh -c "make all"'];
  const ceiling = [allow('shell', commands), allow('fs_write', ['src/**'], ['src/i/**'])];
  const judged = (command) => objectionTo({ ceiling }, 'execute_bash', { command });

  test.each([
    ['git  status', undefined],
    ['git \\\n  status', undefined],
    ['git "status  "', 'ceiling'],
    ['cd src && echo a > b.ts', undefined],
    ['cd src; echo a > b.ts', undefined],
    ['cd src/new; echo a > b.ts', 'ceiling'],
    ['cd src/new || exit; echo a > b.ts', undefined],
    ['cd src/new || echo a > b.ts', 'ceiling'],
    ['cd docs && echo a > src/b.ts', 'ceiling'],
    ['(cd docs); echo a > src/b.ts', undefined],
    ['(cd src); echo a > b.ts', 'ceiling'],
    ['cd src | echo a > b.ts', 'ceiling'],
    ['cd src & echo a > b.ts', 'ceiling'],
    ['echo a > src/b.ts && cd docs', undefined],
    ['if echo; then cd docs; fi; echo a > src/b.ts', 'ceiling'],
    ['for n in 1 2; do echo a > src/b.ts; cd ..; done', 'unreadable'],
    ['cd $DIR && echo a > src/b.ts', 'unreadable'],
    ['cd - && echo a > src/b.ts', 'unreadable'],
    ['echo a > src/app/[id]/page.tsx', undefined],
    ['cd src/app/[id] && echo a > page.tsx', undefined],
    ['cd src/[id] && echo a > x.ts', 'ceiling'],
    ['echo a > src/[id]/x.ts', 'ceiling'],
    ['echo a > "src/[id]/x.ts"', undefined],
    ["echo a > 'src/$postId.tsx'", undefined],
    ['echo a > "src/$postId.tsx"', 'unreadable'],
    ['echo a > src/{a,../b}', 'unreadable'],
    ['bash -c "echo a > src/b.ts"', undefined],
    ['bash -c "echo a > b.ts"', 'ceiling'],
    ['bash -c "echo a > \'src/$X\'"', 'unreadable'],
    ['cd docs && bash -c "echo a > src/b.ts"', 'ceiling'],
    ['bash -c "git push"', 'ceiling'],
    ['bash <<EOF\ngit push\nEOF', 'ceiling'],
    ['sh -c "make all"', undefined],
    ['find . -exec cat {} +', undefined],
    ['find . -exec cat {} \\; -exec rm {} +', 'ceiling'],
    ['find . -exec bash -c "echo > src/{}" \\;', 'unreadable'],
    ['for FILE in a b; do cat $FILE; done', undefined],
    ['for PATH in src; do git status; done', 'ceiling'],
    ['for NODE_OPTIONS in a; do git status; done', 'ceiling'],
    ['echo $((PATH=1)); git status', 'ceiling'],
  ])('%j gives %s', async (command, kind) => {
    expect((await judged(command))?.kind).toBe(kind);
  });

  test('may be long, and is told when it is too long', async () => {
    const document = (lines) => judged(`cat > src/b.ts <<'EOF'\n${'export const a = 1;\n'.repeat(lines)}EOF`);
    expect(await document(600)).toBeUndefined();
    expect(refusalText(await document(7000), 'Kiro')).toContain('too long');
    expect(refusalText(await judged('cd a;'.repeat(2000)), 'Kiro')).toContain('too many parts');
  });
});

test('a line that is read without the parser gives what the parser gives', () => {
  const words = [
    'git',
    'a.ts',
    '-c',
    'A=1',
    "'a; b'",
    '"a b"',
    '"$A"',
    'bash',
    'env',
    'eval',
    'find',
    '-exec',
    'cd',
    'if',
    'time',
    'export',
    '#',
    '!',
  ];
  const marks = [' ', ' ', ' ', '  ', '', ' && ', '||', ';', ' | ', '&', '\n', '>'];
  marks.push(' > ', ' >>', ' 2>', ' 1> ', ' < ', ' 2>&1 ', ' 2>/dev/null; ', ' > /tmp/', ' >a ', ' > ../a && ');
  const parts = fc.array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(...marks)), { maxLength: 4 });
  const lines = fc.sample(parts, { seed: 1, numRuns: 5000 }).map((line) => `${line.flat().join('')}x`);
  const plain = lines.filter(plainEffects);
  expect(plain.length).toBeGreaterThan(500);
  for (const line of plain)
    expect([line, plainEffects(line)]).toEqual([line, { ...new LineEffects(line, () => false), isFolder: undefined }]);
});

test('a search by a full path stays inside the ceiling', async () => {
  expect(await objectionTo(only('src/**'), ...grep(`${workspace}/src/**`))).toBeUndefined();
});

test('in a subfolder, a path starts there and a rule does not', async () => {
  const write = (file, folder) => objectionTo(only('src/**'), 'fs_write', { path: file }, path.join(workspace, folder));
  expect(await write('b.ts', 'src')).toBeUndefined();
  expect(await write('src/b.ts', 'docs')).toMatchObject({ kind: 'ceiling' });
});

describe('a checkout', () => {
  const top = folderWith({
    '.git': '',
    '.github/agent-fence.yml': '',
    '.kiro/agents/a.json': '{"mcpServers": {"desk": {}}, "hooks": {"preToolUse": [{"command": "agent-fence guard"}]}}',
    '.kiro/agents/team/b.md': '---\nmcpServers: { orders: {} }\n---\n',
    'src/.kiro/specs/a.md': '',
    'app/.kiro/hooks/a.json': '',
    'app/src/a.ts': '',
    'module/.git': '',
    'clone/.git': '',
    'clone/.kiro/agents/a.json': '',
  });

  test.each([
    ['src', '', ''],
    ['app/src', 'app', ''],
    ['module', '', ''],
    ['clone', 'clone', 'clone'],
  ])('has for %j the workspace %j and the root %j', (...folders) => {
    const [start, workspace, root] = folders.map((folder) => path.join(top, folder));
    expect(whereaboutsOf({ folder: start }, kiroRuntime.workspaceMarks)).toEqual({ start, workspace, root });
  });

  test('gives its servers, and the files that run the guard', () => {
    const { servers, hookFiles } = scanWorkspace(kiroRuntime, top);
    expect([servers.sort(), hookFiles]).toEqual([['desk', 'orders'], [`${top}/.kiro/agents/a.json`]]);
  });
});

test.each([
  ['guard: { mode: observe, maxCall: 1 }', true],
  ['{"failOn": "sometimes", "guard": {"mode": "observe"}}', true],
  ['{\n  "failOn": "high"\n  "guard": {"mode": "observe"}\n}', true],
  ['failOn: "high\nguard:\n  mode: observe # or enforce', true],
  ['roles: [\nguard:\n  mode: observe\n  deny: [', true],
  ['guard:\n  mode: observ', false],
  ['guard:\n  # mode: observe\n  maxCall: 1', false],
  ['guard:\n  mode: observe\n  mode: enforce', false],
  ['guard:\n  mode: observe\nguard:\n  maxCalls: 1', false],
  ['guard:\n  deny:\n    - reason: |\n        mode: observe', false],
  ['roles:\n  guard:\n    mode: observe', false],
])('the broken policy %j declares a trial: %s', (text, isTrial) => {
  expect(declaresTrial(text)).toBe(isTrial);
});
