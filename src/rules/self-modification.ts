import { risk } from '../model/risks.js';
import { code } from '../wording/quote.js';
import { RISK_WORDS } from '../wording/terms.js';
import { grantsOf, hitOf, letsTheAgent, type RiskyGrant } from './grants.js';
import { defineMessages } from './message.js';
import type { Rule } from './rule.js';

const messages = defineMessages({
  selfModifying: (grant: RiskyGrant) =>
    letsTheAgent(
      grant,
      `${RISK_WORDS[grant.risk]} without asking, such as ${code(grant.example.resource)}, and so raise its own access`,
      'Narrow the allow, or deny that folder.',
    ),
});

export const selfModification: Rule = {
  id: 'self-modification',
  level: 'warning',
  summary: "Agents' configuration, CI workflows or start-up files can be written without asking.",
  aboutGrants: true,
  check: {
    holder(holder, scope) {
      const { workspace, store } = scope;
      const own = workspace.risks('fs_write').filter(({ name }) => name !== 'writeAgentSettings');
      const risks = [...own, risk(store, 'writeWorkflows'), risk(store, 'writeStartup')];
      return risks.flatMap((sought) =>
        grantsOf(holder, scope, sought).map((grant) =>
          hitOf(grant, messages.selfModifying({ ...grant, risk: sought.name }), sought.name),
        ),
      );
    },
  },
};
