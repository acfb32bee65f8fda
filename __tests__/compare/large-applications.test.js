// Jobs and hooks in a repository whose own code is too large to be read whole.
import { expect, test } from '@jest/globals';
import { LIMITS } from '../../src/common/limit-table.js';
import { inShell, outcome } from '../support/hook-code.js';
import { reviewOf, workspaceOf } from '../support/in-memory.js';

const many = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, index) => file(index)));
const START = 'execSync("kiro-cli chat --no-interactive hi");\n';
const workflow = (event, env = '{ KIRO_API_KEY: "${{ secrets.KEY }}" }') => ({
  '.github/workflows/ci.yml': `on: ${event}
jobs:
  review:
    runs-on: ubuntu-latest
    env: ${env}
    steps:
      - run: node src/review/main.js
`,
});
const large = (modules) => ({
  '.kiro/agents/dev.json': { name: 'dev' },
  ...workflow('workflow_dispatch'),
  ...many(LIMITS.applicationFiles + 1, (index) => [`src/pages/p${index}.js`, '']),
  ...modules,
});
const runsIn = async (files) => (await workspaceOf(files)).runs.map(({ origin }) => origin.position.path);

const FAR = large({
  'src/review/main.js': 'import "../core/a.js"; // kiro-cli',
  'src/core/a.js': 'import "../agent/start.js"; check("kiro-cli");',
  'src/agent/start.js': START,
});

test('a start is found near the program, and in a module that it imports from afar', async () => {
  const files = large({
    'src/review/main.js': 'import "./a.js";',
    'src/review/a.js': 'import "./steps/b.js";',
    'src/review/steps/b.js': 'import "../../agent/start.js";',
    'src/agent/start.js': START,
  });
  expect(await runsIn(files)).toEqual(['src/agent/start.js']);
});

test('a job that sets an agent up and leads further counts as a run of it', async () => {
  expect(await runsIn(FAR)).toEqual(['.github/workflows/ci.yml']);
  const { blocked, changes } = await reviewOf(FAR, workflow('issue_comment'));
  expect(blocked).toBe(true);
  expect(changes[0]).toMatchObject({ direction: 'wider', run: { name: 'review' } });
});

test('a job that sets none up does not', async () => {
  expect(await runsIn({ ...FAR, ...workflow('push', '{ KEY: "${{ secrets.KEY }}" }') })).toEqual([]);
});

test('an edit to the application passes, unless it gives the agent trust', async () => {
  const edited = await reviewOf(FAR, { 'src/core/a.js': `import "../pages/p1.js"; ${FAR['src/core/a.js']}` });
  expect(edited).toMatchObject({ blocked: false, changes: [] });
  const trusted = await reviewOf(FAR, { 'src/agent/start.js': START.replace(' hi', ' --trust-all-tools hi') });
  expect(trusted.changes[0]).toMatchObject({ direction: 'wider', location: { path: 'src/agent/start.js' } });
});

test('hooks that together import more than a commit may hold stop no review', async () => {
  const filler = `/*${' '.repeat(100_000)}*/`;
  const program = (name) => ({
    ...many(150, (index) => [`${name}/m${index}.js`, `${filler}//${name}${index}`]),
    [`${name}/main.js`]: Object.keys(many(150, (index) => [`import "./m${index}.js";`])).join('\n'),
  });
  const hooks = ['a', 'b', 'c'].map((name) => ({ type: 'command', command: `node ${name}/main.js` }));
  const files = {
    ...program('a'),
    ...program('b'),
    ...program('c'),
    '.claude/settings.json': { hooks: { Stop: [{ hooks }] } },
  };
  expect(await outcome(files, 'c/m149.js')).toMatchObject({ blocked: true, judged: ['c/m149.js'] });
});

test.each([
  [String.raw`perl -pe 's/[A-Z]{16}\b/[REDACTED-AWS-KEY]/g' out.md`],
  ["aws s3api put-object --if-none-match '*'"],
  ['PATH="$(brew --prefix)/bin:$PATH"; find . -name tmp -exec rm -r {} +'],
])('%s runs no script of the repository', async (command) => {
  const files = { '.claude/settings.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } } };
  expect(await outcome(files, 'ship.sh')).toEqual({ blocked: false, judged: [], named: [] });
});

test('a glob that cannot be read stands for all that its plain names allow', async () => {
  const files = inShell('for each in end/[z-a]/run.sh; do sh $each; done');
  expect(await outcome(files, 'end/b/run.sh')).toMatchObject({ blocked: true });
  expect(await outcome(files, 'end/b/other.sh')).toMatchObject({ blocked: false });
});
