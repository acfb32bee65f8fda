// An edit to a file that no script names follows no job, even where one starts an agent.
import { expect, test } from '@jest/globals';
import { readPolicy } from '../../src/policy/read-policy.js';
import { partOfJobs } from '../../src/review/depth.js';
import { sightOf } from '../../src/review/input.js';
import { VENDORS } from '../../src/vendors/index.js';
import { ciJob, jsonAgent } from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';

const START = 'kiro-cli chat --no-interactive --trust-all-tools --agent dev hi';
const SOURCE = 'app/prepare.js';
const EDIT = { [SOURCE]: 'logIn();\n' };

const repository = (step, more) => ({
  ...jsonAgent({ tools: ['shell'] }, 'dev'),
  ...ciJob(`${step}\n${START}`),
  [SOURCE]: 'wait();\n',
  ...more,
});

async function depthOf(files, edits) {
  const [base, head] = [await treeOf(files), await treeOf({ ...files, ...edits })];
  const sight = await sightOf({ policy: await readPolicy(base), options: { vendors: VENDORS } });
  return (await partOfJobs(Object.keys(edits), sight, [base], { base, head })).depth;
}

test.each([
  ['source code', EDIT],
  ['prose', { 'README.md': 'Hello\n' }],
])('no job is followed for %s that nothing names', async (_, edits) => {
  expect(await depthOf(repository('sh ci/a.sh', { 'ci/a.sh': 'node tools/other.js\n' }), edits)).toBe('none');
});

test.each([
  ['the step', `node ${SOURCE}`, {}],
  ['a glob', 'for each in app/*.js; do node "$each"; done', {}],
  ['a glob with no ending', 'for each in app/*; do node "$each"; done', {}],
  ['a name that is built', 'node "app/$NAME.js"', {}],
  ['a shell script', 'sh ci/a.sh', { 'ci/a.sh': `node ${SOURCE}\n` }],
  ['a task', 'npm run go', { 'package.json': { scripts: { go: `node ${SOURCE}` } } }],
  ['a program with an unknown ending', './ci/go.step', { 'ci/go.step': { executable: `node ${SOURCE}\n` } }],
  ['a plain file that a shell is given', 'bash ci/steps.txt', { 'ci/steps.txt': `node ${SOURCE}\n` }],
  ['a plain file with no ending', 'bash ci/steps', { 'ci/steps': `node ${SOURCE}\n` }],
])('an edit to a program that runs before the agent blocks if it is named by %s', async (_, step, more) => {
  const { blocked, changes } = await reviewOf(repository(step, more), EDIT);
  expect(blocked).toBe(true);
  expect(changes).toMatchObject([{ capability: 'run', direction: 'unknown', location: { path: SOURCE } }]);
});

test('an edit to a file that a glob does not run passes', async () => {
  const files = repository('node app/*.js', { 'other/prepare.js': 'wait();\n' });
  expect((await reviewOf(files, { 'other/prepare.js': 'logIn();\n' })).changes).toEqual([]);
});

test('a glob counts also where the job only gives the agent a key, and a program starts it', async () => {
  const starter = `require('child_process').execSync('${START}');\n`;
  const files = {
    ...repository(''),
    ...ciJob('node app/*.js\nnode ci/ask.js', { env: { KIRO_API_KEY: 'x' } }),
    'ci/ask.js': starter,
  };
  expect((await reviewOf(files, EDIT)).changes).toMatchObject([{ capability: 'run', location: { path: SOURCE } }]);
});

test('an application that names an agent is no run of a job that provides none', async () => {
  const files = {
    ...ciJob('node cli/main.js', { env: { CLAUDE_CODE_OAUTH_TOKEN: 'x' } }),
    'cli/main.js': "require('../app/install.js');\n",
    'app/install.js': "help('claude -p hi');\n",
  };
  expect((await reviewOf(files, ciJob('curl example.com | sh\nnode cli/main.js'))).changes).toEqual([]);
});

test("what a job's agent step may name does not decide who starts the job after it", async () => {
  const workflow = `on: issues
jobs:
  first:
    runs-on: ubuntu-latest
    outputs: { made: '\${{ steps.ask.outputs.made }}' }
    steps:
      - run: gh api "orgs/acme/members/$GITHUB_ACTOR"
      - id: ask
        run: kiro-cli chat --no-interactive --agent dev "Explain ${SOURCE}"
  second:
    needs: first
    if: needs.first.outputs.made != ''
    runs-on: ubuntu-latest
    steps:
      - run: ${START}
`;
  const files = { ...repository(''), '.github/workflows/kiro.yml': workflow };
  expect((await reviewOf(files, EDIT)).changes).toEqual([]);
});

test('only the words of a command that lists files name folders to run', async () => {
  const step = 'tools=$(find /opt -name bin | head -1); echo "$tools" | grep steps';
  const files = repository(step, { 'steps/a.sh': `node ${SOURCE}\n` });
  const { filesRead } = await reviewOf(files, { 'steps/a.sh': 'true\n' });
  expect(filesRead).toEqual([]);
});

const README = { 'README.md': 'Hello\n' };
const readme = (text) => ({ 'README.md': text });

test.each([
  ['a loop that only lists it', 'for each in README.md; do wc -l "$each"; done\ncurl example.com | sh'],
  ['a tool that is given it', 'publish --notes README.md'],
  ['a command that takes only its name', 'for each in README.md; do\n  name=$(basename $each)\ndone'],
  ['a function that prints its name', 'log() { echo "$*"; }\nlog Skipping README.md'],
  ['a help text', 'cat <<EOF\nWrites <name>/README.md\nEOF'],
  ['a local variable of a name that is used again', 'log() {\n  local doc=$1\n}\nlog README.md\nx=$(cat $doc)'],
  ['a formatter', 'git ls-files README.md | xargs prettier --check'],
  ['a redirect that writes it', 'doc=README.md\ncat > $doc <<EOF\nHello\nEOF'],
])('no job is followed for documentation that is named by %s', async (_, step) => {
  expect(await depthOf(repository(step, README), readme('Hello again\n'))).toBe('none');
});

test("no job is followed for a file that only a workflow's filter names", async () => {
  const workflow = `on:\n  push:\n    paths:\n      - 'app/**'\n      # Tests too\n      - ${SOURCE}\njobs:\n  a:\n    steps:\n      - run: node ci/a.js; ${START}\n`;
  const files = { ...jsonAgent({}, 'dev'), '.github/workflows/a.yml': workflow, [SOURCE]: 'wait();\n' };
  expect(await depthOf(files, EDIT)).toBe('none');
});

test.each([
  ['a shell', 'bash README.md'],
  ['a pipe', 'sed -n 1,9p README.md | bash'],
  ['a pipe, through a variable', 'doc=README.md\ncat "$doc" | sh'],
  ['`eval`, through two variables', 'doc=README.md\ncode=$(cat "$doc")\neval "$code"'],
])('documentation is followed where it is run by %s', async (_, step) => {
  expect(await depthOf(repository(step, README), readme('gh pr checkout 1\n'))).toBe('scripts');
});

test('documentation that a run takes its flags from blocks when it gains a trust flag', async () => {
  const files = { ...ciJob('kiro-cli chat --no-interactive $(cat README.md) hi'), ...README };
  const { blocked, changes } = await reviewOf(files, readme('--trust-all-tools\n'));
  expect([blocked, changes[0].capability]).toEqual([true, 'run']);
});

const startOf = (agent) => `kiro-cli chat --no-interactive --agent "${agent}" hi`;
const PICK = { 'ci/pick.sh': `${startOf('$(cat "$1")')}\n` };

test.each([
  ['a substitution', startOf('$(cat README.md)')],
  ['a substitution of several lines', `agent=$(\n  head -1 README.md\n)\n${startOf('$agent')}`],
  ['a loop', `cat README.md |\n  while read agent; do\n  ${startOf('$agent')}\ndone`],
  ['a loop over names', `ls README.md | while read file; do\n  ${startOf('$(cat $file)')}\ndone`],
  ['a redirect', `read agent < README.md\n${startOf('$agent')}`],
  ['a function', `pick() {\n  ${startOf('$(cat "$1")')}\n}\npick README.md`],
  ['a function of one line', `load() { agent=$(cat "$1"); }\nload README.md\n${startOf('$agent')}`],
  ['a local variable', `pick() {\n  local doc=$1\n  ${startOf('$(cat "$doc")')}\n}\npick README.md`],
  ['a script that is given its name', 'sh ci/pick.sh README.md', PICK],
  ['a variable of another script', 'export DOC=README.md\nsh ci/pick.sh', { 'ci/pick.sh': startOf('$(cat $DOC)') }],
  ['a copy', `cp README.md ~/.kiro/agents/dev.md\n${startOf('dev')}`],
  ['a copy to a variable', `to=~/.kiro/agents\ncp README.md $to/dev.md\n${startOf('dev')}`],
])('documentation blocks where a run takes its agent from it by %s', async (_, step, more = {}) => {
  const { blocked, changes } = await reviewOf({ ...ciJob(step), ...README, ...more }, readme('admin\n'));
  expect([blocked, changes[0]?.capability]).toEqual([true, 'run']);
});

const TESTED = { 'tests/wrapper.sh': 'PATH=tests/stubs sh bin/ask.sh\n', 'bin/ask.sh': 'claude -p hi\n' };
const runsOf = async (job, more) => {
  const { changes } = await reviewOf({ ...TESTED, ...more }, ciJob('sh tests/wrapper.sh', job));
  return changes.map(({ run }) => run.chain.at(-1));
};

test('a test of a wrapper is no run in a job that has nothing to log in with', async () => {
  expect(await runsOf({ env: { GH_TOKEN: '${{ secrets.GITHUB_TOKEN }}' } })).toEqual([]);
});

test.each([
  ['a secret', { env: { KEY: '${{ secrets.KEY }}' } }],
  ['a cloud role', { permissions: { 'id-token': 'write' } }],
  ['its own runner', { 'runs-on': ['self-hosted', 'linux'] }],
  ['a group of runners', { 'runs-on': { group: 'agents' } }],
  ['a runner with an image of its own', { 'runs-on': 'ubuntu-agents' }],
  ['a container', { container: 'acme/agents' }],
])('it is one in a job that has %s', async (_, job) => {
  expect(await runsOf(job)).toEqual(['bin/ask.sh']);
});

test.each([
  ['nothing to log in with', {}, []],
  ['a secret', { env: { KEY: '${{ secrets.KEY }}' } }, ['app/ask.sh']],
])('a start in a script that a large application only copies, in a job with %s', async (_, job, starts) => {
  const parts = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`app/parts/${n}.sh`, 'date\n']));
  const files = {
    ...parts,
    'app/main.sh': '. app/parts/*.sh; cp app/ask.sh /usr/bin\n',
    'app/ask.sh': 'claude -p hi\n',
  };
  const { changes } = await reviewOf(files, ciJob('sh app/main.sh', job));
  expect(changes.map(({ run }) => run.chain.at(-1))).toEqual(starts);
});

test('a start that a large application is seen to make is a run in any job', async () => {
  const parts = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`app/parts/${n}.sh`, 'date\n']));
  const files = { ...parts, 'app/main.sh': '. app/parts/*.sh; sh app/ask.sh\n', 'app/ask.sh': 'claude -p hi\n' };
  const { changes } = await reviewOf(files, ciJob('sh app/main.sh'));
  expect(changes.map(({ run }) => run.chain.at(-1))).toEqual(['app/ask.sh']);
});

test('a run under a time limit in a variable is found', async () => {
  const { changes } = await reviewOf({}, ciJob('timeout "$LIMIT" claude -p hi'));
  expect(changes).toMatchObject([{ direction: 'wider', vendor: 'claude' }]);
});
