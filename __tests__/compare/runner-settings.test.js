// Files that decide what a hook's or a server's command runs, although no script names them.
import { expect, test } from '@jest/globals';
import { guarding, inNode, inPython, inShell, outcome, running } from '../support/hook-code.js';
import { reviewOf } from '../support/in-memory.js';

const linting = (manager) => ({ ...running(`${manager} lint`), 'package.json': { scripts: { lint: 'eslint' } } });
const YARN = { ...linting('yarn'), '.yarnrc.yml': 'yarnPath: .yarn/releases/y.cjs\n' };
const denoMapping = (imports) => ({ 'deno.json': { imports } });
const inDeno = { ...running('deno run ci/a.ts'), 'ci/a.ts': "import 'lib/b.ts';" };
const xtask = (alias) => ({ '.cargo/config.toml': `[alias]\nxtask = ${alias}\n` });
const server = { command: 'docs-mcp', envFile: '${workspaceFolder}/ci/docs.env' };
const LINTED = { 'package.json': { scripts: { lint: 'sh ci/b.sh' } }, Makefile: 'lint:\n\tsh ci/b.sh\n' };

const inRust = (text) => ({
  ...guarding('cargo xtask check'),
  ...xtask('"run -p xtask --"'),
  'xtask/src/main.rs': text,
});

const crate = (folder, name, more = '') => ({ [`${folder}/Cargo.toml`]: `[package]\nname = "${name}"\n${more}` });
const WORKSPACE = {
  ...guarding('cargo +stable -q run -p guard -- check'),
  'Cargo.toml': '[workspace.dependencies]\nrules = { path = "crates/rules" }',
  ...crate('crates/checks', 'guard', '[dependencies]\nrules.workspace = true'),
  ...crate('crates/rules', 'rules', '[dependencies]\nwords = { path = "../words" }'),
  ...crate('crates/words', 'words'),
  ...crate('crates/shop', 'shop'),
};
const RUNS_SCRIPT = 'sh ci/b.sh';
const inProject = (command, table, path = 'pyproject.toml') => ({ ...running(command), [path]: table });
const inPackage = (command, fields) => ({ ...running(command), 'package.json': fields });
const inMonorepo = (command, files) => ({
  ...inPackage(command, {}),
  'packages/lint/package.json': { name: '@shop/lint', bin: { 'shop-lint': 'cli.js' } },
  ...files,
});

test.each([
  ['crates/checks/src/main.rs', WORKSPACE],
  ['crates/words/src/lib.rs', WORKSPACE],
  ['tools/check/main.go', { ...guarding('go tool check'), 'go.mod': 'module a.test/b\ntool a.test/b/tools/check\n' }],
  ['Makefile.toml', running('cargo make lint')],
  ['lefthook.toml', running('lefthook run pre-commit')],
  ['fastlane/Fastfile', running('fastlane lint')],
  ['lib/tasks/db/lint.rake', running('bundle exec rake lint')],
  ['ci/b.sh', { ...running('rake lint'), 'rakelib/a.rake': 'task(:lint) { sh "sh ci/b.sh" }' }],
  ['.lefthook/pre-commit/lint.sh', running('lefthook run pre-commit')],
  ['tasks/lint.py', running('invoke lint')],
  ['Sources/guard/main.swift', guarding('swift run guard')],
  ['packages/lint/cli.js', inMonorepo('pnpm exec shop-lint', { 'pnpm-workspace.yaml': 'packages: [packages/*]' })],
  ['packages/lint/cli.js', inMonorepo('npx shop-lint', { 'package.json': { workspaces: ['packages/*'] } })],
  [
    'packages/lint/cli.js',
    inMonorepo('npm run lint', { 'package.json': { workspaces: ['packages/*'], scripts: { lint: 'shop-lint' } } }),
  ],
  ...[
    inProject('hatch run dev:lint', `[tool.hatch.envs.dev.scripts]\nlint = ["ls", "${RUNS_SCRIPT}"]`),
    inProject('uv run task lint', `[tool.taskipy.tasks]\nlint = "${RUNS_SCRIPT}"`),
    inProject('poe lint', `[tool.poe.tasks]\nlint = { cmd = "ls", deps = ["a"] }\na = "${RUNS_SCRIPT}"`),
    inProject('pdm run lint', `[tool.pdm.scripts]\nlint = "ls"\npre_lint = "${RUNS_SCRIPT}"`),
    inProject('tox -e lint', '[tool.tox.env.lint]\ncommands = [["sh", "ci/b.sh"]]'),
    inProject('pixi run lint', `[feature.dev.tasks]\nlint = "${RUNS_SCRIPT}"`, 'pixi.toml'),
    inProject('pipenv run lint', `[scripts]\nlint = "${RUNS_SCRIPT}"`, 'Pipfile'),
    inPackage('npm run lint', { scripts: { lint: 'wireit' }, wireit: { lint: { command: RUNS_SCRIPT } } }),
    inPackage('npx lint-staged', { 'lint-staged': { '*': [RUNS_SCRIPT] } }),
    {
      ...inPackage('turbo run lint', { scripts: { a: RUNS_SCRIPT } }),
      'turbo.json': { tasks: { lint: { dependsOn: ['^a'] } } },
    },
  ].map((files) => ['ci/b.sh', files]),
  ['lib/a.rs', inRust('include!("../../lib/a.rs");')],
  ['lib/a.rs', inRust('#[path = "../../lib/a.rs"]\nmod a;')],
  ['ci/b.sh', inRust('Command::new("sh")\n  .arg("ci/b.sh")')],
  ['.yarn/releases/y.cjs', YARN],
  ['.yarn/plugins/p.cjs', { ...YARN, '.yarnrc.yml': 'plugins:\n  - path: .yarn/plugins/p.cjs\n' }],
  ['.venv/bin/ruff', running('uv run ruff check')],
  ['ci/lib/b.ts', { ...inDeno, ...denoMapping({ 'lib/': './ci/lib/' }) }],
  ['xtask/src/main.rs', { ...running('cargo xtask lint'), ...xtask('"run --package xtask --"') }],
  ['.env', { ...running('just lint'), justfile: 'set dotenv-load\nlint:\n  ruff check\n' }],
  ['ci/a.env', { ...running('just lint'), justfile: 'set dotenv-path := "ci/a.env"\nlint:\n  ruff check\n' }],
  ['ci/docs.env', { '.cursor/mcp.json': { mcpServers: { docs: server } } }],
  ['ci/docs.env', { '.vscode/mcp.json': { servers: { docs: server } } }],
  ['ci/b.sh', { ...LINTED, ...inNode("const command = 'npm run lint';\nexecSync(command, { stdio: 'inherit' });") }],
  ['ci/b.sh', { ...LINTED, ...inPython('command = ["make", "lint"]\nsubprocess.run(command)') }],
])('an edit to %s needs approval, case %#', async (path, files) =>
  expect(await outcome(files, path)).toMatchObject({ blocked: true, judged: [path] }),
);

test.each([
  ['.yarnrc.yml', linting('yarn'), 'yarnPath: ci/y.cjs\n'],
  ['turbo.json', { ...running('turbo run lint'), 'turbo.json': {} }, { tasks: { lint: { dependsOn: ['ship'] } } }],
  ['.yarnrc.yml', linting('yarn'), '{ nodeLinker: pnp, yarnPath: ci/y.cjs }\n'],
  ['pnpm-workspace.yaml', linting('pnpm'), '  packages: []\n  scriptShell: ci/sh\n'],
  ['.yarnrc', linting('yarn'), 'yarn-path "ci/y.cjs"\n'],
  ['pnpm-workspace.yaml', linting('pnpm'), 'scriptShell: ci/sh\n'],
  ['.venv/bin/ruff', running('uv run ruff check'), 'a'],
  ['deno.json', inDeno, denoMapping({ 'lib/': 'https://a.test/' })['deno.json']],
  ['.cargo/config.toml', running('cargo xtask lint'), xtask('["run", "-p", "other"]')['.cargo/config.toml']],
  ['ci/docs.env', { '.cursor/mcp.json': { mcpServers: { docs: server } } }, 'NODE_OPTIONS=-r a.js'],
  ['.skip', { ...inShell('[ -s .skip ] && exit 0; exit 2', guarding), '.skip': '' }, 'a'],
])('to write %s needs approval', async (path, files, text) =>
  expect(await reviewOf(files, { [path]: text })).toMatchObject({ blocked: true, changes: [{ location: { path } }] }),
);

test.each([
  ['crates/shop/src/lib.rs', WORKSPACE, 'a'],
  ['crates/checks/tests/a.rs', WORKSPACE, 'a'],
  ['lib/tasks/notes.rb', running('rake lint'), 'a'],
  ['packages/lint/cli.js', inMonorepo('npx shop-lint', {}), 'a'],
  ['Pipfile', inProject('pipenv run pytest', '[packages]\na = "1"', 'Pipfile'), '[packages]\na = "2"'],
  [
    'turbo.json',
    { ...running('turbo run lint'), 'turbo.json': {} },
    { tasks: { lint: { outputs: [] }, b: { dependsOn: ['c'] } } },
  ],
  ['lib/a.rs', { ...inRust('Exception { path: "lib/a.rs" }; Command::new("node");'), 'lib/a.rs': 'a' }, 'b'],
  ['ci/b.sh', { ...inRust('#[cfg(test)]\nmod tests {\n  check("ci/b.sh");\n}\n'), 'ci/b.sh': 'a' }, 'b'],
  ['.yarnrc.yml', linting('yarn'), 'nodeLinker: pnp\n'],
  ['.yarnrc.yml', linting('npm run'), 'yarnPath: ci/y.cjs\n'],
  ['pnpm-workspace.yaml', linting('pnpm'), 'packages:\n  - web\n'],
  ['deno.json', inDeno, { imports: { 'lib/': 'jsr:@std/path@1/', other: './a.ts' } }],
  ['.cargo/config.toml', running('cargo clippy'), '[alias]\nxtask = "run"\n'],
  ['.skip', { ...inShell('[ -s .skip ] && exit 0; exit 2', guarding), '.skip': 'a' }, 'b'],
  ['ci/b.sh', { ...LINTED, ...inNode("const hint = 'npm run lint';\nconsole.log(hint);"), 'ci/b.sh': 'a' }, 'b'],
])('to write %s passes', async (path, files, text) =>
  expect(await reviewOf(files, { [path]: text })).toMatchObject({ blocked: false, changes: [] }),
);

test('a package that nests its settings very deep stops no review', async () => {
  const text = `{"lint-staged": ${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
  const report = await reviewOf({ ...running('npm test'), 'package.json': text }, { 'README.md': 'a' });
  expect(report).toMatchObject({ blocked: false, changes: [] });
});
