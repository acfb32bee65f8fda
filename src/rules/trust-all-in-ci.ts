import { code } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  trustsAll: ({ flag, advice }: { flag: string; advice: string }) =>
    `${code(flag)} approves what the agent's rules leave to a prompt, with the job's secrets in reach. ${advice}`,
});

/** A vendor gives the advice that names its own flags. */
export const trustAllInCiWith = (advice: string): Rule => ({
  id: 'trust-all-in-ci',
  level: 'warning',
  summary: (vendor) => `A CI workflow starts ${vendor} with every prompt approved.`,
  check: {
    workspace: ({ workspace }) =>
      workspace.runs.flatMap(({ place, origin, trustsShellBy: flag }): Hit[] =>
        place.kind === 'job' && flag !== undefined ? [{ origin, message: messages.trustsAll({ flag, advice }) }] : [],
      ),
  },
});

export const trustAllInCi = trustAllInCiWith('Allow only what the job needs.');
