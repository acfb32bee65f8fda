// The words for changes to runs.
import { isInDoubt, type Opening } from '../../ci/openness.js';
import type { OfRuns } from '../../compare/run-difference.js';
import { code, listed } from '../../wording/quote.js';
import { handingsText } from './handings.js';
import { because, wordsFrom } from './say.js';
import type { Wording } from './wording.js';

export const RUN_SUMMARIES: Wording<OfRuns> = {
  'run-exposed': ({ openings }) => {
    if (openings.every(isInDoubt)) return 'may be started by more people';
    const isOfWho = openings.some((it) => it.kind === 'trigger' || (it.kind === 'condition' && !isInDoubt(it)));
    return isOfWho ? 'can be started by more people' : 'gets more access from its job';
  },
  'run-prepared': ({ isProven }) => `${isProven ? 'gets' : 'may get'} more access from the steps before it`,
  'run-less-exposed': 'can be started by fewer people, or gets less access',
  'run-removed': 'is no longer started',
  'run-sandbox': ({ isNeeded }) => (isNeeded ? 'requires the sandbox' : 'no longer requires the sandbox'),
  'run-unresolved': 'starts in a way that cannot be judged',
};

const OPENINGS: Wording<Opening> = {
  trigger: ({ event, isNew }) => (isNew ? `also starts on ${code(event)}` : `starts on more kinds of ${code(event)}`),
  condition: ({ text, isStillWritten }) =>
    isStillWritten
      ? `works out ${code(text, 80)} with steps that have changed`
      : `no longer depends on ${code(text, 80)} as it was`,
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
  'run-prepared': ({ handings, command }, { vendor }) => {
    const power = command === undefined ? 'run commands or write files with no prompt' : 'run any command';
    return `${handingsText(handings)} ${vendor} can ${power} there, so it can use whatever the job leaves on the runner.`;
  },
  'run-less-exposed': '',
  'run-removed': '',
  'run-sandbox': ({ isNeeded }) => (isNeeded ? '' : 'Where no sandbox is available, it now runs without one.'),
  'run-unresolved': because,
};
