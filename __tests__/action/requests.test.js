import { expect, test } from '@jest/globals';
import { commandHook, hookFile } from '../support/files.js';
import { allowing, CAREFUL, pullRequest } from '../support/stories.js';

const many = (count, file) => Object.fromEntries(Array.from({ length: count }, (_, n) => file(n)));

const workflow = (...steps) =>
  `on: pull_request\njobs:\n  build:\n    runs-on: ubuntu-latest\n    steps:\n${steps.map((step) => `      - ${step}\n`).join('')}`;

/** Each workflow leads through a local action, make and npm to scripts that start more scripts. */
const BUSY = {
  ...CAREFUL,
  ...many(14, (n) => [
    `.github/workflows/ci-${n}.yml`,
    workflow('uses: ./.github/actions/setup', `run: ./scripts/job-${n}.sh`, 'run: make check'),
  ]),
  '.github/workflows/kiro.yml': workflow('uses: ./.github/actions/setup', 'run: ./scripts/review.sh'),
  '.github/actions/setup/action.yml':
    'runs:\n  using: composite\n  steps:\n    - { shell: bash, run: npm run prepare }\n',
  'package.json': { scripts: { prepare: 'node tools/prepare.js', lint: 'sh scripts/lib/common.sh' } },
  Makefile: 'check:\n\tnpm run lint\n',
  'tools/prepare.js': "import './steps.js';\n",
  'tools/steps.js': 'export {};\n',
  ...many(14, (n) => [`scripts/job-${n}.sh`, `. scripts/lib/common.sh\necho ${n}\n`]),
  'scripts/lib/common.sh': 'python3 scripts/lib/report.py\n',
  'scripts/lib/report.py': 'print(1)\n',
  'scripts/review.sh': '. scripts/lib/common.sh\nkiro-cli chat --no-interactive --agent dev Review\n',
  ...hookFile(commandHook('PreToolUse', 'node guards/check.js'), commandHook('Stop', 'make check')),
  'guards/check.js': "import './rules.js';\n",
  'guards/rules.js': "import './words.js';\n",
  'guards/words.js': 'export const WORDS = [];\n',
};

const UNRELATED = { 'README.md': '# Shop\n\nHello.\n' };

test('an unrelated pull request takes at most 10 requests, with 15 workflows, a moved base and comments', async () => {
  const hub = await pullRequest(UNRELATED, BUSY);
  hub.repo.commit('main', { 'scripts/job-1.sh': 'echo moved\n' });
  hub.comment('colleague', 'Nice.');
  expect((await hub.run()).outputs).toMatchObject({ direction: 'same', blocked: 'false' });
  expect(hub.requests.length).toBeLessThanOrEqual(10);
  hub.fromFork();
  await hub.run();
  expect(hub.requests.length).toBeLessThanOrEqual(10);
});

test('with no comment to replace and a base that has not moved, only the commits, their files and their pull requests are read', async () => {
  const hub = await pullRequest(UNRELATED);
  await hub.run();
  expect(hub.requests.filter((id) => id !== 'git/get-blob' && id !== 'graphql')).toEqual([
    'pulls/get',
    'repos/compare-commits-with-basehead',
    'git/get-tree',
    'git/get-tree',
    'repos/list-pull-requests-associated-with-commit',
  ]);
});

test('a large repository is not fetched whole', async () => {
  const text = (n) => `# ${n}\n${'echo a line of text\n'.repeat(1_000)}`;
  const hub = await pullRequest(allowing('make'), {
    ...CAREFUL,
    ...many(300, (n) => [`examples/${n}.sh`, text(n)]),
    ...many(300, (n) => [`src/${n}.py`, text(-n - 1)]),
  });
  expect((await hub.run()).outputs.direction).toBe('wider');
  expect(hub.blobBytes).toBeLessThanOrEqual(1024 * 1024);
});

test('where GraphQL is refused, only the files that are needed are fetched one by one', async () => {
  const hub = await pullRequest(allowing('make'), {
    ...CAREFUL,
    ...many(20, (n) => [`examples/${n}.sh`, `echo ${n}`]),
  });
  hub.refuse('graphql', 403);
  expect((await hub.run()).outputs.direction).toBe('wider');
  expect(hub.requests.filter((id) => id === 'git/get-blob')).toHaveLength(2);
});

test('a tag with the name of the base branch does not give the policy', async () => {
  const hub = await pullRequest(allowing('make'));
  const tip = hub.repo.tip('main');
  hub.repo.git('tag', 'main', 'feature');
  const { status, report } = await hub.run('pull_request', { inputs: { comment: 'false' } });
  expect([status, report.commits.policy]).toEqual([1, tip]);
});

test('a run to repeat is found past the first page of runs', async () => {
  const hub = await pullRequest(allowing('make'));
  await hub.run();
  const [first] = hub.runs;
  for (let count = 0; count < 120; count++) hub.runs.push({ ...first, id: hub.nextId(), workflow_id: 2 });
  hub.review('colleague', '/agent-fence approve');
  await hub.run('pull_request_review');
  expect(first.status).toBe('queued');
});
