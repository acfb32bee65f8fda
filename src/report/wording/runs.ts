// The words for changes to runs.
import type { Opening } from '../../ci/openness.js';
import type { OfRuns } from '../../compare/run-difference.js';
import { code, listed } from '../../wording/quote.js';
import { because, wordsFrom } from './say.js';
import type { Wording } from './wording.js';

export const RUN_SUMMARIES: Wording<OfRuns> = {
  'run-exposed': ({ openings }) =>
    openings.some(({ kind }) => kind === 'trigger' || kind === 'condition')
      ? 'can be started by more people'
      : 'is handed more by its job',
  'run-less-exposed': 'can be started by fewer people, or is handed less',
  'run-removed': 'is no longer started',
  'run-sandbox': ({ isNeeded }) => (isNeeded ? 'requires the sandbox' : 'no longer requires the sandbox'),
  'run-unresolved': 'starts in a way that cannot be judged',
};

const OPENINGS: Wording<Opening> = {
  trigger: ({ event, isNew }) => (isNew ? `also starts on ${code(event)}` : `starts on more kinds of ${code(event)}`),
  condition: ({ text }) => `no longer depends on ${code(text, 80)} as it was`,
  token: ({ scope, level }) =>
    scope === undefined
      ? "takes its token's permissions from the repository's settings"
      : `gets the permission ${code(scope === '*' ? level : `${scope}: ${level}`)}`,
  secret: ({ name }) => (name === '*' ? 'gets every secret' : `gets the secret ${code(name)}`),
  runner: ({ name }) => `runs on ${code(name)}`,
  input: ({ name }) => `gets ${code(name)}`,
};

export const RUN_CAUSES: Wording<OfRuns> = {
  'run-exposed': ({ openings, command }, { vendor }) =>
    `The job ${listed(
      openings.map((opening) => wordsFrom(OPENINGS, opening)),
      4,
    )}.${command === undefined ? '' : ` ${vendor} can run ${code(command)} there.`}`,
  'run-less-exposed': '',
  'run-removed': '',
  'run-sandbox': ({ isNeeded }) => (isNeeded ? '' : 'Where no sandbox is available, it now runs without one.'),
  'run-unresolved': because,
};
