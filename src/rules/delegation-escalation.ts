import { decide, originOf, possible, unprompted } from '../model/clauses.js';
import { agentsNamedBy, escalations, throughDelegates } from '../model/delegation.js';
import type { RiskName } from '../model/risks.js';
import { NOTHING } from '../patterns/language.js';
import type { Hit, Lint } from './lint.js';

export const delegationEscalation: Lint = {
  id: 'delegation-escalation',
  agent(agent, roster, { workspace }) {
    const starts = agent.access('subagent');
    if (unprompted(starts) === NOTHING) return [];
    const hit = (resource: string, risk: RiskName | undefined): Hit[] => {
      const source = originOf(decide(starts, resource));
      if (!source) return [];
      const level = risk === undefined || risk === 'printSecrets' ? 'notice' : undefined;
      return [
        {
          origin: source,
          level,
          example: { capability: 'subagent', resource },
          fact: { kind: 'escalates', source, resource, risk },
        },
      ];
    };
    const [worst] = escalations(workspace, roster, agent, agent);
    if (worst) return hit(worst.id, worst.risk.name);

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
    return equipped ? hit(equipped.id, undefined) : [];
  },
};
