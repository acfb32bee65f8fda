import { decide, originOf, possible, unprompted } from '../core/access/clauses.js';
import { agentsNamedBy, escalations, throughDelegates } from '../core/access/delegation.js';
import { capitalized, code } from '../core/common/text.js';
import { NOTHING } from '../core/patterns/language.js';
import type { Hit, Lint } from './lint.js';

export const delegationEscalation: Lint = {
  id: 'delegation-escalation',
  level: 'warning',
  summary: 'An agent can start, without asking, another that may do more than itself.',
  aboutGrants: true,
  agent(agent, roster) {
    const starts = agent.access('subagent');
    if (unprompted(starts) === NOTHING) return [];
    const hit = (id: string, can: string, level?: 'notice'): Hit[] => {
      const origin = originOf(decide(starts, id));
      const message =
        origin &&
        `${capitalized(origin.label)} lets the agent start ${code(id)} without asking, which can ${can} although this agent cannot. Leave that start to a prompt.`;
      return origin && message ? [{ origin, message, level, example: { capability: 'subagent', resource: id } }] : [];
    };
    const [worst] = escalations(roster, agent, agent);
    if (worst)
      return hit(
        worst.id,
        `${worst.risk.phrase} without asking`,
        worst.risk.name === 'printSecrets' ? 'notice' : undefined,
      );

    const lacking = (['shell', 'fs_write'] as const).filter(
      (capability) => possible(agent.access(capability)) === NOTHING,
    );
    const equipped = agentsNamedBy(roster, unprompted(starts)).find(
      (delegate) =>
        delegate.path !== '' &&
        lacking.some(
          (capability) => possible(throughDelegates(roster, agent.access, [delegate], capability)) !== NOTHING,
        ),
    );
    return equipped ? hit(equipped.id, 'change files', 'notice') : [];
  },
};
