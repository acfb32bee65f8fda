import { code } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  trustsAll: ({ flag }: { flag: string }) =>
    `${code(flag)} approves what the agent's file leaves to a prompt, with the job's secrets in reach. Start an agent that allows only what the job needs, with \`--agent\`.`,
});

export const trustAllInCi: Rule = {
  id: 'trust-all-in-ci',
  level: 'warning',
  summary: (vendor) => `A CI workflow starts ${vendor} with every prompt approved.`,
  check: {
    workspace: ({ workspace }) =>
      workspace.runs.flatMap(({ place, origin, trustsShellBy: flag }): Hit[] =>
        place.kind === 'job' && flag !== undefined ? [{ origin, message: messages.trustsAll({ flag }) }] : [],
      ),
  },
};
