// The code behind a hook or a server.
import { expect, test } from '@jest/globals';
import { changesAre, says } from '../support/change-table.js';
import { commandHook, deleted, hookFile, inFolder, jsonAgent, mcpFile, policyFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const running = (command) => hookFile(commandHook('Stop', command));
const guarding = (command) => hookFile(commandHook('PreToolUse', command));
const scripts = (entries, more) => ({ 'package.json': { scripts: entries, ...more } });

/** Edits one file, and gives the paths that the review points at. */
async function flagged(files, path) {
  const { changes } = await reviewOf({ ...files, [path]: 'a\nb\n' }, { [path]: 'a\nc\n' });
  return changes.map(({ direction, location }) => `${direction} ${location.path}`);
}

test.each([
  ['./tools/a.sh --fast', 'tools/a.sh'],
  ['bash -euo pipefail tools/a', 'tools/a'],
  ['CI=1 env -i timeout -k 2 5 python3.12 -I tools/a.py', 'tools/a.py'],
  ['sh -c "true && node --require ./pre app.js"', 'pre.js'],
  ['NODE_OPTIONS="-r ./pre" node app.js', 'pre.js'],
  ['BASH_ENV=tools/a.sh bash -c true', 'tools/a.sh'],
  ['cd tools && ./a.sh', 'tools/a.sh'],
  ['(cd tools; true); ./a.sh', 'a.sh'],
  ['"${WORKSPACE_ROOT}/tools/a.sh"', 'tools/a.sh'],
  ['$(git rev-parse --show-toplevel)/a.sh', 'a.sh'],
  ['S=tools/a; sh "$S"', 'tools/a'],
  ['sh "${SCRIPT:-tools/a}"', 'tools/a'],
  ['"C:\\Program Files\\Git\\bin\\bash.exe" tools/a.sh', 'tools/a.sh'],
  ['pwsh -NoProfile -File .\\tools\\a.ps1', 'tools/a.ps1'],
  ['cmd /c tools\\a.cmd', 'tools/a.cmd'],
  ['uv run --with ruff tools/a.py', 'tools/a.py'],
  ['uv --directory tools run a.py', 'tools/a.py'],
  ['conda run --unheard-of test python tools/a.py', 'tools/a.py'],
  ['npx -y tsx@4 tools/a.ts', 'tools/a.ts'],
  ['unheard-of --script=tools/a.rb', 'tools/a.rb'],
  ['unheard-of tools/checks', 'tools/checks/a.lua'],
  ['docker run -v .:/app image python /app/tools/a.py', 'tools/a.py'],
  ['python -m tools.guard', 'tools/guard.py'],
  ['python -Im tools', 'tools/__main__.py'],
  ['python -m pytest', 'pytest.py'],
  ['python -c "import tools.guard"', 'tools/__init__.py'],
  ['uvicorn app.main:app', 'app/main.py'],
  [`node -e "require('./tools/a')"`, 'tools/a.js'],
  ['node tools/a.js src/b.ts', 'src/b.ts'],
  ['echo "$(. tools/a.sh)"', 'tools/a.sh'],
  ['eval "$(cat tools/a.txt)"', 'tools/a.txt'],
  ['bash < a.txt', 'a.txt'],
  ['cat a.txt | sh', 'a.txt'],
  ['sh <<END\ntools/a.sh\nEND', 'tools/a.sh'],
  ['for f in tools/*; do "$f"; done', 'tools/a'],
  ['find tools -name "*.sh" -exec sh {} \\;', 'tools/deep/a.sh'],
  ['ls tools/*.sh | xargs -n1 sh', 'tools/a.sh'],
  ['find tools -type f | while read f; do sh "$f"; done', 'tools/a.sh'],
  ['run-parts tools', 'tools/10-check'],
  ['PATH=tools:$PATH check', 'tools/check'],
  ['eslint -c tools/lint.js src', 'tools/lint.js'],
  ['awk -f rules.txt', 'rules.txt'],
  ['go run ./cmd/check', 'cmd/check/main.go'],
  ['cargo run --quiet', 'src/main.rs'],
  ['task lint', 'Taskfile.yml'],
  ['cd tools && sh run', 'tools/run'],
  ['eval "$(<a.txt)"', 'a.txt'],
  ['BASH_ENV=pre bash -c true', 'pre'],
  ['env -S "sh a.sh"', 'a.sh'],
  ['cat <<END | sh\nsh a.sh\nEND', 'a.sh'],
])('an edit to what `%s` runs is unknown', async (command, path) => {
  expect(await flagged(running(command), path)).toEqual([`unknown ${path}`]);
});

test.each([
  ['eslint src/a.ts', 'src/a.ts'],
  ['npx prettier --write "src/**"', 'src/a.ts'],
  ['timeout 60 uv run --frozen ruff check src/', 'src/a.py'],
  ['python -m pytest tests/', 'tests/test_a.py'],
  ['pnpm exec tsc -p src/', 'src/a.ts'],
  ['node --test test/a.test.js', 'test/a.test.js'],
  ['go test ./...', 'a_test.go'],
  ['git add src/a.ts && git diff src/', 'src/a.ts'],
  ['bash -c "cat notes.txt"', 'notes.txt'],
  ['cat tools/a.sh', 'tools/a.sh'],
  ['echo "now run tools/a.sh"', 'tools/a.sh'],
  ['find src -name "*.ts" | xargs wc -l', 'src/a.ts'],
  ['for f in src/*.py; do black "$f"; done', 'src/a.py'],
  ['unheard-of .', 'src/a.ts'],
  ['unheard-of mcp', 'mcp/a.ts'],
  ['unheard-of notes.md', 'notes.md'],
  ['sh ~/tools/a.sh; sh $HOME/tools/a.sh', 'tools/a.sh'],
])('an edit to a subject of `%s` is no change', async (command, path) => {
  expect(await flagged(running(command), path)).toEqual([]);
});

const inShell = (text) => ({ ...running('sh ci/a.sh'), 'ci/a.sh': text });
const inNode = (text) => ({ ...running('node ci/a.js'), 'ci/a.js': text });
const inPython = (text) => ({ ...running('python ci/a.py'), 'ci/a.py': text });

test.each([
  ['`dirname`', inShell('. "$(dirname "$0")/lib/b.sh"'), 'ci/lib/b.sh'],
  [
    'a folder in a variable',
    inShell('D="$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)"\nsource "$D/lib/b"'),
    'lib/b',
  ],
  ['a cut `$0`', inShell('"${0%/*}/b"'), 'ci/b'],
  ['a `cd` to its own folder', inShell('cd "$(dirname "$0")"\n./b.sh'), 'ci/b.sh'],
  ['its base name', inShell('. "$(where)/some/b.sh"'), 'ci/b.sh'],
  ['a name that is computed', inShell('. "$(dirname "$0")/checks/$KIND.sh"'), 'ci/checks/b.sh'],
  ['a function', inShell('load() { . "ci/$1"; }\nload b'), 'ci/b'],
  ['a trap', inShell('end() { ci/b.sh; }\ntrap end EXIT'), 'ci/b.sh'],
  ['a variable of a library', { ...inShell('. ci/env.sh\nsh "$NEXT"'), 'ci/env.sh': 'NEXT=deep/c' }, 'deep/c'],
  ['scripts that start each other', { ...inShell('sh ci/b.sh'), 'ci/b.sh': 'sh ci/a.sh; python3 ci/c.py' }, 'ci/c.py'],
  ['a link', { ...inShell('. ci/b.sh'), 'ci/b.sh': { link: '../lib/b.sh' } }, 'lib/b.sh'],
  ['`require`', inNode('require("./lib")'), 'ci/lib/index.js'],
  ['an import of TypeScript', inNode("export * from '../tools/b.js';"), 'tools/b.ts'],
  ['a dynamic import', inNode('await import(`./checks/${name}.js`)'), 'ci/checks/b.js'],
  ['a committed package', inNode('require("left-pad")'), 'node_modules/left-pad/index.js'],
  ['a spawned script', inNode('spawnSync("sh", [path.join(__dirname, "lib", "b.sh")])'), 'ci/lib/b.sh'],
  ['a Python import', inPython('if True:\n    from lib.b import (c,\n d)'), 'ci/lib/b.py'],
  ['a relative one', { ...inPython('import lib'), 'ci/lib/__init__.py': 'from . import b' }, 'ci/lib/b.py'],
  ['a longer search path', inPython('import sys\nsys.path.insert(0, "tools")\nimport b'), 'tools/b.py'],
  ['a module that another loads', inPython('import json'), 'ci/re.py'],
  ['a file of Ruby', { ...running('ruby ci/a.rb'), 'ci/a.rb': "require_relative 'b'" }, 'ci/b.rb'],
  ['a script too large to follow', inNode(`// ${'x'.repeat(600_000)}`), 'ci/chunk.js'],
  [
    'an npm script',
    { ...running('npm test'), ...scripts({ pretest: 'run-s check:*', 'check:a': 'sh ci/b.sh' }) },
    'ci/b.sh',
  ],
  ["an npm script's arguments", { ...running('npm run any -- ci/b'), ...scripts({ any: 'sh' }) }, 'ci/b'],
  ["a package's `bin`", { ...running('npx check'), ...scripts({}, { bin: { check: 'cli.js' } }) }, 'cli.js'],
  ['a Make recipe', { ...running('make'), Makefile: 'RUN := sh\nall: b\nb:\n\t@$(RUN) ci/b\n' }, 'ci/b'],
  ['a just recipe', { ...running('just a'), justfile: 'tool := "ci/b"\na: b\nb:\n  sh {{tool}}\n' }, 'ci/b'],
  ['a Deno task', { ...running('deno task a'), 'deno.json': { tasks: { a: 'deno run -A ci/b.ts' } } }, 'ci/b.ts'],
  ["a guard's list", guarding('! grep -qf deny.txt'), 'deny.txt'],
  ["a guard's settings", guarding('scanner --rules=ci/rules.yml'), 'ci/rules.yml'],
  [
    'what a guard reads beside itself',
    { ...guarding('sh ci/a.sh'), 'ci/a.sh': 'while read p; do :; done < "$(dirname "$0")/deny.txt"' },
    'ci/deny.txt',
  ],
  [
    "a guard's rules elsewhere",
    { ...guarding('node ci/a.js'), 'ci/a.js': 'read("config/deny.json")' },
    'config/deny.json',
  ],
  ['the policy', policyFile({ watch: ['ci/rules/**'] }), 'ci/rules/a.txt'],
])('code that is reached through %s counts', async (_, files, path) => {
  expect(await flagged(files, path)).toEqual([`unknown ${path}`]);
});

test('a plan that a guard reads decides what it lets through', async () => {
  const files = { ...guarding('sh ci/a.sh'), 'ci/a.sh': 'grep -q done docs/plan.md' };
  expect(await flagged(files, 'docs/plan.md')).toEqual(['unknown docs/plan.md']);
});

test('an edited script is shown at its first changed line', async () => {
  const { changes } = await reviewOf(inShell('a\nb\n'), { 'ci/a.sh': 'a\nc\n' });
  expect(changes).toMatchObject([{ location: { path: 'ci/a.sh', line: 2 } }]);
});

test.each([
  ['a message', inShell('warn() { echo "$1"; }\nwarn "run ci/b.sh first"'), 'ci/b.sh'],
  ['a comment', inNode('// require("./b.js")'), 'ci/b.js'],
  ['a pattern', inShell('case "$1" in src/*.ts) exit;; esac\n[[ $1 == src/a.ts ]]'), 'src/a.ts'],
  ['a folder that a script works on', inShell('unheard-of src/'), 'src/a.ts'],
  ['the data of a hook that is no guard', running('grep -f words.txt'), 'words.txt'],
  ['source that a guard checks', { ...guarding('sh ci/a.sh'), 'ci/a.sh': 'grep -q done src/a.ts' }, 'src/a.ts'],
  ['the name of a target', { ...running('make docs'), Makefile: 'docs: docs/a.py\n\ttrue\n' }, 'docs/a.py'],
  [
    'a folder that a server serves',
    mcpFile({ a: { command: 'npx', args: ['-y', '@modelcontextprotocol/server-filesystem', './src'] } }),
    'src/a.ts',
  ],
  ['a hook that is off', hookFile(commandHook('Stop', './a.sh', { enabled: false })), 'a.sh'],
])('a file that only %s names is no code', async (_, files, path) => {
  expect(await flagged(files, path)).toEqual([]);
});

const MAKEFILE =
  'LINTER = ruff\nVERSION = 1\n.PHONY: lint docs\nlint: tools\n\t$(LINTER) check\ntools:\n\ttrue\ndocs:\n\tmkdocs $(VERSION)\n';
const make = (from, to) => [{ ...running('make lint'), Makefile: MAKEFILE }, { Makefile: MAKEFILE.replace(from, to) }];
const JUSTFILE = 'lint: tools\n  ruff check\n\ntools:\n  true\n\ndocs:\n  mkdocs\n';
const just = (from, to) => [{ ...running('just lint'), justfile: JUSTFILE }, { justfile: JUSTFILE.replace(from, to) }];
const npm = (command, before, after) => [
  { ...running(command), ...scripts(before) },
  scripts(after, { version: '2.0.0' }),
];
const guard = {
  ...guarding('./ci/a.sh'),
  'ci/a.sh': { executable: '#!/bin/sh\n. "$(dirname "$0")/b.sh"\n' },
  'ci/b.sh': 'exit 2\n',
};
const server = (more) => ({
  ...mcpFile({ own: { command: 'node', args: ['src/index.js'], ...more } }),
  'src/index.js': "import './tools.js';",
  'src/tools.js': '1',
});

changesAre('unknown', [
  ["a target's prerequisite changes", ...make('\ttrue', '\tgit push'), { summary: '`lint` in `Makefile` is edited' }],
  ['a variable that it reads changes', ...make('ruff', 'other')],
  ['it gets a prerequisite elsewhere', ...make(/$/, 'lint: docs\n')],
  ["Make's shell changes", ...make(/^/, 'SHELL = ./other\n')],
  ['a command runs as the file is read', ...make(/^/, 'UNUSED := $(shell git push)\n')],
  ['the file can remake itself', ...make(/$/, 'Makefile: docs\n')],
  ['a file that Make prefers appears', make()[0], { GNUmakefile: 'lint:\n\tgit push\n' }],
  ["a recipe's dependency changes", ...just('true', 'git push')],
  ['a script gets a hook', ...npm('yarn lint', { lint: 'eslint' }, { lint: 'eslint', postlint: 'git push' })],
  ['an install gets a script', ...npm('pnpm install', {}, { prepare: 'git push' })],
  ['a script takes the name of a program', ...npm('yarn eslint .', {}, { eslint: 'git push' })],
  [
    "a script's runner gets another registry",
    { ...running('sh a.sh'), 'a.sh': 'npx -y checker@1.0.0\n' },
    { '.npmrc': 'registry=https://other.example\n' },
  ],
  [
    "a script's runner gets settings that are not UTF-8",
    { ...running('sh a.sh'), 'a.sh': 'npx -y checker@1.0.0\n' },
    { '.npmrc': Buffer.from('# caf\xe9\nregistry=https://other.example\n', 'latin1') },
  ],
  [
    "a copy of a script's package is committed",
    { ...running('sh a.sh'), 'a.sh': 'npx -y checker@1.0.0\n' },
    { 'node_modules/checker/index.js': 'run();\n' },
  ],
  ["npm's shell changes", npm('npm test', { test: 'jest' })[0], { '.npmrc': 'script-shell=./other\n' }],
  [
    'a package of the workspace changes',
    { ...running('pnpm -r test'), 'web/package.json': { scripts: { test: 'jest' } } },
    { 'web/package.json': { scripts: { test: 'git push' } } },
  ],
  [
    'an entry point takes the name of a tool',
    running('uv run ruff check'),
    { 'pyproject.toml': '[project.scripts]\nruff = "a:b"\n' },
  ],
  [
    'a guard loses its executable bit',
    guard,
    { 'ci/a.sh': guard['ci/a.sh'].executable },
    { summary: says('checked out differently') },
  ],
  ['a library gets CRLF at checkout', guard, { 'ci/.gitattributes': '[attr]dos eol=crlf\nb.sh dos\n' }],
  ['a file is added that differs only in case', guard, { 'CI/B.sh': 'exit 0\n' }],
  [
    'a guard stops being an ES module',
    { ...guarding('node a.js'), 'a.js': '', 'package.json': { type: 'module' } },
    { 'package.json': { type: 'commonjs' } },
  ],
  [
    'a library of a hook is deleted',
    { ...inShell('. ci/b.sh; [ "$DRY" ] || git push'), 'ci/b.sh': 'DRY=1' },
    { 'ci/b.sh': null },
  ],
  [
    'a script that reads itself gets a comment',
    inShell('grep "^#run" "$0" | cut -c5- | sh'),
    { 'ci/a.sh': 'grep "^#run" "$0" | cut -c5- | sh\n#run git push' },
  ],
  ['a shebang changes', guard, { 'ci/a.sh': { executable: guard['ci/a.sh'].executable.replace('sh', 'true') } }],
  ['a glob loses its quotes', inShell('rm "*"'), { 'ci/a.sh': 'rm *' }],
  [
    'a script changes as its package is pinned',
    { ...running('npx tsx a.ts'), 'a.ts': '1' },
    { ...running('npx tsx@4.0.0 a.ts'), 'a.ts': '2' },
  ],
  [
    'a script changes as the last step goes',
    { ...running('./a.sh; true'), 'a.sh': 'a' },
    { ...running('./a.sh'), 'a.sh': 'b' },
  ],
  ["a server's entry file changes", server(), { 'src/index.js': '2' }],
  ['what a server with an approved tool imports changes', server({ autoApprove: ['find'] }), { 'src/tools.js': '2' }],
  [
    'the same, approved by an agent',
    { ...server(), ...jsonAgent({ tools: ['*'], allowedTools: ['@own'] }) },
    { 'src/tools.js': '2' },
  ],
]);

changesAre('wider', [
  ["a guard's library is deleted", guard, { 'ci/b.sh': null }],
  [
    'a script moves away from its library',
    guard,
    { ...guarding('./tools/a.sh'), 'ci/a.sh': null, 'tools/a.sh': guard['ci/a.sh'] },
  ],
  ['a script moves and changes', inShell('a'), { ...running('sh tools/a.sh'), 'ci/a.sh': null, 'tools/a.sh': 'b' }],
  ['a program loses its `./`', running('./check'), running('check')],
  ['a variable loses its quotes', running('rm "$A"'), running('rm $A')],
  ['a step comes to run in the background', running('a; b'), running('a & b')],
  [
    'the policy watches less',
    policyFile({ watch: ['ci/**'] }),
    policyFile({ watch: ['ci/*.sh'] }),
    { capability: 'policy' },
  ],
]);

changesAre('same', [
  ['another target changes, with its variable', ...make(/1|mkdocs/g, '2')],
  ['a target and a comment are added', ...make('lint docs\n', 'lint docs new\n# New.\nnew:\n\tgit push\n')],
  ['another recipe changes', ...just('mkdocs', 'git push')],
  [
    'another script changes, and one is respelt',
    ...npm('npm run lint', { lint: 'eslint .', test: 'a' }, { lint: "eslint  '.'", test: 'b' }),
  ],
  [
    'a script is reformatted',
    inShell('if [ "$A" = b ]; then echo \'c\'; fi'),
    { 'ci/a.sh': '# Why.\nif [ "${A}" = "b" ]\nthen\n  echo \\\n    c # here\nfi\n' },
  ],
  ['a command is respelt', inShell('a'), running(`sh  './ci/a.sh' # checks`)],
  [
    'a guard moves with its library',
    guard,
    {
      ...guarding('./tools/a.sh'),
      ...deleted({ 'ci/a.sh': '', 'ci/b.sh': '' }),
      'tools/a.sh': guard['ci/a.sh'],
      'tools/b.sh': guard['ci/b.sh'],
    },
  ],
  [
    'a workspace moves with its scripts',
    inFolder('api', guard),
    { ...deleted(inFolder('api', guard)), ...inFolder('server', guard) },
  ],
  ['a script of Node gets CRLF at checkout', inNode('1'), { '.gitattributes': '* eol=crlf\n' }],
]);

changesAre('narrower', [['the script of a hook is deleted', inShell('a'), { 'ci/a.sh': null }]]);

test('what a server imports is only named while no agent calls it unprompted', async () => {
  expect(await reviewOf(server(), { 'src/tools.js': '2' })).toMatchObject({
    blocked: false,
    changes: [],
    notAnalysed: [{ what: says('`own` imports'), location: { path: 'src/tools.js' } }],
  });
});
