import type { Written } from '../common/origin.js';
import { type Agent, nameOfAgent, type Roster } from '../model/agent.js';
import { type Clause, decide, originOf, possible, unprompted } from '../model/clauses.js';
import { agentsNamedBy, escalations, mayDelegate, throughDelegates } from '../model/delegation.js';
import type { RiskName } from '../model/risks.js';
import { NOTHING } from '../patterns/language.js';
import { redactName } from '../secrets/masking.js';
import { code } from '../wording/quote.js';
import { RISK_WORDS } from '../wording/terms.js';
import { letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  escalates({ source, delegate, risk }: { source: Written; delegate: string; risk: RiskName | undefined }) {
    const deed = risk ? `${RISK_WORDS[risk]} without asking` : 'change files';
    return letsTheAgent(
      { source },
      `start ${code(delegate)} without asking, which can ${deed} although this agent cannot`,
      'Remove that approval, so that a person is asked first.',
    );
  },
});

function hitOfDelegate(agent: Agent, delegate: string, risk?: RiskName): Hit[] {
  const source = originOf(decide(agent.access('subagent'), delegate));
  if (!source) return [];
  const level = risk === undefined || risk === 'printSecrets' ? 'notice' : undefined;
  const example = { capability: 'subagent', resource: redactName(delegate) };
  return [{ origin: source, level, example, message: messages.escalates({ source, delegate, risk }) }];
}

/** A delegate that can run commands or write files, with or without asking, where the agent has no such tool. */
function betterEquippedDelegate(agent: Agent, roster: Roster): Agent | undefined {
  const lacking = (['shell', 'fs_write'] as const).filter(
    (capability) => possible(agent.access(capability)) === NOTHING,
  );
  return agentsNamedBy(roster, unprompted(agent.access('subagent'))).find(
    (delegate) =>
      delegate.path !== '' &&
      lacking.some(
        (capability) => possible(throughDelegates(roster, agent.access, [delegate], capability)) !== NOTHING,
      ),
  );
}

export const delegationEscalation: Rule = {
  id: 'delegation-escalation',
  level: 'warning',
  summary: 'An agent can start, without asking, another that may do more than itself.',
  aboutGrants: true,
  check: {
    agent(agent, roster, { workspace }) {
      const isGranted = (item: Clause) => item.decision === 'allow' && originOf(item);
      if (!mayDelegate(roster, agent) || !agent.access('subagent').some(isGranted)) return [];
      const [worst] = escalations(workspace, roster, agent, agent);
      if (worst) return hitOfDelegate(agent, worst.id, worst.risk.name);
      const delegate = betterEquippedDelegate(agent, roster);
      return delegate ? hitOfDelegate(agent, nameOfAgent(delegate)) : [];
    },
  },
};
