import { ALL_CAPABILITIES, type Capability, COVERED_BY, familyOf } from '../model/capabilities.js';
import { atLeast, type Clause, type Clauses, decide, decisionOfEffect, RANK } from '../model/clauses.js';
import { delegatesOf, throughDelegates } from '../model/delegation.js';
import { effectiveAccess } from '../model/effective-access.js';
import { Examples } from '../model/examples.js';
import type { Agent, Roster, Workspace } from '../model/model.js';
import { cached } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import { anyOf, contains, EVERYTHING, type Language, NOTHING, without } from '../patterns/language.js';
import { perStoreAndKey, type Store } from '../patterns/store.js';
import { coveredByRule } from './dialect.js';
import { needsNoEntry } from './free-capabilities.js';
import { membersOf } from './globs.js';
import type { Role } from './team-policy.js';

/** The highest first. In a ceiling the two kinds of ask are one rung. */
const CEILING_RUNGS = [RANK.allow, RANK.evaluate, RANK.forcedAsk] as const;

const permittedBy = perStoreAndKey<Role, Map<string, Language>>(() => new Map());

/** What a role may do at a rung or above. The most generous entry counts. */
function permitted(store: Store, role: Role, way: Capability, rank: number): Language {
  const { ceiling } = role;
  const capability = familyOf(way);
  if (!ceiling || needsNoEntry(capability, rank)) return EVERYTHING;
  return cached(permittedBy(store, role), `${capability} ${rank}`, () =>
    anyOf(
      ceiling
        .filter(({ effect }) => RANK[decisionOfEffect(effect)] >= rank)
        .map((rule) => coveredByRule(store, rule, capability)),
    ),
  );
}

export interface Breach {
  capability: Capability;
  rank: number;
  /** Undefined when the search gave no answer, which `reason` then explains. */
  resource: string | undefined;
  reason?: Fact;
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

export function reachesOf({ workspace, roster, agent }: Placed, capability: Capability): Reach[] {
  const access = effectiveAccess(workspace, agent);
  const delegates = delegatesOf(roster, agent).filter((delegate) => delegate !== agent);
  return [
    { clauses: access(capability) },
    ...delegates.map((through) => ({ through, clauses: throughDelegates(roster, access, [through], capability) })),
  ];
}

/**
 * Each rung, for each capability, at which an agent or a delegate of its can do more than the role. What one of
 * `earlier` could do is left out.
 */
export function breachesOf(role: Role, placed: Placed, store: Store, earlier: Placed[] = []): Breach[] {
  return ALL_CAPABILITIES.flatMap((capability) => {
    const reaches = reachesOf(placed, capability);
    const ways = [capability, ...(COVERED_BY[capability] ?? [])];
    const had = earlier.flatMap((old) => ways.flatMap((way) => reachesOf(old, way)));
    return CEILING_RUNGS.flatMap((rank): Breach[] => {
      const excused = anyOf([
        permitted(store, role, capability, rank),
        ...had.map(({ clauses }) => atLeast(clauses, rank)),
      ]);
      const beyond = ({ clauses }: Reach) => without(atLeast(clauses, rank), excused);
      const examples = new Examples(store, capability, placed.workspace);
      const reach = reaches.find((item) => beyond(item) !== NOTHING && examples.exists(beyond(item)));
      const resource = reach && examples.worst(beyond(reach));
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

export const rolesOf = (store: Store, roles: Role[], id: string): Role[] =>
  roles.filter((role) => contains(membersOf(store, role), id));

/** An action that one role permits and another does not. `resource` is undefined if that could not be decided. */
export function excessOf(
  role: Role,
  over: Role,
  store: Store,
): { capability: Capability; resource: string | undefined } | undefined {
  for (const capability of ALL_CAPABILITIES.filter((name) => familyOf(name) === name)) {
    const examples = new Examples(store, capability);
    const beyond = anyOf(
      CEILING_RUNGS.map((rank) =>
        without(permitted(store, role, capability, rank), permitted(store, over, capability, rank)),
      ),
    );
    const resource = examples.exists(beyond) ? examples.worst(beyond) : undefined;
    if (resource !== undefined || examples.undecided !== undefined) return { capability, resource };
  }
  return undefined;
}
