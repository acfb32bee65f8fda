import { code } from '../wording/quote.js';
import { RISK_WORDS } from '../wording/terms.js';
import { commandName, grantsOf, hitOf, isBundled, letsTheAgent, type RiskyGrant } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  destructive: (grant: RiskyGrant) =>
    letsTheAgent(
      grant,
      `${RISK_WORDS[grant.risk]} without asking, as in ${code(grant.example.resource)}`,
      'Allow less, so that a person is asked about such a command.',
    ),
});

export const destructiveCommand: Rule = {
  id: 'destructive-command',
  level: 'warning',
  summary: 'A command that destroys, publishes or deploys runs without asking.',
  aboutGrants: true,
  check: {
    holder: (holder, scope) =>
      (['destroy', 'publish'] as const).flatMap((risk) =>
        grantsOf(holder, scope, risk).map((grant): Hit => ({
          ...hitOf(grant, messages.destructive({ ...grant, risk }), commandName(grant)),
          level: isBundled(grant) ? 'notice' : undefined,
        })),
      ),
  },
};
