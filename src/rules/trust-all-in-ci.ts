import { code } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  trustsAll: ({ flag, advice }: { flag: string; advice: string }) =>
    `${code(flag)} lets the agent do what it would otherwise ask about, and it can reach the job's secrets. ${advice}`,
});

/** A vendor gives the advice that names its own flags. */
export const trustAllInCiWith = (advice: string): Rule => ({
  id: 'trust-all-in-ci',
  level: 'warning',
  summary: 'A CI workflow starts an agent with every prompt approved.',
  check: {
    workspace: ({ workspace }) =>
      workspace.runs.flatMap(({ place, origin, trustsShellBy: flag }): Hit[] =>
        place.kind === 'job' && flag !== undefined ? [{ origin, message: messages.trustsAll({ flag, advice }) }] : [],
      ),
  },
});

export const trustAllInCi = trustAllInCiWith('Allow only what the job needs.');
