import { ALL_CAPABILITIES, type Capability, familyOf } from '../core/access/capabilities.js';
import { atLeast, type Clause, type Clauses, decide, RANK } from '../core/access/clauses.js';
import { delegatesOf, throughDelegates } from '../core/access/delegation.js';
import { effectiveAccess } from '../core/access/effective-access.js';
import { Examples } from '../core/access/examples.js';
import type { Agent, Roster, Workspace } from '../core/access/model.js';
import { risksOf } from '../core/access/risks.js';
import { cached, memoizeWeakly } from '../core/common/collections.js';
import { anyOf, contains, EVERYTHING, type Language, NOTHING, without } from '../core/patterns/language.js';
import type { Solver } from '../core/patterns/solver.js';
import type { Node } from '../core/syntax/node.js';
import { capabilitiesNamed, clausesOfRule } from '../kiro/engines/v3/rules.js';
import type { Role } from './team-policy.js';

/** The highest first. In a ceiling the two kinds of ask are one rung. */
const CEILING_RUNGS = [RANK.allow, RANK.evaluate, RANK.forcedAsk] as const;

/** These touch nothing outside the agent. */
const FREE: Capability[] = ['skill', 'diagnostics'];

/** These need no tool, so every agent may ask for them. */
const FREE_TO_ASK: Capability[] = ['sandbox_network', 'workflow', 'sessions'];

const governs = (name: string, capability: Capability) =>
  name === capability ||
  capabilitiesNamed(name).includes(capability) ||
  (capability === 'aws' && (name === 'all' || name === 'builtin'));

const permittedBy = memoizeWeakly<Node, Map<string, Language>>(() => new Map());

/** What a role may do at a rung or above. The most generous entry counts. */
function permitted({ ceiling }: Role, way: Capability, rank: number): Language {
  const capability = familyOf(way);
  if (!ceiling || FREE.includes(capability) || (rank < RANK.ask && FREE_TO_ASK.includes(capability))) return EVERYTHING;
  return cached(permittedBy(ceiling), `${capability} ${rank}`, () => {
    const entries = ceiling.items.filter((entry) => governs(entry.get('capability')?.text ?? '', capability));
    return anyOf(
      entries
        .flatMap((entry) => clausesOfRule(entry, capability))
        .filter(({ decision }) => RANK[decision] >= rank)
        .map(({ language }) => language),
    );
  });
}

export interface Breach {
  capability: Capability;
  rank: number;
  /** Undefined when the search gave no answer, which `reason` then explains. */
  resource: string | undefined;
  reason?: string;
  decidedBy?: Clause;
  /** The delegate that does it. */
  through?: Agent;
}

interface Reach {
  clauses: Clauses;
  through?: Agent;
}

/** An agent and where it lives. */
export interface Placed {
  workspace: Workspace;
  roster: Roster;
  agent: Agent;
}

/** Each rung, for each capability, at which an agent or a delegate of its can do more than the role. Proved by inclusion. */
export function breachesOf(role: Role, { workspace, roster, agent }: Placed, solver: Solver): Breach[] {
  const access = effectiveAccess(workspace, agent);
  const delegates = delegatesOf(roster, agent).filter((delegate) => delegate !== agent);
  return ALL_CAPABILITIES.flatMap((capability) => {
    const reaches: Reach[] = [
      { clauses: access(capability) },
      ...delegates.map((through) => ({ through, clauses: throughDelegates(roster, access, [through], capability) })),
    ];
    return CEILING_RUNGS.flatMap((rank): Breach[] => {
      const beyond = ({ clauses }: Reach) => without(atLeast(clauses, rank), permitted(role, capability, rank));
      const examples = new Examples(solver, capability, workspace);
      const reach = reaches.find((item) => beyond(item) !== NOTHING && examples.exists(beyond(item)));
      const resource = reach && examples.worst(beyond(reach), risksOf(capability));
      if (reach && resource !== undefined)
        return [
          {
            capability,
            rank,
            resource,
            decidedBy: decide(reach.clauses, resource),
            ...(reach.through && { through: reach.through }),
          },
        ];
      return examples.undecided === undefined
        ? []
        : [{ capability, rank, resource: undefined, reason: examples.undecided }];
    });
  });
}

export const rolesOf = (roles: Role[], id: string): Role[] => roles.filter(({ agents }) => contains(agents, id));

/** An action that one role permits and another does not. `resource` is undefined if that could not be decided. */
export function excessOf(
  role: Role,
  over: Role,
  solver: Solver,
): { capability: Capability; resource: string | undefined } | undefined {
  for (const capability of ALL_CAPABILITIES.filter((name) => familyOf(name) === name)) {
    const examples = new Examples(solver, capability);
    const beyond = anyOf(
      CEILING_RUNGS.map((rank) => without(permitted(role, capability, rank), permitted(over, capability, rank))),
    );
    const resource = examples.exists(beyond) ? examples.worst(beyond, risksOf(capability)) : undefined;
    if (resource !== undefined || examples.undecided !== undefined) return { capability, resource };
  }
  return undefined;
}
