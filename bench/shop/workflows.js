// Fifteen workflows and four local actions. Three jobs start Kiro: in a step, through a script and through an action.
import { stringify } from 'yaml';
import { workflowFile } from '../../__tests__/support/files.js';
import { many, times } from '../../__tests__/support/many.js';
import { PACKAGES } from './application.js';

const CHECK_OUT = { uses: 'actions/checkout@v5', with: { 'persist-credentials': false } };
const KIRO_KEY = { KIRO_API_KEY: '${{ secrets.KIRO_API_KEY }}' };
const local = (name, inputs) => ({ uses: `./.github/actions/${name}`, with: inputs });

const job = (steps, more) => ({
  'runs-on': 'ubuntu-latest',
  'timeout-minutes': 20,
  permissions: { contents: 'read' },
  ...more,
  steps: structuredClone([CHECK_OUT, ...steps]),
});

const action = (name, inputs, steps) => ({
  [`.github/actions/${name}/action.yml`]: stringify({
    name,
    description: `The shared steps of ${name}`,
    inputs: Object.fromEntries(inputs.map((input) => [input, { required: true }])),
    runs: { using: 'composite', steps: steps.map((step) => (step.run ? { ...step, shell: 'bash' } : step)) },
  }),
});

const summary = (title) => ({
  name: 'Summarise',
  if: 'always()',
  run: `echo "## ${title}" >> "$GITHUB_STEP_SUMMARY"
for report in reports/*.json; do
  python3 scripts/report/summarise.py "$report" >> "$GITHUB_STEP_SUMMARY"
done
`,
});

const packageJob = (name) =>
  job([
    local('setup'),
    ...['lint', 'build', 'test'].map((task) => ({ run: `npm run ${task}`, 'working-directory': `packages/${name}` })),
    summary(name),
    { uses: 'actions/upload-artifact@v4', with: { name, path: `packages/${name}/dist` } },
  ]);

const choreJob = (n) =>
  job([
    local('setup'),
    { id: 'changed', run: 'echo "count=$(git diff --name-only HEAD~1 | grep -c ^packages/)" >> "$GITHUB_OUTPUT"' },
    { if: "steps.changed.outputs.count != '0'", run: `npm run chore:${n}` },
    summary(`Chore ${n}`),
    { if: 'failure()', ...local('notify', { text: `Chore ${n} failed` }) },
  ]);

const WORKFLOWS = {
  ci: {
    on: { pull_request: null, push: { branches: ['main'] } },
    jobs: Object.fromEntries(PACKAGES.map((name) => [name, packageJob(name)])),
  },
  images: {
    on: { workflow_call: null },
    jobs: {
      build: job([local('image', { name: '${{ matrix.name }}' })], { strategy: { matrix: { name: PACKAGES } } }),
    },
  },
  deploy: {
    on: { push: { tags: ['v*'] } },
    jobs: {
      images: { uses: './.github/workflows/images.yml' },
      deploy: job([{ run: 'scripts/ci/deploy.sh "$GITHUB_REF_NAME"' }, { run: 'npm run notes -- HEAD~20..' }], {
        needs: 'images',
        environment: 'production',
        env: { KUBECONFIG_DATA: '${{ secrets.KUBECONFIG }}' },
      }),
    },
  },
  'agent-review': {
    on: 'pull_request',
    jobs: { review: job([{ run: 'scripts/ci/review.sh "$GITHUB_BASE_REF"', env: KIRO_KEY }]) },
  },
  'agent-triage': {
    on: { issues: { types: ['labeled'] } },
    jobs: {
      triage: job([{ ...local('ask-agent', { prompt: 'Suggest labels' }), env: KIRO_KEY }], {
        if: "github.event.label.name == 'triage'",
      }),
    },
  },
  'agent-docs': {
    on: { schedule: [{ cron: '0 4 * * 1' }] },
    jobs: {
      docs: job([
        local('setup'),
        { run: 'kiro-cli chat --no-interactive --agent agent4 "Update the docs"', env: KIRO_KEY },
        summary('Docs'),
      ]),
    },
  },
  ...many(9, (n) => ({
    [`chores-${n}`]: {
      on: { schedule: [{ cron: `0 ${n} * * *` }], workflow_dispatch: null },
      jobs: Object.fromEntries(times(3, (part) => [`part${part}`, choreJob(n + part)])),
    },
  })),
};

export const workflows = () => ({
  ...Object.assign({}, ...Object.entries(WORKFLOWS).map(([name, fields]) => workflowFile({ name, ...fields }, name))),
  ...action('setup', [], [{ uses: 'actions/setup-node@v5', with: { 'node-version': 22 } }, { run: 'npm ci' }]),
  ...action('image', ['name'], [{ run: 'make "image-$NAME" TAG="$GITHUB_SHA"', env: { NAME: '${{ inputs.name }}' } }]),
  ...action('notify', ['text'], [{ run: 'gh issue create --title "$TEXT"', env: { TEXT: '${{ inputs.text }}' } }]),
  ...action(
    'ask-agent',
    ['prompt'],
    [{ run: 'kiro-cli chat --no-interactive --agent agent6 "$PROMPT"', env: { PROMPT: '${{ inputs.prompt }}' } }],
  ),
});
