import { familyOf } from '../model/capabilities.js';
import { originOf, plain } from '../model/clauses.js';
import { type Repository, rosterOf } from '../model/model.js';
import { shownAction } from '../model/resource-kinds.js';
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

/** The agent on the base. If its id is new, it may be any of those that are gone. */
function earlierVersions({ agent, workspace }: Placed, base: Repository, head: Repository): Placed[] {
  const placedIn = ({ workspaces }: Repository) =>
    workspaces.flatMap((place) => {
      const roster = rosterOf(place, agent.engine);
      return roster ? [{ workspace: place, roster }] : [];
    });
  const find = (side: Repository, root: string, id: string): Placed[] =>
    placedIn(side).flatMap((place) => {
      const found = place.workspace.root === root ? place.roster.agents.get(id) : undefined;
      return found ? [{ ...place, agent: found }] : [];
    });
  const same = find(base, workspace.root, agent.id);
  if (same.length > 0) return same;
  return placedIn(base)
    .flatMap((place) => [...place.roster.agents.values()].map((old) => ({ ...place, agent: old })))
    .filter((old) => find(head, old.workspace.root, old.agent.id).length === 0);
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
      const all = breachesOf(role, placed, scope.store);
      const { base, repository } = scope;
      const fresh =
        base && all.length > 0 ? breachesOf(role, placed, scope.store, earlierVersions(placed, base, repository)) : [];
      return [...fresh, ...all].map((breach) => {
        // Only the highest rung is told. The lower ones still count as already broken on the base.
        const latent = reported.has(familyOf(breach.capability));
        reported.add(familyOf(breach.capability));
        return {
          ...hitOfBreach(role, placed, breach),
          latent,
          isNewAccess: fresh.includes(breach) && breach.resource !== undefined,
        };
      });
    });
  },
};
