// The search through a CI step is shared by jobs and kept across commits. The runs must be those of a fresh reading.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { keyOfPreparations, keyOfRun } from '../../src/model/run.js';
import { readPolicy } from '../../src/policy/read-policy.js';
import { Analysis } from '../../src/review/analysis.js';
import { kiro } from '../../src/vendors/kiro/vendor.js';
import { jsonAgent } from '../support/files.js';
import { seeded } from '../support/generators.js';
import { treeOf } from '../support/in-memory.js';

const START = 'kiro-cli chat --no-interactive';

const COMMANDS = [
  `${START} $FLAGS hi`,
  `${START} --agent "$AGENT" hi`,
  'sh ci/a.sh',
  'sh "ci/$SCRIPT"',
  'cd ci && sh b.sh',
  'echo "FLAGS=--trust-all-tools" >> "$GITHUB_ENV"',
  'deploy --to staging',
  'echo $FLAGS | tee notes.txt',
];
const SCRIPTS = [`${START} $FLAGS hi`, `${START} --trust-tools=read hi`, 'aws sts assume-role', 'sh ci/b.sh', null];
const VARIABLES = {
  FLAGS: fc.constantFrom('--trust-all-tools', '--trust-tools=read', '${{ secrets.FLAGS }}'),
  AGENT: fc.constantFrom('dev', 'bot'),
  SCRIPT: fc.constantFrom('a.sh', 'b.sh'),
  DEPLOY_TOKEN: fc.constantFrom('${{ secrets.A }}', '${{ secrets.B }}'),
};

const variables = fc.record(VARIABLES, { requiredKeys: [] });
const step = fc.record({ env: variables, run: fc.constantFrom(...COMMANDS), folder: fc.constantFrom('.', '.', 'ci') });
const job = fc.record({ env: variables, steps: fc.array(step, { minLength: 1, maxLength: 3 }) });
const PARTS = { one: job, two: job, a: fc.constantFrom(...SCRIPTS), b: fc.constantFrom(...SCRIPTS) };

const stepLines = ({ env, run, folder }) =>
  `      - env: ${JSON.stringify(env)}\n        working-directory: ${folder}\n        run: |\n          true\n          ${run}\n`;
const jobLines = (name, { env, steps }) =>
  `  ${name}:\n    runs-on: ubuntu-latest\n    env: ${JSON.stringify(env)}\n    steps:\n${steps.map(stepLines).join('')}`;

const filesOf = ({ one, two, a, b }) => ({
  ...jsonAgent({ tools: ['shell'] }, 'dev'),
  ...jsonAgent({ tools: ['read'] }, 'bot'),
  '.github/workflows/ci.yml': `on: push\njobs:\n${one ? jobLines('one', one) : ''}${two ? jobLines('two', two) : ''}`,
  'ci/a.sh': a,
  'ci/b.sh': b,
});

const newAnalysis = async () => new Analysis(await readPolicy(await treeOf({})), { vendors: [kiro] });

async function runsIn(parts, analysis) {
  const { workspaces } = await (analysis ?? (await newAnalysis())).read(await treeOf(filesOf(parts)));
  return workspaces[0].runs;
}

const meaningOf = (run) => keyOfRun(run) + keyOfPreparations(run);
const placesOf = (run) => [run, ...run.exposure.preparations].map(({ origin }) => origin.position);

test('after earlier commits, a commit has the runs that it has alone, on the same lines', async () => {
  let runsSeen = 0;
  const edits = fc.array(fc.record(PARTS, { requiredKeys: [] }), { minLength: 1, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.record(PARTS), edits, async (first, later) => {
      const analysis = await newAnalysis();
      let parts = first;
      await runsIn(parts, analysis);
      for (const edit of later) {
        parts = { ...parts, ...edit };
        const [kept, fresh] = [await runsIn(parts, analysis), await runsIn(parts)];
        expect(kept.map(meaningOf)).toEqual(fresh.map(meaningOf));
        expect(kept.map(placesOf)).toEqual(fresh.map(placesOf));
        runsSeen += fresh.length;
      }
    }),
    seeded(40),
  );
  expect(runsSeen).toBeGreaterThan(40);
});

test('a job has the runs that it has alone, although another has the same steps under other variables', async () => {
  let runsSeen = 0;
  await fc.assert(
    fc.asyncProperty(fc.record(PARTS), variables, async (parts, env) => {
      const two = { ...parts.one, env };
      const together = (await runsIn({ ...parts, two })).filter(({ place }) => place.job === 'two');
      const alone = await runsIn({ ...parts, one: undefined, two });
      expect(together.map(meaningOf)).toEqual(alone.map(meaningOf));
      runsSeen += alone.length;
    }),
    seeded(60),
  );
  expect(runsSeen).toBeGreaterThan(20);
});

test("an edit to one job's script keeps what was found in the other", async () => {
  const running = (run) => ({ env: {}, steps: [{ env: {}, run, folder: '.' }] });
  const parts = { one: running('sh ci/a.sh'), two: running('sh ci/b.sh'), a: SCRIPTS[0], b: SCRIPTS[0] };
  const analysis = await newAnalysis();
  const [before, after] = [await runsIn(parts, analysis), await runsIn({ ...parts, b: SCRIPTS[1] }, analysis)];
  expect(after.map(({ exposure }, index) => exposure === before[index].exposure)).toEqual([true, false]);
});

test('the version of a file that a job only reads counts where a start follows, and not otherwise', async () => {
  const running = (run) => ({ env: {}, steps: [{ env: {}, run, folder: '.' }] });
  const mayRunList = async (last) => {
    const parts = { one: running('sh ci/a.sh'), a: `FLAGS=$(cat ci/list.txt)\n${last}`, b: null };
    const tree = await treeOf({ ...filesOf(parts), 'ci/list.txt': 'a' });
    return (await (await newAnalysis()).read(tree)).mayRun('ci/list.txt', true);
  };
  expect([await mayRunList(SCRIPTS[0]), await mayRunList(`grep "${START}" "$FLAGS"`)]).toEqual([true, false]);
});
