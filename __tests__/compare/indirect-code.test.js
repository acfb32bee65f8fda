// Code that a hook runs without naming it as a script, and files that steer a guard without being read by name.
import { expect, test } from '@jest/globals';
import { commandHook, hookFile, mcpFile } from '../support/files.js';
import { guarding, inNode, inPython, inShell, outcome, running } from '../support/hook-code.js';
import { reviewOf, workspaceOf } from '../support/in-memory.js';

const [SCRIPT, TEXT, DATA] = ['end/b.sh', 'end/b.txt', 'end/b.json'];

const named = ([files, path]) => [path, Object.values(files).at(-1), files];
const withVariables = (env, event, command) => ({
  '.claude/settings.json': { env, hooks: { [event]: [{ hooks: [{ type: 'command', command }] }] } },
});
const ALIASED = { 'tsconfig.json': { compilerOptions: { paths: { '@/*': ['./end/*'] } } } };
const printing = (text) => ({ 'ci/print.sh': `cat ${TEXT}\n`, ...inShell(text) });

test.each(
  [
    [inShell('cp -r end /tmp/e; sh /tmp/e/b.sh'), SCRIPT],
    [inShell('T=$(mktemp -d); cp -r end "$T"; . "$T/end/b.sh"'), SCRIPT],
    [inShell('ln -s "$PWD/end" /tmp/e; /tmp/e/b.sh'), SCRIPT],
    [inShell('cp end/b.txt /tmp/x; sh /tmp/x'), TEXT],
    [inShell('cat end/*.sh > /tmp/x; sh /tmp/x'), SCRIPT],
    [inShell('envsubst < end/b.txt | tee /tmp/x; sh /tmp/x'), TEXT],
    [inShell('zcat end/b.gz | sh'), 'end/b.gz'],
    [inShell('cat end/b.sh | ssh host'), SCRIPT],
    [inShell('docker exec -i db run < end/b.sh'), SCRIPT],
    [inShell('xargs -I{} sh -c {} < end/b.txt'), TEXT],
    [inShell('python -c "$(cat end/b.txt)"'), TEXT],
    [printing('sh ci/print.sh | sh'), TEXT],
    [printing('eval "$(ci/print.sh)"'), TEXT],
    [inShell('export $(cat end/b.txt | xargs); tool'), TEXT],
    [inShell('node --env-file=end/b.txt ci/b.js'), TEXT],
    [inShell('cd end; for each in *; do . ./$each; done'), SCRIPT],
    [inShell('D=end; for each in "$D"/*; do "$each"; done'), SCRIPT],
    [inShell('D="$(git rev-parse --show-toplevel)/end"; find "$D" -name "*.sh" -exec sh {} +'), SCRIPT],
    [inShell('git ls-files end | xargs -n1 sh'), SCRIPT],
    [inShell('git -c core.pager=end/b.sh log'), SCRIPT],
    [inShell('docker compose -f end/b.yml run db'), 'end/b.yml'],
    [inShell('docker compose up'), 'compose.override.yaml'],
    [inShell('npx lint-staged'), '.lintstagedrc.json'],
    [inShell('pre-commit'), '.pre-commit-config.yaml'],
    [inShell('direnv exec . tool'), '.envrc'],
    [inPython('exec(open("end/b.txt").read())'), TEXT],
    [inPython('with open("end/b.json") as f:\n  c = json.load(f)\nfor step in c:\n  os.system(step)'), DATA],
    [inNode('execSync(JSON.parse(readFileSync("end/b.json")).lint)'), DATA],
    [inPython('subprocess.run(["sh", f"end/{name}.sh"])'), SCRIPT],
    [inPython('for each in glob.glob("end/*.py"): runpy.run_path(each)'), 'end/b.py'],
    [inPython('subprocess.run([sys.executable, "-m", "end.b"])'), 'end/b.py'],
    [inNode('spawn("python3", ["-m", "end.b"])'), 'end/b.py'],
    [inNode('execSync(`sh end/${name}.sh`)'), SCRIPT],
    [inNode('execSync("sh end/" + name)'), SCRIPT],
    [
      inNode('const d = join(__dirname, "more");\nfor (const f of readdirSync(d))\n  spawn("node", [f]);'),
      'ci/more/b.js',
    ],
    [{ 'ci/b.py': '', ...inPython('import b') }, 'ci/__pycache__/b.cpython-312.pyc'],
    [{ 'bunfig.toml': 'preload = ["./end/b.js"]\n', ...running('bun ci/a.js') }, 'end/b.js'],
    [{ 'end/package.json': { bin: 'b.js' }, ...mcpFile({ db: { command: 'npx', args: ['./end'] } }) }, 'end/b.js'],
    [mcpFile({ db: { command: 'cmd', args: ['/c', 'end\\b.bat'] } }), 'end/b.bat'],
    ...[
      inShell('"$MANAGER" run lint'),
      inShell('cd "$(dirname "$FILE")" && npm run lint'),
      inShell('cd web; ${NPM:-npm} run lint'),
      inPython('subprocess.run(["npm", "run", "lint"], cwd="web")'),
      inPython('os.system("cd web && npm run lint")'),
      inNode('execSync(`${manager} run lint`)'),
      inNode('await $`npm run lint`;'),
      inNode('Bun.spawn(["bun", "run", "lint"])'),
    ].map((hook) => {
      const isBelow = /web|dirname/.test(Object.values(hook).at(-1));
      const lint = `sh ${isBelow ? '../' : ''}${SCRIPT}`;
      return [{ [`${isBelow ? 'web/' : ''}package.json`]: { scripts: { lint } }, ...hook }, SCRIPT];
    }),
    [inNode('execSync("task lint")'), 'Taskfile.yml'],
    [inNode('require(process.env.CLAUDE_PROJECT_DIR + "/end/b")', guarding), 'end/b.js'],
    [inNode('await import(pathToFileURL(join(root, "end", "b.js")).href)', guarding), 'end/b.js'],
    [inNode('const file = join(root, "end", "b.js");\nrequire(file);', guarding), 'end/b.js'],
    [
      inPython('sys.path.append(os.path.join(os.environ["PROJECT_DIR"], "end", "lib"))\nimport b', guarding),
      'end/lib/b.py',
    ],
    [guarding('node dist/guard.js'), 'src/guard.ts'],
    [{ ...guarding('pwsh -File ci/a.ps1'), 'ci/a.ps1': '. "$PSScriptRoot\\b.ps1"' }, 'ci/b.ps1'],
    [{ ...guarding('pwsh ci/a.ps1'), 'ci/a.ps1': 'Get-Content "$PSScriptRoot/../end/b.json"' }, DATA],
    [{ ...guarding('go run ./ci'), 'go.mod': 'module a.test/m', 'ci/main.go': 'import "a.test/m/end"' }, 'end/b.go'],
    [inShell('. "${0%.sh}.conf"'), 'ci/a.conf'],
    [withVariables({ HOOKS: 'end' }, 'Stop', 'sh "$HOOKS/b.sh"'), SCRIPT],
    [withVariables({ LIST: TEXT }, 'PreToolUse', 'grep -qf "$LIST" && exit 2'), TEXT],
    [inShell('cat end/*.txt | grep -qf - && exit 2', guarding), TEXT],
    [inShell('gitleaks protect', guarding), '.gitleaksignore'],
    [inPython('open(f"config/{tool}.json")', guarding), 'config/b.json'],
    [inNode('readFileSync("end/" + tool + ".txt")', guarding), TEXT],
    [inPython('for each in Path("config").glob("*.json"): load(each)', guarding), 'config/b.json'],
    [inPython('for each in glob.glob(".team/stop.*.md"): load(each)', guarding), '.team/stop.a.md'],
    [inPython('Path(__file__).with_suffix(".json").read_text()', guarding), 'ci/a.json'],
    [inPython('for name in ["b.json"]:\n  (Path("end") / name).read_text()', guarding), DATA],
    [inPython('from dotenv import load_dotenv', guarding), '.env'],
    [{ ...ALIASED, ...inNode('import "@/b"', guarding) }, 'end/b.ts'],
    [
      { 'packages/end/package.json': { name: '@a/end' }, ...inNode('import "@a/end"', guarding) },
      'packages/end/src/index.ts',
    ],
    [inShell('grep -q "$COMMAND" "end/$TOOL.txt" && exit 2', guarding), TEXT],
  ].map(named),
)('an edit to %s is judged behind %j', async (path, _, files) => {
  expect(await outcome(files, path)).toEqual({ blocked: true, judged: [path], named: [] });
});

test.each(
  [
    [inShell('cp -r end /tmp/e; ls /tmp/e'), SCRIPT],
    [inShell('cat end/b.txt > /tmp/x; wc -l /tmp/x'), TEXT],
    [inShell('cat end/b.py | tool'), 'end/b.py'],
    [printing('sh ci/print.sh | tee /tmp/log'), TEXT],
    [{ 'ci/print.sh': 'V=$(cat end/b.txt); echo done\n', ...inShell('sh ci/print.sh | sh') }, TEXT],
    [inShell('"$PYTHON" "$(tool end/b.json)"'), DATA],
    [inShell('git ls-files end | xargs shellcheck'), SCRIPT],
    [inPython('state = json.load(open("end/b.json"))\ncommand = ["say", state]\nsubprocess.run(command)'), DATA],
    [inNode('const text = readFileSync("end/b.txt");\nconst found = /a/.exec(text);'), TEXT],
    [inPython('subprocess.run(["ruff", "check", f"end/{name}.py"])'), 'end/b.py'],
    [inPython('for each in Path("end").glob("*.py"):\n  subprocess.run(["tool", each])'), 'end/b.py'],
    [withVariables({ DATA }, 'PreToolUse', 'tool'), DATA],
    [{ 'packages/end/package.json': { name: 'other' }, ...inNode('import "end"', guarding) }, 'packages/end/index.js'],
    [inPython('for each in Path(".").rglob("*.md"): check(each)', guarding), 'ci/README.md'],
    [inShell('python - end/b.json <<END\nprint(1)\nEND'), DATA],
    [inShell('tool end/b.json | python - <<END\nprint(1)\nEND'), DATA],
    [
      { 'api/package.json': { scripts: { lint: 'sh ../end/b.sh' } }, ...inShell('cd "$ROOT/web"; npm run lint') },
      SCRIPT,
    ],
    [inShell('xargs "$TOOL" < end/b.txt'), TEXT],
    [inShell('docker compose run db psql -f end/b.sql'), 'end/b.sql'],
    [inPython('name = open("end/b.txt").read()\ndef go(line): subprocess.run(line)\ngo(["git", "tag", name])'), TEXT],
    [inPython('command = ["uv", "run", "pytest", f"end/{name}.py"]\nsubprocess.run(command)'), 'end/b.py'],
    [inNode('const file = `end/${name}.ts`;\nif (existsSync(file)) execSync("tool");'), 'end/b.ts'],
    [inShell('jq -e . end/*.json || exit 2', guarding), DATA],
    [inShell('grep -q TODO end/*.md && exit 2', guarding), 'end/b.md'],
    [inShell('jq -e .done "end/$FEATURE/b.json" || exit 2', guarding), 'end/a/b.json'],
    [inShell('[ -f end/b.txt ] || exit 0; exit 2', guarding), TEXT],
  ].map(named),
)('an edit to %s passes behind %j', async (path, _, files) => {
  expect(await outcome(files, path)).toEqual({ blocked: false, judged: [], named: [] });
});

const summariesOf = async (files, edits) => {
  const { blocked, changes } = await reviewOf(files, edits);
  return [
    blocked,
    ...changes.map(({ direction, summary, location }) => `${direction}: ${summary} at ${location.path}`),
  ];
};

const SWITCHED = [
  inShell('[ -f .skip ] && exit 0; exit 2', guarding),
  inShell('OFF="$PWD/.skip"\nif [[ ! -e "$OFF" ]]; then exit 2; fi', guarding),
  guarding('test -f .skip || tool'),
  guarding('ls .skip || tool'),
  { ...guarding('pwsh -File ci/a.ps1'), 'ci/a.ps1': 'if (Test-Path ".skip") { exit 0 }' },
  inPython('OFF = ROOT / ".skip"\nif not OFF.exists(): sys.exit(2)', guarding),
  inNode('if (!fs.existsSync(".skip")) process.exit(2)', guarding),
];

test.each(SWITCHED)('a file that a guard looks for blocks when it comes or goes: %j', async (files) => {
  expect(await summariesOf(files, { '.skip': '' })).toEqual([true, 'unknown: `.skip` is added at .skip']);
  expect(await summariesOf({ ...files, '.skip': '' }, { '.skip': null })).toEqual([
    true,
    'unknown: `.skip` is deleted at .skip',
  ]);
});

test('a folder can turn a guard off too, and the report says which guard looks for it', async () => {
  const { changes } = await reviewOf(SWITCHED[1], { '.skip/a': '' });
  expect(changes).toMatchObject([
    { location: { path: '.skip/a' }, detail: expect.stringMatching(/`ci\/a\.sh`\) checks whether it exists/) },
  ]);
});

test.each([
  ['a hook that stops nothing', inShell('[ -f .skip ] || tool'), '.skip'],
  ['a guard, if it is source code', inShell('[ -f src/a.py ] || exit 2', guarding), 'src/a.py'],
])('a new file passes although it is looked for by %s', async (_, files, path) => {
  expect(await summariesOf(files, { [path]: '' })).toEqual([false]);
});

test('to delete the compiled copy of a module that a guard imports passes', async () => {
  const copy = 'ci/__pycache__/b.cpython-312.pyc';
  const files = { ...inPython('import b', guarding), 'ci/b.py': '', [copy]: 'a' };
  expect(await summariesOf(files, { [copy]: null })).toEqual([false]);
});

test("an alias that sends a guard's import elsewhere blocks, and another edit to `tsconfig.json` passes", async () => {
  const files = { ...inNode('import "zod"', guarding), 'tsconfig.json': {}, 'end/b.ts': '' };
  const edited = (compilerOptions) => summariesOf(files, { 'tsconfig.json': { compilerOptions } });
  expect(await edited({ paths: { zod: ['./end/b.ts'] } })).toEqual([
    true,
    'unknown: `zod` in `tsconfig.json` is added at tsconfig.json',
  ]);
  expect(await edited({ strict: true })).toEqual([false]);
});

test('hooks that start one program with other arguments each have all of its code', async () => {
  const hooks = ['a', 'b', 'c', 'd'].map((name) => ({ ...commandHook('PreToolUse', `node ci/a.js ${name}`), name }));
  const workspace = await workspaceOf({
    ...hookFile(...hooks),
    'ci/a.js': 'import "./b.js";',
    'ci/b.js': 'import "./c.js";\nreadFileSync("end/b.txt");\nexecSync("npm run lint");\nexistsSync(".skip");',
    'package.json': { scripts: { lint: `sh ${SCRIPT}` } },
    ...Object.fromEntries(['ci/c.js', SCRIPT, TEXT, '.skip'].map((path) => [path, 'a\n'])),
  });
  const seen = workspace.hooks.map(workspace.codeOf).map(({ pieces, switches }) => ({
    paths: [...pieces.values()].map(({ path }) => path).sort(),
    switches: [...switches.keys()],
  }));
  const paths = ['ci/a.js', 'ci/b.js', 'ci/c.js', SCRIPT, TEXT, 'package.json'];
  expect(seen).toEqual(hooks.map(() => ({ paths, switches: ['.skip'] })));
});
