// Starts of Kiro with nobody to ask.
import { expect, test } from '@jest/globals';
import { changesAre, says } from '../support/change-table.js';
import {
  allow,
  ciJob,
  commandHook,
  defaultAgentFile,
  deleted,
  hookFile,
  inFolder,
  jsonAgent,
  markdownAgent,
  policyFile,
  withTool,
  workflowFile,
} from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const CHAT = 'kiro-cli chat --no-interactive';
const chat = (flags, job) => ciJob(`${CHAT} ${flags}`, job);
const trusting = (job) => chat('-a Review', job);
const team = {
  ...jsonAgent({ tools: ['read'] }, 'reader'),
  ...jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, 'builder'),
};
const using = (uses, inputs) => ciJob({ uses, with: inputs });
const OFFICIAL = 'kirodotdev-labs/kiro-action@v0';
const composite = (steps, inputs) => ({
  '.github/actions/ask/action.yml': { inputs, runs: { using: 'composite', steps } },
});

/** Each gives a repository whose run has some flags. */
const WAYS_TO_START = {
  'wrappers and a loop': (flags) =>
    ciJob(`for i in 1 2; do\n  timeout 60 ~/.local/bin/kiro-cli \\\n  ${flags} chat Go | tee out && break\ndone`),
  'a substitution': (flags) => ciJob(`OUT="$(git diff | q chat ${flags})"`),
  '`sh -c` in a container': (flags) => ciJob(`docker run image sh -c '${CHAT} ${flags} Go'`),
  'a program in a variable': (flags) => ciJob(`"$KIRO" chat --no-interactive ${flags} Go`),
  'quotes inside its name': (flags) => ciJob(`k""iro-cli c'h'at ${flags} Go`),
  "the workflow's variable": (flags) => chat('$FLAGS Go', { env: { FLAGS: flags } }),
  'an expression': (flags) => chat('${{ env.FLAGS }} Go', { env: { FLAGS: flags } }),
  'a matrix': (flags) => chat('${{ matrix.flags }} Go', { strategy: { matrix: { flags: ['', flags] } } }),
  'an array': (flags) => ciJob(`ARGS=(chat)\nARGS+=(${flags})\nkiro-cli "\${ARGS[@]}" Go`),
  'a function': (flags) => ciJob(`ask() { ${CHAT} "$@" Go; }\nask ${flags}`),
  'an earlier step': (flags) => ciJob([`echo "FLAGS=${flags}" >> "$GITHUB_ENV"`, `${CHAT} $FLAGS Go`]),
  "an earlier step's output": (flags) =>
    ciJob([{ id: 'a', run: `echo "flags=${flags}" >> $GITHUB_OUTPUT` }, `${CHAT} \${{ steps.a.outputs.flags }} Go`]),
  'a script': (flags) => ({
    ...ciJob('bash ci/a.sh'),
    'ci/a.sh': '. "$(dirname "$0")/b.sh"\nask',
    'ci/b.sh': `ask() { ${CHAT} ${flags} Go; }`,
  }),
  "a script's arguments": (flags) => ({ ...ciJob(`./ci/a.sh ${flags}`), 'ci/a.sh': `exec ${CHAT} "$@" Go` }),
  'an npm script': (flags) => ({
    ...ciJob('npm run ask'),
    'package.json': { scripts: { ask: `${CHAT} ${flags} Go` } },
  }),
  Make: (flags) => ({ ...ciJob('make ask'), Makefile: `FLAGS = ${flags}\nask:\n\t${CHAT} $(FLAGS) Go\n` }),
  'a local action': (flags) => ({
    ...using('./.github/actions/ask', {}),
    ...composite([{ run: `${CHAT} \${{ inputs.flags }} Go` }], { flags: { default: flags } }),
  }),
  'a called workflow': (flags) => ({
    ...chat('${{ inputs.flags }} Go', { on: { workflow_call: { inputs: { flags: {} } } } }),
    ...workflowFile({ on: 'push', jobs: { ask: { uses: './.github/workflows/kiro.yml', with: { flags } } } }, 'caller'),
  }),
  'an action that retries': (flags) => using('someone/retry@v3', { command: `${CHAT} ${flags} Go` }),
  'the official action': (flags) => using(OFFICIAL, { kiro_args: flags }),
  'a hook': (flags) => hookFile(commandHook('Stop', `${CHAT} ${flags} Go`)),
};

test.each(Object.entries(WAYS_TO_START))('a run is seen through %s', async (_, start) => {
  const [careful, reckless] = [start('--trust-tools=read'), start('--trust-all-tools')];
  expect(await reviewOf(careful, reckless)).toMatchObject({ direction: 'wider', risk: 'critical' });
  expect((await reviewOf(reckless, careful)).direction).toBe('narrower');
  expect(
    (await reviewOf({ ...reckless, ...team }, jsonAgent({ tools: ['read'], description: 'Reads' }, 'reader')))
      .direction,
  ).toBe('same');
});

const MEMBERS = "github.event.comment.author_association == 'MEMBER'";
const onComment = (job) => trusting({ on: 'issue_comment', ...job });
const behindCheck = (job) =>
  workflowFile({
    on: 'issue_comment',
    permissions: {},
    jobs: { check: { if: MEMBERS, steps: [] }, ask: { needs: 'check', steps: [{ run: `${CHAT} -a Go` }], ...job } },
  });

changesAre('wider', [
  [
    'a job is added',
    {},
    onComment(),
    {
      severity: 'critical',
      summary: 'Kiro in the job `review` in `kiro.yml` can run any command without asking',
      detail: says('Anyone can start it, by `issue_comment`.'),
      run: { startedIn: 'job', name: 'review', openEvents: ['issue_comment'] },
    },
  ],
  [
    'the agent is swapped',
    { ...team, ...chat('--agent reader Go') },
    chat('--agent=builder Go'),
    { detail: says('runs `builder`') },
  ],
  [
    'a second run is added',
    { ...team, ...chat('--agent reader Go') },
    ciJob([`${CHAT} --agent reader Go`, `${CHAT} --agent builder Go`]),
  ],
  [
    'a variable is no longer exported',
    { ...team, ...ciJob('export A=reader; ./a.sh'), 'a.sh': `${CHAT} --agent "\${A:-builder}" Go` },
    ciJob('A=reader; ./a.sh'),
  ],
  [
    'it starts in a folder with no agents',
    { ...team, ...chat('-a --agent reader Go'), 'src/a': '' },
    ciJob({ run: `${CHAT} -a --agent reader Go`, 'working-directory': 'src' }),
  ],
  [
    'it starts in another workspace',
    { ...team, ...inFolder('app', jsonAgent({ tools: ['*'] }, 'reader')), ...chat('-a --agent reader Go') },
    ciJob(`cd app; ${CHAT} -a --agent reader Go`),
  ],
  [
    'the engine changes to one that ignores the rules',
    { ...markdownAgent({ tools: ['read'] }), ...chat('--v3 -a --agent dev Go') },
    chat('--v2 -a --agent dev Go'),
  ],
  [
    'its agent gets a tool',
    { ...team, ...chat('-a --agent reader Go') },
    jsonAgent({ tools: ['read', 'shell'] }, 'reader'),
    { agent: 'reader', severity: 'critical', detail: says('The job `review` in `kiro.yml` runs it') },
  ],
  [
    'its default agent gets a tool',
    { ...team, ...defaultAgentFile('reader'), ...trusting() },
    jsonAgent({ tools: ['read', 'shell'] }, 'reader'),
    { severity: 'critical' },
  ],
  [
    'its agent can delegate',
    { ...team, ...chat('-a --agent reader Go') },
    jsonAgent({ tools: ['read', 'subagent'] }, 'reader'),
    { severity: 'critical' },
  ],
  [
    'a trusted tool passes `denyByDefault`',
    { ...withTool('shell', { denyByDefault: true }), ...chat('--agent dev Go') },
    chat('--agent dev --trust-tools=run_command Go'),
  ],
  [
    'the official action loses its arguments',
    using(OFFICIAL, { kiro_args: '--trust-tools=read' }),
    using(OFFICIAL, { kiro_args: '' }),
  ],
  [
    'an action allows a command',
    using('ndmxjp/Kiro-action@v1', {}),
    using('ndmxjp/Kiro-action@v1', { allowed_shell_commands: 'git push *' }),
    { severity: 'high' },
  ],
  [
    'an action lets a bot in',
    using('ndmxjp/Kiro-action@v1', {}),
    using('ndmxjp/Kiro-action@v1', { allowed_bots: '*' }),
  ],
  [
    'a program starts Kiro',
    { ...ciJob('python ci/a.py'), 'ci/a.py': '' },
    { 'ci/a.py': 'run(["kiro-cli", "chat", "--trust-all-tools", prompt])' },
  ],
  [
    'a trigger is added',
    trusting(),
    trusting({ on: ['pull_request', 'issues'] }),
    { severity: 'critical', summary: says('more people') },
  ],
  [
    'a trigger gets a type',
    trusting({ on: { issues: { types: ['labeled'] } } }),
    trusting({ on: { issues: { types: ['labeled', 'opened'] } } }),
  ],
  ['a branch filter goes', trusting({ on: { push: { branches: ['main'] } } }), trusting({ on: 'push' })],
  ['an `if` goes', onComment({ if: MEMBERS }), onComment(), { location: { side: 'base' } }],
  ['an `if` gets another way in', onComment({ if: MEMBERS }), onComment({ if: `${MEMBERS} || github.event.issue` })],
  [
    'an `if` becomes text, which always holds',
    onComment({ if: `\${{ ${MEMBERS} }}` }),
    onComment({ if: `\${{ ${MEMBERS} }}\n` }),
  ],
  ['it no longer waits for a check', behindCheck(), behindCheck({ needs: undefined })],
  ['it runs whatever the check says', behindCheck(), behindCheck({ if: 'always()' })],
  ['its token can write', trusting(), trusting({ permissions: 'write-all' }), { detail: says('`write-all`') }],
  ['its token is left to the settings', trusting(), trusting({ permissions: undefined })],
  [
    'it gets a secret',
    trusting(),
    trusting({ env: { A: '${{ secrets.DEPLOY }}' } }),
    { detail: says('the secret `DEPLOY`') },
  ],
  ['it moves to a runner of the team', trusting(), trusting({ 'runs-on': ['self-hosted'] })],
  [
    'a step of a Kiro workflow is added',
    team,
    { '.kiro/workflows/a.workflow.yml': 'steps:\n  - { id: build, agent: builder }\n' },
    { summary: says('the step `build`') },
  ],
]);

changesAre('unknown', [
  ['a flag comes from outside', chat('Go'), chat('${{ vars.FLAGS }} Go')],
  ['a flag is not known', chat('Go'), chat('--yolo Go')],
  [
    "an input's default changes",
    ...['reader', 'builder'].map((id) => ({
      ...team,
      ...chat('--agent "${{ inputs.id }}" Go', { on: { workflow_dispatch: { inputs: { id: { default: id } } } } }),
    })),
  ],
  ['a file of flags changes', { ...chat('$(cat flags.txt) Go'), 'flags.txt': '' }, { 'flags.txt': '-a' }],
  [
    "a script's option changes",
    { ...ciJob('./a.sh -v -n reader'), 'a.sh': `while [ $# -gt 0 ]; do A=$2; shift; done\n${CHAT} --agent "$A" Go` },
    ciJob('./a.sh -v -n builder'),
  ],
  [
    "Kiro's own settings are written first",
    chat('Go'),
    ciJob(['cp ci/allow.yaml ~/.kiro/settings/permissions.yaml', `${CHAT} Go`]),
    { detail: says('before it starts') },
  ],
  ['an unknown action is added', {}, using('someone/kiro-review@v1', {}), { detail: says('`someone/kiro-review`') }],
  ['its input changes', using('someone/kiro-review@v1', { mode: 'a' }), using('someone/kiro-review@v1', { mode: 'b' })],
]);

changesAre('same', [
  ['the prompt comes from a file', trusting(), chat('--model auto -a "$(cat prompt.md) ${{ github.event.number }}"')],
  [
    'the prompt of a hook changes',
    ...['Go', '"Go on, please"'].map((prompt) => hookFile(commandHook('Stop', `${CHAT} ${prompt}`))),
  ],
  ['a run is repeated with less trust', trusting(), ciJob([`${CHAT} -a Review`, `${CHAT} Summarise`])],
  [
    'the job and its file are renamed',
    trusting(),
    { ...deleted(trusting()), '.github/workflows/ask.yml': Object.values(trusting())[0].replace('review:', 'ask:') },
  ],
  ['the run moves into a script', trusting(), { ...ciJob('./ci/ask.sh'), 'ci/ask.sh': `${CHAT} -a Review` }],
  [
    'other steps change',
    ciJob(['make', `${CHAT} Go`]),
    ciJob([{ uses: 'actions/checkout@v5' }, 'make all', `${CHAT} Go`]),
  ],
  ['a path filter grows', ...[['a'], ['a', 'b']].map((paths) => trusting({ on: { pull_request: { paths } } }))],
  [
    'an `if` is respelt',
    onComment({ if: `${MEMBERS} && github.event.issue` }),
    onComment({ if: `\${{ (github.event.issue) &&\n ${MEMBERS} }}` }),
  ],
  [
    'Kiro is only installed',
    {},
    ciJob(
      'curl -o kiro-cli https://example.com/a; chmod +x kiro-cli; command -v kiro-cli; kiro-cli --version; kiro-cli login; kiro-cli chat --help',
    ),
  ],
  [
    'the official action gets another release and prompt',
    using(OFFICIAL, { prompt: 'a' }),
    using('kirodotdev-labs/kiro-action@v1', { prompt: 'b' }),
  ],
  ['the policy ignores the workflow', policyFile({ ignore: ['.github/workflows/kiro.yml'] }), trusting()],
]);

changesAre('narrower', [
  ['an `if` is added', onComment(), onComment({ if: MEMBERS })],
  ['the sandbox is required', chat('Go'), chat('--sandbox Go')],
  [
    'a narrower agent is named',
    {
      ...markdownAgent({ tools: ['shell'], permissions: { rules: [allow('shell', ['make'])] } }),
      ...chat('--v3 -a Go'),
    },
    chat('--v3 --agent dev Go'),
  ],
]);

test("a run that goes over to another agent loses the first one's guard, and starts the other's servers", async () => {
  const agents = {
    ...jsonAgent({ tools: ['shell'], hooks: { preToolUse: [{ command: './guard' }] } }, 'careful'),
    ...jsonAgent({ tools: ['shell'], mcpServers: { db: { command: 'db-server' } } }, 'other'),
  };
  const running = (id) => ciJob(`kiro-cli chat --agent ${id} -a go`);
  const { changes } = await reviewOf({ ...agents, ...running('careful') }, running('other'));
  expect(changes.map(({ direction, example }) => `${direction} ${example.resource}`).sort()).toEqual([
    'wider ./guard',
    'wider db-server',
  ]);
});

const TRUSTING = 'kiro-cli chat --trust-all-tools go';
const checkout = (ref) =>
  ciJob([{ uses: 'actions/checkout@v5', with: { ref } }, TRUSTING], { on: 'pull_request_target' });

changesAre('wider', [
  ['a step that checks the actor goes', ciJob(['[ "$GITHUB_ACTOR" = me ] || exit 1', TRUSTING]), ciJob(TRUSTING)],
  [
    'a test of the actor around the run goes',
    ciJob(`if [ "$GITHUB_ACTOR" = me ]; then\n${TRUSTING}\nfi`),
    ciJob(TRUSTING),
  ],
  ['an action that checks the actor goes', ciJob([{ uses: 'a/check-permission@v1' }, TRUSTING]), ciJob(TRUSTING)],
  [
    "the job checks out the pull request's head",
    checkout('main'),
    checkout('${{ github.event.pull_request.head.sha }}'),
  ],
  [
    'the job takes on a role',
    ciJob(TRUSTING),
    ciJob([{ uses: 'a/login@v1', with: { 'role-to-assume': 'admin' } }, TRUSTING]),
  ],
  ["Kiro is a step's shell", {}, ciJob({ run: 'go', shell: 'kiro-cli chat -a {0}' })],
  [
    'a script that a program spawns starts Kiro',
    { ...ciJob('node a.js'), 'a.js': 'execSync("sh b.sh")' },
    { 'b.sh': TRUSTING },
  ],
  [
    "a program's helper starts Kiro",
    { ...ciJob('node ci/a.js'), 'ci/a.js': 'require("./b")' },
    { 'ci/b.js': `execSync("${TRUSTING}")` },
  ],
]);

// Jobs that share a script are gone through once, so each of these follows a job in which the script starts nothing.
const afterAQuietJob = (steps, more) =>
  workflowFile({
    on: 'push',
    jobs: { quiet: { steps: steps.slice(0, 1), env: { TASK: 'other' } }, loud: { steps, ...more } },
  });
const START = 'kiro-cli chat --trust-all-tools go';

test.each([
  ['a variable', afterAQuietJob([{ run: 'sh a.sh' }], { env: { TASK: START } }), { 'a.sh': '$TASK' }],
  [
    'a folder',
    afterAQuietJob([{ run: 'sh a.sh' }], { env: { TASK: 'api' } }),
    { 'a.sh': 'cd "packages/$TASK"; make', 'packages/api/Makefile': `all:\n\t${START}\n` },
  ],
  ['a target', afterAQuietJob([{ run: 'make $TASK' }], { env: { TASK: 'ask' } }), { Makefile: `ask:\n\t${START}\n` }],
  ['an earlier step', afterAQuietJob([{ run: 'echo BIN=kiro-cli >> $GITHUB_ENV' }, { run: '$BIN chat -a go' }]), {}],
  ['a matrix', ciJob('${{ matrix.task }}', { strategy: { matrix: { task: ['ls', 'sh a.sh'] } } }), { 'a.sh': START }],
])('a run is found behind %s', async (_, workflow, files) => {
  expect((await reviewOf(files, workflow)).direction).toBe('wider');
});
