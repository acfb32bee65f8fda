// The flags, inputs and variables of a run: what they mean, and how a row names one that is not known.
import { expect, test } from '@jest/globals';
import { changesAre, says } from '../support/change-table.js';
import { ciJob } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const CHAT = 'kiro-cli chat --no-interactive';
const chat = (flags, job) => ciJob(`${CHAT} ${flags}`, job);
const using = (uses, inputs) => ciJob({ uses, with: inputs });
const reviewer = (inputs) => using('kirodotdev/kiro-reviewer-action@v0', inputs);
const home = (env) => chat('--agent r Go', { env });
const HOME = { KIRO_HOME: '${{ github.workspace }}/ci/own' };

test.each([
  [chat('--yolo Go'), 'What `--yolo` does is not known'],
  [chat('${{ vars.FLAGS }} Go'), '`${{ vars.FLAGS }}` is only settled when it runs'],
  [chat('$(cat flags) Go'), '`$(cat flags)` is only settled'],
  [chat('--agent "$NAME" Go'), '`--agent "$NAME"` is only settled'],
  [chat('--repo a/b Go'), '`--repo=a/b`'],
  [ciJob({ run: `${CHAT} Go`, 'working-directory': '${{ vars.DIR }}' }), 'It starts in `${{ vars.DIR }}`'],
  [ciJob(['kiro-cli settings chat.defaultAgent a', `${CHAT} Go`]), '`kiro-cli settings chat.defaultAgent a` changes'],
  [chat('Go', { env: { KIRO_DEFAULT_SETTINGS: '/etc/a.json' } }), '`KIRO_DEFAULT_SETTINGS=/etc/a.json`'],
  [using('kirodotdev-labs/kiro-action@v0', { kiro_args: '--v2', mode: 'a' }), '`mode=a`'],
  [
    reviewer({ endpoint: 'https://app.kiro.dev.example.com' }),
    'sends its API key and the diff to `https://app.kiro.dev.example.com`',
  ],
])('a row names what is not known: %#', async (head, said) => {
  const { changes } = await reviewOf(chat('Go'), head);
  expect(changes.find(({ direction }) => direction === 'unknown').detail).toContain(said);
});

test('a row names only the part that is new, and masks a secret in it', async () => {
  const { changes } = await reviewOf(chat('--yolo Go'), chat('--yolo --api-key=hunter2hunter2 Go'));
  expect(changes.map(({ detail }) => detail)).toEqual([
    expect.stringMatching(/^What `--api-key=\*\*\*` does is not known\./),
  ]);
});

test('a workflow that no longer parses earns no narrowing', async () => {
  const base = chat('--trust-tools=read Go');
  const [[path]] = Object.entries(base);
  const { changes } = await reviewOf(base, { [path]: `jobs: [\n  run: ${CHAT} Go` });
  expect(changes.map(({ direction }) => direction)).toEqual(['unknown']);
});

changesAre('unknown', [
  [
    'an agent under `KIRO_HOME` changes',
    { ...home(HOME), 'ci/own/agents/r.json': {} },
    { 'ci/own/agents/r.json': { tools: ['*'] } },
    { detail: says('`ci/own/agents/r.json`') },
  ],
  ['an agent appears there', home(HOME), { 'ci/own/agents/r.md': '---\ntools: [shell]\n---\n' }],
  [
    'a script names that folder',
    { ...ciJob('sh a.sh'), 'a.sh': `D=ci; KIRO_HOME=$D/own ${CHAT} Go` },
    { 'ci/own/settings/permissions.yaml': 'rules: []' },
  ],
  [
    'the default settings change',
    { ...home({ KIRO_DEFAULT_SETTINGS: 'ci/a.json' }), 'ci/a.json': {} },
    { 'ci/a.json': { a: 1 } },
  ],
  [
    'an agent is copied there',
    home({ KIRO_HOME: '/tmp/own' }),
    ciJob(['cp a.json "$KIRO_HOME/agents"', `${CHAT} --agent r Go`], { env: { KIRO_HOME: '/tmp/own' } }),
  ],
  ...['a/setup-kiro', 'a/KiroReview', 'a/kirocli', 'kirodotdev/b'].map((name) => [
    `${name} is added`,
    {},
    using(`${name}@v1`),
  ]),
]);

changesAre('same', [
  ['a note under `KIRO_HOME` changes', home(HOME), { 'ci/own/README.md': 'Text' }],
  ['a stray dash goes', chat('Go -'), chat('Go')],
  ...['akiroz/setup', 'kirov/lint'].map((name) => [`${name} is added`, {}, using(`${name}@v1`)]),
  ['the review service is added', {}, reviewer({ level: 'deep', endpoint: 'https://eu-central-1.app.kiro.dev' })],
  ['`use_aws` is trusted on V3', chat('--v3 Go'), chat('--v3 --trust-tools=use_aws Go')],
  ['`--cloud` selects V3', chat('--cloud Go'), chat('--cloud --trust-tools=use_aws Go')],
  ['`acp` with a model stays on V2', ciJob('kiro-cli acp --agent-engine v2'), ciJob('kiro-cli acp --model auto')],
]);

changesAre('wider', [
  ['`use_aws` is trusted on V2', chat('--v2 Go'), chat('--v2 --trust-tools=use_aws Go')],
  ['a new run has a stray dash', {}, chat('--trust-tools=read Go -')],
]);
