import { familyOf } from '../core/access/capabilities.js';
import { originOf, plain } from '../core/access/clauses.js';
import { shownAction } from '../core/access/resource-kinds.js';
import { type Breach, breachesOf, type Placed, rolesOf } from '../policy/ceilings.js';
import type { Role } from '../policy/team-policy.js';
import type { Hit, Lint } from './lint.js';

function hitOfBreach({ name: role }: Role, { agent, roster }: Placed, breach: Breach): Hit {
  const { capability, rank, resource, decidedBy, through, reason } = breach;
  const key = `${role} ${familyOf(capability)} ${rank}`;
  if (resource === undefined || !decidedBy)
    return { origin: agent.origin, key, fact: { kind: 'ceiling-unproved', role, reason } };

  const example = shownAction(capability, resource);
  const offer = agent.access(through ? 'subagent' : capability)[0]?.exceptions[0]?.origin;
  return {
    origin: (through ? undefined : originOf(decidedBy)) ?? offer ?? agent.origin,
    key,
    example,
    fact: {
      kind: 'above-ceiling',
      role,
      capability,
      resource: example.resource,
      decision: plain(decidedBy.decision),
      through: through && { id: through === roster.fallback ? undefined : through.id },
    },
  };
}

export const roleCeiling: Lint = {
  id: 'role-ceiling',
  agent(agent, roster, scope) {
    const { policy, workspace, store } = scope;
    const roles = rolesOf(store, policy.roles, agent.id);
    if (roles.length === 0 && policy.requireRole)
      return [{ origin: agent.origin, key: 'no role', fact: { kind: 'no-role' } }];
    const placed = { workspace, roster, agent };
    return roles.flatMap((role) => {
      const reported = new Set<string>();
      return breachesOf(role, placed, scope).map((breach) => {
        // Only the highest rung is told. The lower ones still count as already broken on the base.
        const latent = reported.has(familyOf(breach.capability));
        reported.add(familyOf(breach.capability));
        return { ...hitOfBreach(role, placed, breach), latent };
      });
    });
  },
};
