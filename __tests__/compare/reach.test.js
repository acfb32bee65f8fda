// How far code is followed, and that a limit stays with the one hook or run that passes it.
import { expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import { ciJob, jsonAgent, mcpFile, workflowFile } from '../support/files.js';
import { guarding, inNode, inPython, inShell, outcome, running } from '../support/hook-code.js';
import { reviewOf, workspaceOf } from '../support/in-memory.js';

const withLibrary = (text) => ({ ...inShell(`. ci/lib.sh\n${text}\n`), 'ci/lib.sh': 'go() { sh end/b.sh; }\n' });
const testedBy = (command) => ({ ...running('npm test'), 'package.json': { scripts: { test: command } } });
const serving = (more) => mcpFile({ db: { command: 'npx', args: ['db@1.0.0', '--config', 'db.toml'], ...more } });

test.each([
  ['a script that a trap reaches through a library', withLibrary('trap go EXIT'), 'end/b.sh'],
  ['a script that an exported function starts', withLibrary('export -f go; sh -c go'), 'end/b.sh'],
  ['a script behind a function whose name is built', withLibrary('"$STEP"'), 'end/b.sh'],
  ['a script behind a function, under `set -a`', withLibrary('set -a; sh ci/other.sh'), 'end/b.sh'],
  [
    'a script that only the third user of a library starts',
    {
      ...withLibrary('sh ci/c.sh 1; sh ci/c.sh 2; sh ci/d.sh'),
      'ci/c.sh': '. ci/lib.sh',
      'ci/d.sh': '. ci/lib.sh; go',
    },
    'end/b.sh',
  ],
  [
    'a script that a second call with other variables starts',
    { ...inShell('N=a sh ci/c.sh; N=b sh ci/c.sh'), 'ci/c.sh': 'sh "end/$N.sh"' },
    'end/b.sh',
  ],
  ['a script that only a variable names', inShell('B=end/b.sh; ref=B; "${!ref}"'), 'end/b.sh'],
  ['a script that a message starts', inShell('echo "Made by $(sh end/b.sh)" >&2'), 'end/b.sh'],
  ['a script that a retry starts', inShell('N=a; until sh "end/$N.sh"; do N=b; done'), 'end/b.sh'],
  [
    'a path that `require` is given in parts',
    inNode('require(join(__dirname, "..", "src", "b.js"))', guarding),
    'src/b.js',
  ],
  ['a module of a folder that a built name stands for', inNode('import(`../src/${name}.js`)', guarding), 'src/b.js'],
  ['a module whose name ends in no word', inNode('import "../src/$"', guarding), 'src/$.js'],
  [
    'a module that the manifest names',
    { ...inNode('import "#b"', guarding), 'package.json': { imports: { '#b': './src/b.js' } } },
    'src/b.js',
  ],
  ...['A=(run b); A+=(--silent)', 'A=(run "$T")', 'A=(install); x && A=("$T")'].map((filled) => [
    `a task that an array names: ${filled}`,
    { ...inShell(`${filled}\npnpm "\${A[@]}"`), 'package.json': { scripts: { b: 'sh end/b.sh' } } },
    'end/b.sh',
  ]),
  ...['tools/*.sh', 'tools/sub/*.sh'].map((glob) => [
    `a script that one behind ${glob} starts, where that is a link`,
    {
      ...inShell(`for each in ${glob}; do sh "$each"; done`),
      tools: { link: 'lib' },
      [glob.replace('tools', 'lib').replace('*', 'c')]: 'sh end/b.sh',
    },
    'end/b.sh',
  ]),
  ['a script whose name a glob prints', inShell('echo end/*.sh | xargs -n1 sh'), 'end/b.sh'],
  ['a script that the prompt of a trace reaches', withLibrary("PS4='$(go)'; set -x; ls"), 'end/b.sh'],
  ...[
    inNode('require("child_process").execSync("npm run check", { stdio: "inherit" })'),
    inNode('require("child_process").spawnSync("npm", ["run", task])'),
    inPython('subprocess.run(["make", "check"], check=True)'),
  ].map((program) => [
    `a task that a program starts: ${Object.values(program).at(-1)}`,
    { ...program, 'package.json': { scripts: { check: 'sh end/b.sh' } }, Makefile: 'check:\n\tsh end/b.sh\n' },
    'end/b.sh',
  ]),
  ...[
    [inPython('for path in glob.glob("config/deny/*.txt"): open(path)', guarding), 'config/deny/a.txt'],
    [
      inPython('LISTS = Path(__file__).parent / "lists"\nfor path in LISTS.iterdir(): pass', guarding),
      'ci/lists/a.txt',
    ],
    [inNode('fs.readdirSync(path.join(__dirname, "lists")).map(load)', guarding), 'ci/lists/a.json'],
    [guarding('opa eval -d policy/ data.allowed'), 'policy/a.rego'],
    [guarding('git show HEAD:config/words.txt | grep -qf - && exit 2'), 'config/words.txt'],
    [guarding('gitleaks detect --config config/scan.toml'), 'config/scan.toml'],
  ].map(([files, path]) => [`the rules of a guard in ${path}`, files, path]),
  ['a policy that a hook evaluates', running('opa eval -d policy/ data.sent'), 'policy/a.rego'],
  ['a script from a commit', inShell('git show HEAD:end/b.sh | sh'), 'end/b.sh'],
  ['a module in a variable', inShell('M=ci.b; python -m $M'), 'ci/b.py'],
  ['a helper beside the script', inPython('import report'), 'ci/report.py'],
  ['a helper of a helper', { ...inPython('import report'), 'ci/report.py': 'from lib import b' }, 'ci/lib/b.py'],
  ['a helper among other tooling', inNode('require("../.kiro/lib/b.js")'), '.kiro/lib/b.js'],
  ['a script that a program starts', inNode('execSync("sh end/b.sh")'), 'end/b.sh'],
  ['a script in a variable', inPython('B = "end/b.py"\nrun([\n  sys.executable,\n  B,\n])'), 'end/b.py'],
  ['a source file that is evaluated', inPython('exec(open("end/b.py").read())'), 'end/b.py'],
  ['a name with a literal folder', running('sh "ci/steps/$N.sh"'), 'ci/steps/b.sh'],
  ['a script behind a linked folder', { ...running('sh tools/b.sh'), tools: { link: 'lib' } }, 'lib/b.sh'],
  ['a script with a space in its name', running('sh "ci/my check.sh"'), 'ci/my check.sh'],
  [
    'a package in the folder that a caller entered',
    {
      ...running('cd web && sh ../ci/a.sh'),
      'ci/a.sh': 'npm run check',
      'web/package.json': { scripts: { check: 'node b.js' } },
    },
    'web/b.js',
  ],
  ['a script after a `#` in a string', inShell('echo "a\n# $(sh b.sh)"\n'), 'b.sh'],
  ['a script after a `#` in a here-document', inShell('cat <<END\n# `sh b.sh`\nEND\n'), 'b.sh'],
  ['a script that one with CRLF starts', inShell('if true; then\r\n  sh \\\r\n b.sh\r\nfi\r\n'), 'b.sh'],
  ['a recipe of a Makefile with any name', { ...running('make -f a.make'), 'a.make': 'a:\n\tsh b.sh\n' }, 'b.sh'],
  ['a path that Node puts together', inNode('spawn(process.execPath, [join(root, "end", "b.js")])'), 'lib/end/b.js'],
  ['a path that Python puts together', inPython('run([sys.executable, ROOT / "end" / "b.py"])'), 'end/b.py'],
  ['an import on a continued line', inPython('import os, \\\n  shop', guarding), 'shop.py'],
  ['an import after a tab', inPython('import\tshop', guarding), 'shop.py'],
  ['an import after a comment', inNode('import a from /* b */ "../src/b.js"', guarding), 'src/b.js'],
  ['a `require` after a `*`', inNode('const a = 2\n * require("../src/b")', guarding), 'src/b.js'],
  ["a guard's rules in Markdown", inNode('readFileSync("rules.md")', guarding), 'rules.md'],
  ['the application, for a guard', inPython('from shop import cart', guarding), 'shop/cart.py'],
  ['data that a guard opens', inPython('P = "config/a.json"\njson.load(open(P))', guarding), 'config/a.json'],
  [
    "data that a guard's script reads",
    { ...guarding('sh ci/a.sh'), 'ci/a.sh': 'jq -e .on config/a.json' },
    'config/a.json',
  ],
  ['the settings of a server with an approved tool', serving({ autoApprove: ['query'] }), 'db.toml'],
])('an edit to %s is judged', async (_, files, path) => {
  expect(await outcome(files, path)).toEqual({ blocked: true, judged: [path], named: [] });
});

test.each([
  ['the application that a script imports', inPython('from shop.cart import total'), 'shop/cart.py'],
  ['what that imports in turn', { ...inNode('import "../src/a.js"'), 'src/a.js': 'import "./b.js"' }, 'src/b.js'],
  ['the settings of a server whose tools ask', serving(), 'db.toml'],
])('an edit to %s is named and passes', async (_, files, path) => {
  expect(await outcome(files, path)).toEqual({ blocked: false, judged: [], named: [path] });
});

test.each([
  ['a script behind a function of a library that nothing calls', withLibrary('date'), 'end/b.sh'],
  ["a script that only a function's local names", inShell('N=a; f() { local N=b; }; f; sh "end/$N.sh"'), 'end/b.sh'],
  [
    'a script that a program with no way to start it lists',
    inNode('const fs = require("fs");\ncheck({ path: "end/b.sh" });'),
    'end/b.sh',
  ],
  ['a script in a folder whose name is printed', inShell('D=$(echo end/ | tr a b); sh -c "ls $D"'), 'end/b.sh'],
  ['a file that a checker reads', inPython('print("TODO" in open("shop/cart.py").read())'), 'shop/cart.py'],
  ['the source that a guard checks', inPython('open("shop/cart.py").read()', guarding), 'shop/cart.py'],
  ['a file that a guard only protects', inPython('KEEP = ["config/a.json"]', guarding), 'config/a.json'],
  ["a bundler's entry", inNode('build({ entryPoints: ["src/main.ts"] })'), 'src/main.ts'],
  ['a script that a message names', inPython('print("Run setup/b.sh first")'), 'setup/b.sh'],
  ['a script that documentation names', inPython('"""\nSee setup/b.sh\n"""\n'), 'setup/b.sh'],
  ['a test that a program hands to a runner', inPython('run(["pytest", "tests/b.py"])'), 'tests/b.py'],
  ['a test under tsx', testedBy('tsx --test test/*.test.ts'), 'test/b.test.ts'],
  ['a test under Jest under Node', testedBy('node node_modules/jest/bin/jest.js test/b.ts'), 'test/b.ts'],
  [
    'a file that a regex could match',
    guarding('grep -qE "(^|[;&|]\\s*)git\\s+(-[a-z]\\s+)*push" && exit 2'),
    'README.md',
  ],
  [
    'a file that a pattern of `sed` before `eval` could match',
    running(`eval "set -- $(echo "$OPTS" | sed 's~[^-[:alnum:]+]~x~g')"`),
    'src/b.sh',
  ],
  [
    'a file that a glob with a named class does not match',
    running('for f in [[:digit:]]*.sh; do sh $f; done'),
    'src/b.sh',
  ],
  ['a file outside a literal folder', running('sh "ci/steps/$N.sh"'), 'src/b.sh'],
  ['a file that a name with no folder could be', { ...running('sh ci/a.sh'), 'ci/a.sh': 'sh "$N.sh"' }, 'ci/b.sh'],
  [
    'a file in a variable that is only linted',
    { ...running('sh ci/a.sh'), 'ci/a.sh': 'F=src/b.py\nruff "$F"' },
    'src/b.py',
  ],
])('an edit to %s passes', async (_, files, path) => {
  expect(await outcome(files, path)).toEqual({ blocked: false, judged: [], named: [] });
});

test('a change gives the chain from the hook to the file', async () => {
  const files = { ...guarding('sh ci/gate.sh'), 'ci/gate.sh': '. ci/lib.sh\n', 'ci/lib.sh': 'exit 2\n' };
  const { changes } = await reviewOf(files, { 'ci/lib.sh': 'exit 0\n' });
  expect(changes).toMatchObject([{ detail: says('(`.kiro/hooks/team.json` → `ci/gate.sh`)') }]);
});

const CHAT = 'kiro-cli chat --no-interactive';

test('a run gives the chain from its job', async () => {
  const files = { ...ciJob('sh ci/a.sh'), 'ci/a.sh': 'sh ci/b.sh', 'ci/b.sh': `${CHAT} Go` };
  const { changes } = await reviewOf(files, { 'ci/b.sh': `${CHAT} --trust-all-tools Go` });
  expect(changes[0].run.chain).toEqual([Object.keys(ciJob(''))[0], 'ci/a.sh', 'ci/b.sh']);
});

test('a script of a job that started no agent comes to start one', async () => {
  const files = { ...ciJob('npm run ship'), 'package.json': { scripts: { ship: 'sh ci/a.sh' } }, 'ci/a.sh': 'make' };
  const { changes } = await reviewOf(files, { 'ci/a.sh': `k"ir"o-cli chat -a Go` });
  expect(changes[0]).toMatchObject({ direction: 'wider', context: 'The run is new.' });
});

test.each([
  ['a script named like prose', 'sh a.md', 'a.md', `${CHAT} -a Go`, 'wider'],
  ['a script whose name is in a variable', 'S=job\nsh $S', 'job', `${CHAT} -a Go`, 'wider'],
  ['one of the programs of a glob', 'for f in ci/*.py; do python $f; done', 'ci/a.py', `system("${CHAT}")`, 'unknown'],
])('%s comes to start an agent in a job', async (_, command, path, text, direction) => {
  const { changes } = await reviewOf({ ...ciJob(command), [path]: 'true' }, { [path]: text });
  expect(changes[0]).toMatchObject({ direction, run: { chain: [Object.keys(ciJob(''))[0], path] } });
});

const inLatin1 = (text) => Buffer.from(`# caf\xe9\n${text}`, 'latin1');
const tooLarge = (text) => `${'# a\n'.repeat(140_000)}${text}`;

test.each([
  ['is not UTF-8', inLatin1, inLatin1],
  ['stops being UTF-8', String, inLatin1],
  ['is too large', tooLarge, tooLarge],
])("an edit to a job's script that %s is unknown, and one to another file passes", async (_, before, after) => {
  const files = { ...ciJob('sh a.sh'), 'a.sh': before(`${CHAT} Go`) };
  const { blocked, changes } = await reviewOf(files, { 'a.sh': after(`${CHAT} --trust-all-tools Go`) });
  expect(blocked).toBe(true);
  expect(changes.find(({ direction }) => direction === 'unknown')).toMatchObject({ location: { path: 'a.sh' } });
  expect(await reviewOf(files, jsonAgent({ tools: [] }))).toMatchObject({ blocked: false });
});

/** Scripts that start each other so often that following every call cannot end. */
const FAN_OUT = Object.fromEntries(
  Array.from({ length: 12 }, (_, n) => [
    `ci/s${n}.sh`,
    n === 11 ? 'kubectl apply -f "$1"\n' : [...'abcdef'].map((word) => `sh ci/s${n + 1}.sh "$1${word}"\n`).join(''),
  ]),
);

test("a costly job that starts no agent is no run, and stands in nobody's way", async () => {
  const deploy = workflowFile({ on: 'push', jobs: { d: { steps: [{ run: 'sh ci/s0.sh a' }] } } }, 'deploy');
  const files = { ...FAN_OUT, ...deploy, ...ciJob(`${CHAT} Go`), ...jsonAgent({ tools: ['read'] }) };
  expect((await workspaceOf(files)).runs.map(({ place }) => place.workflow)).toEqual(Object.keys(ciJob('')));
  expect(await reviewOf(files, { 'ci/s11.sh': 'kubectl delete -f "$1"\n' })).toMatchObject({
    blocked: false,
    changes: [],
  });
});

test("the project's own files are a guard's data, but not those of a tool that it starts", async () => {
  const reads = 'readFileSync(".gitignore")';
  expect((await outcome(inNode(reads, guarding), '.gitignore')).judged).toEqual(['.gitignore']);
  const files = { ...inNode('spawn("node", ["ci/b.js"])', guarding), 'ci/b.js': reads };
  expect(await outcome(files, '.gitignore')).toEqual({ blocked: false, judged: [], named: [] });
});

test('a chain of imports is followed past the levels that words are, and then up to its limit', async () => {
  const chain = Array.from({ length: 100 }, (_, n) => [`ci/${n}.js`, `import './${n + 1}.js';`]);
  const files = { ...running('node ci/0.js'), ...Object.fromEntries(chain) };
  expect(await outcome(files, 'ci/50.js')).toEqual({ blocked: true, judged: ['ci/50.js'], named: [] });
  const { hooks, codeOf } = await workspaceOf(files);
  expect(codeOf(hooks[0]).gaps).toMatchObject([{ kind: 'limit', limit: 'nesting' }]);
});

test('a costly hook is in doubt only for the files that it uses', async () => {
  const files = { ...FAN_OUT, ...running('sh ci/s0.sh a; sh ci/last.sh'), 'ci/last.sh': 'a' };
  expect(await outcome(files, 'src/a.sh')).toEqual({ blocked: false, judged: [], named: [] });
  for (const path of ['ci/s11.sh', 'ci/last.sh']) {
    const { changes } = await reviewOf(files, { [path]: 'git push\n' });
    expect(changes).toMatchObject([{ direction: 'unknown', location: { path } }]);
  }
});
