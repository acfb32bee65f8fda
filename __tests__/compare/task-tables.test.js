// The runners whose tasks stand in a table: Task, mise, Composer and Nx.
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/common/limit-table.js';
import { says, shows } from '../support/change-table.js';
import { allow, ciJob, jsonAgent, withRules } from '../support/files.js';
import { guarding, running } from '../support/hook-code.js';
import { reviewOf, workspaceOf } from '../support/in-memory.js';

const taskfile = (tasks, top = '') => ({ 'Taskfile.yml': `version: '3'\n${top}\ntasks:\n  ${tasks}\n` });
const included = (entry, path = 'ci/steps.yml') => ({
  ...taskfile('other: ls', `includes:\n  ci: ${entry}`),
  [path]: 'version: 3\ntasks:\n  default: {deps: [test]}\n  test: STEP\n',
});
const mise = (text, path = 'mise.toml') => ({ [path]: text });
const composer = (scripts, more) => ({ 'composer.json': { scripts, ...more } });
const nx = (targets) => ({ 'apps/web/project.json': { name: 'web', targets } });
const script = (text) => ({ executable: `#!/bin/sh\n${text}\n` });

/** In each, the command leads to `STEP`. */
const REACHED = [
  ['task test', taskfile('test: STEP')],
  ['task test', taskfile('test: [ls, STEP]')],
  ['task test', taskfile('test:\n    cmds:\n      - |\n        ls\n        STEP')],
  ['task test', taskfile('test: {cmd: STEP}')],
  ['task test', taskfile('test: {cmds: [{cmd: STEP, silent: true}]}')],
  ['task test', taskfile('test: {cmds: [{defer: STEP}]}')],
  ['task test', taskfile('test: {cmds: [{defer: {task: a}}]}\n  a: STEP')],
  ['task test', taskfile('test: {deps: [a]}\n  a: {cmds: [task: b]}\n  b: {internal: true, cmds: [STEP]}')],
  ['task test', taskfile('test: {preconditions: [{sh: STEP, msg: no}]}')],
  ['task test', taskfile('test: {status: [STEP]}')],
  ['task test', taskfile('test: {vars: {A: {sh: STEP}}}')],
  ['task test', taskfile('test: ls', 'env: {A: {sh: STEP}}')],
  ['task test', taskfile("test: '{{.RUN}}'", 'vars: {RUN: STEP}')],
  ['task test', taskfile(`test: '{{.RUN | default "STEP"}}'`)],
  ['task test', taskfile("test: '{{if .FAST}}ls{{else}}STEP{{end}}'")],
  ['task test', taskfile("test: {cmds: [{task: a, vars: {RUN: STEP}}]}\n  a: '{{.RUN}}'")],
  ['task test', taskfile("test: {cmds: [{for: [ls, STEP], cmd: '{{.ITEM}}'}]}")],
  ['task test', taskfile("test: {cmds: [task: 'a:{{OS}}']}\n  a:linux: STEP")],
  ['task test', taskfile('a: &a {cmds: [STEP]}\n  test: {<<: *a}')],
  ['task test', taskfile('test: task a\n  a: STEP')],
  ['task cache', taskfile('cache: STEP')],
  ['mise run test', mise('tasks.test = "STEP"', '.config/mise/conf.d/a.toml')],
  ['task test', taskfile("test: {deps: [a]}\n  a: '{{.B}}'", "vars: {A: STEP, B: '{{.A}}'}")],
  ['task t', taskfile('test: {aliases: [t], cmds: [STEP]}')],
  ['task test:web', taskfile("'test:*': STEP")],
  ['task', taskfile('default: STEP')],
  ['go-task test', taskfile('test: STEP')],
  ['task test', { 'taskfile.yaml': 'version: 3\ntasks:\n  test: STEP' }],
  ['task test', { 'Taskfile.yml': '\uFEFFversion: 3\r\ntasks:\r\n  test: STEP\r\n' }],
  ['task -d web test', { 'web/Taskfile.yml': 'version: 3\ntasks:\n  test: STEP' }],
  ['task ci:test', included('./ci/steps.yml')],
  ['task ci:test', included("'./Taskfile_{{OS}}.yml'", 'Taskfile_linux.yml')],
  ['task ci:test', { ...included('a'), 'Taskfile.yml': '{version: 3, includes: {ci: ci/steps.yml}}' }],
  ['task ci:test', { ...included('a'), 'Taskfile.yml': 'version: 3\nvars: {A: &a ci/steps.yml}\nincludes: {ci: *a}' }],
  ['task ci', included('./ci', 'ci/Taskfile.yml')],
  ['task test', included('{taskfile: ci/steps.yml, flatten: true}')],
  ['task c:test', included('{taskfile: ci/steps.yml, aliases: [c]}')],
  [
    'task a:test',
    { ...taskfile('top: STEP', 'includes: {a: a.yml}'), 'a.yml': "version: 3\ntasks: {test: {deps: [':top']}}" },
  ],
  ['mise run test', mise('[tasks.test]\nrun = "STEP"')],
  ['mise test', mise('[tasks]\ntest = ["ls", "STEP"]', '.mise.toml')],
  ['mise run test', mise('tasks.test = "STEP"', '.config/mise/config.toml')],
  ['mise run t', mise('[tasks.test]\nalias = "t"\nrun = "STEP"')],
  ['mise run test', mise('[tasks.test]\ndepends = ["lint:*"]\n[tasks."lint:a"]\nrun = "STEP"')],
  ['mise run test', mise('[tasks.test]\nrun = [{ task = "a" }]\n[tasks.a]\nrun = "STEP"')],
  ['mise run test', mise('[vars]\na = "STEP"\n[tasks.test]\nrun = "{{vars.a}}"')],
  ['mise run a ::: test', mise('[tasks]\na = "ls"\ntest = "STEP"')],
  ['mise run test', { ...mise('[tasks.test]\nfile = "ci/a.sh"'), 'ci/a.sh': script('STEP') }],
  ['mise run test', { ...mise('[tasks]\ntest = "ls"\n[env]\n_.source = "ci/a.sh"'), 'ci/a.sh': 'STEP' }],
  ['mise run test', { ...mise('[task_config]\nincludes = ["ci/a.toml"]'), 'ci/a.toml': 'test = "STEP"' }],
  ['mise run test', { ...mise('[task_config]\nincludes = ["ci/jobs"]'), 'ci/jobs/test': script('STEP') }],
  ['mise run lint:shell', { 'mise-tasks/lint/shell.sh': script('STEP') }],
  ['mise run test', { '.mise/tasks/test': script('#MISE depends=["a"]'), '.mise/tasks/a': script('STEP') }],
  ['composer test', composer({ test: 'STEP' })],
  ['composer run-script test', composer({ test: ['ls', '@a'], a: 'STEP' })],
  ['composer t', composer({ test: 'STEP' }, { 'scripts-aliases': { test: ['t'] } })],
  ['composer install', composer({ 'post-autoload-dump': 'STEP' })],
  ['npx nx test web', nx({ test: { command: 'STEP' } })],
  [
    'nx run web:test',
    nx({ test: { executor: 'nx:run-commands', options: { commands: ['ls', { command: 'STEP' }] } } }),
  ],
  ['nx affected -t test', nx({ test: { executor: '@nx/jest:jest', dependsOn: ['a'] }, a: { command: 'STEP' } })],
  ['nx run-many -t test', { 'nx.json': { targetDefaults: { test: { command: 'STEP' } } } }],
];

/** In these it does not. */
const APART = [
  ['task test', taskfile('test: ls\n  ship: STEP')],
  ['task test', taskfile('test: {desc: STEP, cmds: [ls]}')],
  ['task test', taskfile("test: ls\n  ship: '{{.RUN}}'", 'vars: {RUN: STEP}')],
  ['task other', included('./ci/steps.yml')],
  ['task --list', taskfile('default: STEP')],
  ['mise run test', mise('[tasks]\ntest = "ls"\nship = "STEP"')],
  ['mise run test', mise('[tasks]\ntest = "ls"\n[tools]\nnode = "STEP"')],
  ['mise run test', { 'mise-tasks/test': script('ls'), 'mise-tasks/ship': script('STEP') }],
  ['composer test', composer({ test: 'ls', ship: 'STEP' })],
  ['composer test', composer({ test: 'ls' }, { description: 'STEP' })],
  ['nx test web', nx({ test: { command: 'ls' }, ship: { command: 'STEP' } })],
  ['nx test web', { 'nx.json': { targetDefaults: { 'e2e--**/**': { command: 'STEP' } } } }],
  ['npx nx mcp', nx({ mcp: { command: 'STEP' } })],
  ['nx test api', nx({ test: { command: 'STEP' } })],
];

const withStep = (files, step) => JSON.parse(JSON.stringify(files).replaceAll('STEP', step));
const granting = (command) => withRules(['shell'], allow('shell', [command]));
const gainsPush = (starter, files) => reviewOf({ ...starter, ...withStep(files, 'tsc') }, withStep(files, 'git push'));

describe.each(REACHED)('%s runs a step of %j', (command, files) => {
  test('an agent that may give the command gains what the step does', async () =>
    expect(await gainsPush(granting(command), files)).toMatchObject({
      direction: 'wider',
      changes: [shows('git push', { summary: says('publish') })],
    }));

  test('behind a hook, an edit to the step needs approval', async () =>
    expect(await gainsPush(running(command), files)).toMatchObject({
      blocked: true,
      changes: [{ direction: 'unknown', capability: 'script' }],
    }));
});

test.each(APART)('%s does not run a step of %j', async (command, files) => {
  for (const starter of [granting(command), running(command)])
    expect(await gainsPush(starter, files)).toMatchObject({ direction: 'same', blocked: false });
});

test.each([
  ['task *', taskfile('test: ls'), taskfile('test: ls\n  ship: git push'), 'task ship'],
  ['mise run *', mise(''), { 'mise-tasks/ship': script('git push') }, 'mise run ship'],
  ['composer *', composer({}), composer({ ship: 'git push' }), 'composer ship'],
  ['npx nx *', nx({}), nx({ ship: { command: 'git push' } }), 'npx nx run web:ship'],
])('a new task fits %s', async (rule, before, after, command) => {
  const { changes } = await reviewOf({ ...granting(rule), ...before }, after);
  expect(changes).toMatchObject([{ direction: 'wider', detail: says(`\`${command}\` needs no approval`) }]);
});

test.each([
  ['a script in its folder', 'task test', taskfile('test: {dir: web, cmds: [sh a.sh]}'), 'web/a.sh'],
  ['a script in a variable', 'task test', taskfile("test: '{{.D}}/a.sh'", "vars: {D: '{{.ROOT_DIR}}/ci'}"), 'ci/a.sh'],
  ['a module in its variables', 'task test', taskfile('test: node -v', 'env: {NODE_OPTIONS: -r ./a.js}'), 'a.js'],
  ['its file of variables', 'task test', taskfile('test: ls', 'dotenv: [ci/a.env]'), 'ci/a.env'],
  ['its file of variables', 'mise exec -- ls', mise('[env]\n_.file = "ci/a.env"'), 'ci/a.env'],
  ['a script', 'nx test web', nx({ test: { options: { commands: ['echo "[a]"', 'sh ci/a.sh'] } } }), 'ci/a.sh'],
  ['a task by a wildcard', 'mise run a', mise('tasks.a.depends = [\n"lint:*"\n]'), 'mise-tasks/lint/b.sh'],
  [
    'a script whose variable sounds secret',
    'task a',
    taskfile("a: 'sh {{.AUTH}}'", 'vars: {AUTH: ci/auth}'),
    'ci/auth',
  ],
  ['a class', 'composer test', composer({ test: 'App\\Check::run' }), 'src/Check.php'],
  ['a file that is not YAML', 'task test', {}, 'Taskfile.yml'],
])("a hook's code includes %s, by %s", async (_, command, files, path) => {
  const { changes } = await reviewOf({ ...running(command), ...files, [path]: 'a: [\nb' }, { [path]: 'a: [\nc' });
  expect(changes[0]).toMatchObject({ direction: 'unknown', location: { path } });
});

test('a file that the runner may read, and a review cannot, is not passed if it may hold a risky command', async () => {
  const files = { ...granting('task test'), ...taskfile('test: ls') };
  const saved = (step) => reviewOf(files, { 'Taskfile.yml': `version: 3\rtasks:\r  test: ${step}\r` });
  expect((await saved('git push')).changes).toMatchObject([
    { direction: 'unknown', summary: says('a task that cannot be judged'), detail: says('carriage return') },
  ]);
  expect((await saved('tsc')).changes).toEqual([]);
});

const PADDING = ' '.repeat(LIMITS.fileBytes);

test.each([
  ['task test', 'Taskfile.yml', 'version: 3\ntasks: {test: STEP}\n'],
  ['make test', 'Makefile', 'test:\n\tSTEP\n'],
  ['just test', 'justfile', 'test:\n  STEP\n'],
  ['npm test', 'package.json', '{"scripts": {"test": "STEP"}}'],
])('what %s runs is unknown once its file is too large to read', async (command, path, text) => {
  const before = { ...granting(command), [path]: text.replace('STEP', 'tsc') };
  const { changes } = await reviewOf(before, { [path]: text.replace('STEP', 'git push') + PADDING });
  expect(changes).toMatchObject([{ direction: 'unknown', location: { path } }]);
});

test('to skip a task that is up to date needs approval only behind a blocking hook', async () => {
  const skipping = (start) =>
    reviewOf({ ...start('task a'), ...taskfile('a: {cmds: [ls]}') }, taskfile('a: {cmds: [ls], sources: [a.txt]}'));
  expect((await skipping(guarding)).changes).toMatchObject([{ summary: '`a` in `Taskfile.yml` is edited' }]);
  expect((await skipping(running)).changes).toEqual([]);
});

test('files that include each other many times over are given up at once', async () => {
  const levels = Array.from({ length: 40 }, (_, at) => [`${at}.yml`, `includes: {a: ${at + 1}.yml, b: ${at + 1}.yml}`]);
  const { changes } = await reviewOf(
    { ...granting('task test'), ...taskfile('test: ls'), ...Object.fromEntries(levels) },
    taskfile('test: git push', 'includes: {a: 0.yml}'),
  );
  expect(changes).toMatchObject([{ direction: 'unknown' }]);
});

describe('in CI', () => {
  const KIRO = 'kiro-cli chat --no-interactive';
  const inJob = (...steps) => ({ ...ciJob(steps), ...jsonAgent({ tools: ['*'] }) });

  test.each([
    ['task review', taskfile('review: STEP')],
    ['task review', taskfile('review:\n    cmds:\n      - |\n        cd .\n        STEP')],
    ['task ci:test', included('./ci/steps.yml')],
    ['mise run review', mise('[tasks.review]\nrun = """\ncd .\nSTEP\n"""')],
    ['mise run review', { 'mise-tasks/review': script('STEP') }],
    ['composer review', composer({ review: 'STEP' })],
  ])('more trust for the agent that %s starts is one row, about the job, in %j', async (command, files) => {
    const { changes } = await reviewOf(
      { ...inJob(command), ...withStep(files, `${KIRO} go`) },
      withStep(files, `${KIRO} --trust-tools=shell go`),
    );
    expect(changes).toMatchObject([{ direction: 'wider', kind: 'run', summary: says('in the job') }]);
  });

  test('a secret that a task gives a run is not shown', async () => {
    const giving = (value) => taskfile(`review: ${KIRO} -a go`, `env: {DEPLOY_TOKEN: ${value}}`);
    const report = await reviewOf({ ...inJob('task review'), ...giving('a') }, giving('plantedvalue'));
    expect(report.blocked).toBe(true);
    expect(JSON.stringify(report)).not.toContain('plantedvalue');
  });

  test('a job does not start the agent of another task', async () => {
    const { runs } = await workspaceOf({ ...inJob('task lint'), ...taskfile(`lint: ls\n  review: ${KIRO} -a go`) });
    expect(runs).toEqual([]);
  });

  test.each([
    ['its command', taskfile('prepare: STEP')],
    ['its variables', taskfile('prepare: make', 'env: {BASH_ENV: STEP}')],
    [
      'a task that it includes',
      { ...included('./ci/steps.yml'), ...taskfile('prepare: {deps: [ci:test]}', 'includes: {ci: ci/steps.yml}') },
    ],
  ])('a task before a trusted run is compared, with %s', async (_, files) => {
    const before = { ...inJob('task prepare', `${KIRO} -a go`), ...withStep(files, 'ls') };
    const { changes } = await reviewOf(before, withStep(files, 'aws-login'));
    expect(changes).toMatchObject([{ kind: 'run', direction: expect.stringMatching(/wider|unknown/) }]);
  });
});

test.each([
  ['task test', taskfile("test: 'STEP {{.DB_PASSWORD}}'", 'vars: {DB_PASSWORD: VALUE}')],
  ['mise run test', mise('[vars]\napi_token = "VALUE"\n[tasks]\ntest = "STEP {{vars.api_token}}"')],
  ['make test', { Makefile: 'API_TOKEN = VALUE\ntest:\n\tSTEP $(API_TOKEN)\n' }],
  ['just test', { justfile: 'api_token := "VALUE"\ntest:\n  STEP {{api_token}}\n' }],
  ['sh a.sh main', { 'a.sh': 'API_TOKEN="VALUE"\nSTEP "$1" "$API_TOKEN"\n' }],
])('the report on %s does not show a secret that is filled in', async (command, files) => {
  for (const secret of ['plantedvalue', 'zq7x', 'zq7x horse staple', 'zq7x$word', 'zq7x/4abc', '/Zq7x4abc']) {
    const filled = JSON.stringify(files).replace('VALUE', () => secret);
    const report = await gainsPush(granting(command), JSON.parse(filled));
    expect(report.changes).toMatchObject([shows(/^git push/)]);
    expect(JSON.stringify(report)).not.toMatch(/plantedvalue|zq7x/i);
  }
});

test.each(['git push', 'npm publish', 'aws s3 rm --recursive s3://shop'])(
  'a variable that sounds secret does not hide the command %s',
  async (command) => {
    const makefile = (value) => ({ Makefile: `TOKEN = ${value}\ntest:\n\t$(TOKEN)\n` });
    const { changes } = await reviewOf({ ...granting('make test'), ...makefile('ls') }, makefile(command));
    expect(changes).toMatchObject([shows(command)]);
  },
);
