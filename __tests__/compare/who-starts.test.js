// "More people can start it" needs someone new.
import { changesAre, says } from '../support/change-table.js';
import { ciJob, workflowFile } from '../support/files.js';

const START = 'kiro-cli chat --no-interactive --trust-tools=read Go';
const MEMBERS = "github.event.comment.author_association == 'MEMBER'";
const on = (events, condition) => ciJob(START, { on: events, if: condition });
const types = (event, ...list) => on({ [event]: { types: list } });
const main = { push: { branches: ['main'] } };
const behind = (...steps) =>
  ciJob([...steps, { run: START, if: "steps.gate.outputs.go == 'true'" }], { on: 'issue_comment' });
const gate = (test, log = '') => ({
  id: 'gate',
  run: `${log}\nif ${test}; then\n${log}\n  echo go=true >> "$GITHUB_OUTPUT"\nfi`,
});
const small = (most) => `[ "$(git diff --name-only | wc -l)" -lt ${most} ]`;
const isListed = (file) => `grep -qx "$GITHUB_ACTOR" ${file}`;
const level = (field) => ({ id: 'level', run: `echo "is=$(gh api users/a --jq .${field})" >> $GITHUB_OUTPUT` });
const afterJob = (step) =>
  workflowFile({
    on: 'issue_comment',
    permissions: {},
    jobs: {
      first: { outputs: { go: '${{ steps.gate.outputs.go }}' }, steps: [step] },
      ask: { needs: 'first', if: "needs.first.outputs.go == 'true'", steps: [{ run: START }] },
    },
  });

changesAre('same', [
  [
    "an earlier run's step changes",
    ...['a', 'b'].map((note) => behind({ id: 'gate', run: `${START}\ngit log --format=%ae > ${note}.txt` })),
  ],
  [
    'the same people cause more types',
    types('pull_request', 'opened'),
    types('pull_request', 'opened', 'edited', 'labeled'),
  ],
  [
    'pull requests to another branch count',
    ...[['a'], ['a', 'b']].map((branches) => on({ pull_request: { branches } })),
  ],
  ['writers can also start it by hand', on('pull_request'), on(['pull_request', 'workflow_dispatch'])],
  ['it gets a schedule', on(main), on({ ...main, schedule: [{ cron: '0 0 * * *' }] })],
  ['anyone could already start it', on('issue_comment'), on(['issue_comment', 'issues'])],
  ['drafts count too', on('pull_request', '!github.event.pull_request.draft'), on('pull_request')],
  [
    'the command word changes',
    ...['/a', '/b'].map((word) => on('issue_comment', `${MEMBERS} && contains(github.event.comment.body, '${word}')`)),
  ],
  ['a limit on size rises', behind(gate(small(50))), behind(gate(small(90)))],
  ['a limit on size in another job rises', afterJob(gate(small(50))), afterJob(gate(small(90)))],
  [
    'a check logs a line',
    behind(gate(isListed('a'))),
    behind({ ...gate(isListed('a'), 'echo "Checking ${{ github.actor }}" >&2'), name: 'Check' }),
  ],
]);

changesAre('wider', [
  [
    'authors can cause a new type',
    types('pull_request_target', 'labeled'),
    types('pull_request_target', 'labeled', 'synchronize'),
  ],
  [
    'writers can start what took a merge',
    on(main),
    on({ ...main, workflow_dispatch: null }),
    { detail: says('`workflow_dispatch`') },
  ],
  ['forks get the secrets', on('pull_request'), on('pull_request_target')],
  [
    'a check does not fit the new event',
    on('issue_comment', "github.event.comment.author_association != 'NONE'"),
    on(['issue_comment', 'issues'], "github.event.comment.author_association != 'NONE'"),
  ],
  [
    'a new event gets round a check',
    on('issue_comment', MEMBERS),
    on(['issue_comment', 'issues'], `${MEMBERS} || github.event_name == 'issues'`),
  ],
  ['an event is no longer left out', on(['push', 'issues'], "github.event_name == 'push'"), on(['push', 'issues'])],
  [
    'a word gets round a check',
    on('issue_comment', MEMBERS),
    on('issue_comment', `${MEMBERS} || contains(github.event.comment.body, 'please')`),
  ],
  ['a check changes', behind(gate(isListed('a'))), behind(gate(isListed('b')))],
  [
    'a script no longer checks',
    { ...ciJob(['sh a.sh', START]), 'a.sh': '[ "$GITHUB_ACTOR" = me ] || exit 1' },
    { 'a.sh': 'true' },
  ],
  [
    'a check no longer stops the job',
    ...[1, 0].map((status) => ciJob([`[ "$GITHUB_ACTOR" = me ] || exit ${status}`, START])),
  ],
  [
    'a check may fail',
    ...[false, true].map((goesOn) =>
      ciJob([{ run: '[ "$GITHUB_ACTOR" = me ] || exit 1', 'continue-on-error': goesOn }, START]),
    ),
  ],
  ['a switch goes', on('issues', "vars.ENABLED == 'true'"), on('issues')],
  ['another workflow leads to it', ...[['a'], ['a', 'b']].map((workflows) => on({ workflow_run: { workflows } }))],
  [
    'a check is no longer heeded',
    behind(gate(isListed('a'))),
    ciJob([gate(isListed('a')), START], { on: 'issue_comment' }),
  ],
]);

const inDoubt = { summary: says('may be started by more people'), detail: says('with steps that have changed') };

changesAre('unknown', [
  ['a check in another job changes', afterJob(gate(isListed('a'))), afterJob(gate(isListed('b'))), inDoubt],
  [
    'a script that decides changes',
    { ...behind(gate('sh may-run.sh')), 'may-run.sh': 'false' },
    { 'may-run.sh': 'true' },
    inDoubt,
  ],
  [
    'the list that a check reads changes',
    ...['a', 'a b'].map((LIST) =>
      ciJob([gate('echo "$LIST" | ./may-run'), { run: START, if: 'steps.gate.outputs.go' }], { env: { LIST } }),
    ),
    inDoubt,
  ],
  ['an unknown program decides', behind(gate('./may-run a')), behind(gate('./may-run b')), inDoubt],
  [
    'the step behind a check changes',
    ...['site_admin', 'id'].map((field) => behind(level(field), gate('[ "${{ steps.level.outputs.is }}" ]'))),
    inDoubt,
  ],
  [
    'a line that is captured changes',
    ...['no', 'yes'].map((word) => behind(gate(`[ "$(./may-run || { echo ${word}; })" = yes ]`))),
    inDoubt,
  ],
]);

const afterBuilds = workflowFile({
  on: 'pull_request',
  permissions: {},
  jobs: {
    lint: { steps: [{ run: 'sh ci/lint.sh' }] },
    build: { needs: 'lint', if: "needs.lint.result == 'success'", steps: [{ run: 'make' }] },
    fix: { needs: 'build', if: "needs.build.result == 'success'", steps: [{ run: START }] },
  },
});

changesAre('same', [
  [
    'a job that only has to pass runs other code',
    { ...afterBuilds, 'ci/lint.sh': 'ruff check' },
    { 'ci/lint.sh': 'mypy' },
  ],
]);
