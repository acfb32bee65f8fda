import { CAPABILITIES, familyOf } from '../core/access/capabilities.js';
import { originOf, plain } from '../core/access/clauses.js';
import { code } from '../core/common/text.js';
import { type Breach, breachesOf, type Placed, rolesOf } from '../policy/ceilings.js';
import type { Role } from '../policy/team-policy.js';
import type { Hit, Lint } from './lint.js';
import { actionOf } from './support/grants.js';

const CONDITIONS = { allow: 'without asking', evaluate: 'if a model agrees', ask: 'after asking', deny: '' };

function hitOf(role: Role, { agent, roster }: Placed, breach: Breach): Hit {
  const { capability, rank, resource, decidedBy, through, reason } = breach;
  const key = `${role.name} ${familyOf(capability)} ${rank}`;
  const limit = `the ceiling of the role ${code(role.name)}`;
  if (resource === undefined || !decidedBy)
    return {
      origin: agent.origin,
      key,
      message: `The agent cannot be proved to stay within ${limit}: ${reason ?? ''}.`,
    };

  const example = actionOf(capability, resource);
  const offer = agent.access(through ? 'subagent' : capability)[0]?.exceptions[0]?.origin;
  const via = through ? ` through ${through === roster.fallback ? "Kiro's default agent" : code(through.id)}` : '';
  const can = `${CAPABILITIES[capability].verb}${resource === '*' ? '' : ` such as ${code(example.resource)}`} ${CONDITIONS[plain(decidedBy.decision)]}${via}`;
  return {
    origin: (through ? undefined : originOf(decidedBy)) ?? offer ?? agent.origin,
    key,
    example,
    message: `The agent can ${can}, which is above ${limit}.`,
  };
}

export const roleCeiling: Lint = {
  id: 'role-ceiling',
  level: 'error',
  summary: "An agent can do more than its role's ceiling, or has no role where one is required.",
  agent(agent, roster, { policy, workspace, solver }) {
    const roles = rolesOf(policy.roles, agent.id);
    if (roles.length === 0 && policy.requireRole) {
      return [
        {
          origin: agent.origin,
          key: 'no role',
          message: "The agent has no role, and the policy file requires one. Add it to a role's `agents`.",
        },
      ];
    }
    const placed = { workspace, roster, agent };
    return roles.flatMap((role) => {
      const reported = new Set<string>();
      return breachesOf(role, placed, solver).map((breach) => {
        // Only the highest rung is told. The lower ones still count as already broken on the base.
        const latent = reported.has(familyOf(breach.capability));
        reported.add(familyOf(breach.capability));
        return { ...hitOf(role, placed, breach), latent };
      });
    });
  },
};
