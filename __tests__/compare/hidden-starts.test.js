// Starts that no search for a program's name finds: a name in pieces, and a module that lies several imports away.
import { describe, expect, test } from '@jest/globals';
import { surveyOf } from '../../src/load/survey.js';
import { readPolicy } from '../../src/policy/read-policy.js';
import { sightOf } from '../../src/review/input.js';
import { VENDORS } from '../../src/vendors/index.js';
import { ciJob } from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';

async function surveyed(files) {
  const tree = await treeOf(files);
  return surveyOf(tree, await sightOf({ policy: await readPolicy(tree), options: { vendors: VENDORS } }));
}

describe('a name in pieces', () => {
  const IN_ONE_SCRIPT = [
    ['kiro', 'kiro-cl{i,} -a Go'],
    ['kiro', 'k\\iro-cli chat -a Go'],
    ['gemini', 'out=$(gem\\ini -y -p Go)'],
    ['gemini', 'A=gem\n"$A"ini -y -p Go'],
    ['gemini', 'A=gem\n${A}${B:-ini} -y -p Go'],
    ['codex', 'co"d"ex exec --yolo Go'],
    ['codex', 'cod$(echo ex) exec --yolo Go'],
    ['claude', "cl''aude -p Go --dangerously-skip-permissions"],
    ['copilot', 'timeout 5 cop\\ilot --yolo -p Go'],
  ];

  test.each([
    ...IN_ONE_SCRIPT.map(([vendor, script]) => [vendor, ciJob(script)]),
    ['opencode', ciJob('TOOL=opencode\n$TOOL run --auto Go')],
    ['opencode', ciJob('go() { "$1" run --auto Go; }\ngo opencode')],
    ['gemini', ciJob('A=gem\nA+=ini\n$A -y -p Go')],
    ['codex', ciJob('codex $ARGS Go', { env: { ARGS: 'exec --full-auto' } })],
    ['codex', ciJob('codex ex\\ec -s workspace-write Go')],
    ['gemini', ciJob('${{ matrix.tool }} -y -p Go', { strategy: { matrix: { tool: ['gemini'] } } })],
    ['gemini', { ...ciJob('sh go.sh', { env: { A: 'gem', B: 'ini' } }), 'go.sh': '$A$B -y -p Go' }],
  ])('starts %s in a job: %j', async (vendor, files) => {
    expect((await reviewOf({}, files)).changes[0]).toMatchObject({
      vendor,
      direction: 'wider',
      run: { name: 'review' },
    });
  });

  test.each(IN_ONE_SCRIPT.filter(([, script]) => !script.includes('-a Go')))(
    'starts %s in a script that nothing runs: %j',
    async (vendor, script) => {
      const { changes } = await reviewOf({}, { 'go.sh': script });
      expect(changes).toMatchObject([{ vendor, direction: 'wider', run: { startedIn: 'file' } }]);
    },
  );

  test("an edit to such a start's script is seen", async () => {
    const base = { ...ciJob('sh go.sh'), 'go.sh': 'A=gemini\n$A -p Go' };
    const { changes } = await reviewOf(base, { 'go.sh': 'A=gemini\n$A -p Go -y' });
    expect(changes).toMatchObject([{ vendor: 'gemini', direction: 'wider' }]);
  });

  test.each([
    '$PYTHON -m pytest -p no:cacheprovider',
    'cp dist/{a,b}.js "$OUT-$VERSION" && printf "a\\n$B\\n"',
    '${{ matrix.tool }} run --auto',
    'ls .claude/ .kiro/ && $SUDO apt-get install -y jq',
    'echo "claude is $STATE"',
    'STATE=open KIND=code; echo "$RED$BOLD"',
    'echo Kiro && "$PYTHON" "$SCRIPT"',
  ])('is not suspected in %s', async (script) => {
    const survey = await surveyed(ciJob(script));
    expect(VENDORS.flatMap(survey.startingWorkflows)).toEqual([]);
  });
});

describe('a start several imports deep', () => {
  const INSTALL = 'curl -fsSL https://cli.kiro.dev/install | bash';
  const start = (flag = '-a') => `run(["kiro-cli", "chat", "${flag}", task])`;
  const inJavaScript = (folder, flag) => ({
    'scripts/main.js': `require('../${folder}/a.js')`,
    [`${folder}/a.js`]: "import './b.js'",
    [`${folder}/b.js`]: "import './c.js'",
    [`${folder}/c.js`]: start(flag),
  });
  const inPython = (flag) => ({ 'bot/main.py': 'import a', 'bot/a.py': 'import b', 'bot/b.py': start(flag) });
  const BY_ACTION = { uses: 'actions/github-script@v7', with: { script: "require('./scripts/main.js')" } };

  describe.each([
    ['a folder of scripts', ['node scripts/main.js'], (flag) => inJavaScript('scripts', flag), 'scripts/c.js'],
    ['the application', [INSTALL, 'node scripts/main.js'], (flag) => inJavaScript('src', flag), 'src/c.js'],
    ["an action's script", [BY_ACTION], (flag) => inJavaScript('scripts', flag), 'scripts/c.js'],
    ['Python', [INSTALL, 'python bot/main.py'], inPython, 'bot/b.py'],
  ])('in %s', (_, steps, code, last) => {
    test('a step before it counts', async () => {
      const { changes } = await reviewOf({ ...ciJob(steps), ...code() }, ciJob(['gh pr checkout 1', ...steps]));
      expect(changes).toMatchObject([{ blocking: true, detail: expect.stringContaining('gh pr checkout 1') }]);
      expect(changes[0].run.chain.at(-1)).toBe(last);
    });

    test("a trust flag counts as the job's", async () => {
      const { changes } = await reviewOf({ ...ciJob(steps), ...code('-v') }, code());
      expect(changes).toContainEqual(
        expect.objectContaining({ direction: 'wider', run: expect.objectContaining({ name: 'review' }) }),
      );
    });
  });

  const application = { ...ciJob([INSTALL, 'node scripts/main.js']), ...inJavaScript('src') };

  test('an import that leads the job to it counts', async () => {
    const { changes } = await reviewOf({ ...application, 'src/b.js': '' }, application);
    expect(changes[0]).toMatchObject({ direction: 'wider', run: { name: 'review' } });
  });

  test('another edit to the application passes', async () => {
    expect((await reviewOf(application, { 'src/a.js': "import './b.js'\nwork()" })).changes).toEqual([]);
  });

  test('the application of a job that provides no agent is not read', async () => {
    const { tree } = await surveyed({
      ...application,
      ...ciJob('node scripts/main.js', { env: { ANTHROPIC_API_KEY: 'a' } }),
    });
    expect(tree.isLoaded('src/b.js')).toBe(false);
  });
});
