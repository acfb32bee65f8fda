import { cached, memoizeWeakly } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import type { Agent, Roster } from '../model/agent.js';
import { ALL_CAPABILITIES, type Capability, COVERED_BY, familyOf } from '../model/capabilities.js';
import { atLeast, type Clause, type Clauses, decide } from '../model/clauses.js';
import { delegatesOf, strongestAmong, throughDelegates } from '../model/delegation.js';
import { effectiveAccess } from '../model/effective-access.js';
import { Examples } from '../model/examples.js';
import { occasionalRules, type Workspace } from '../model/model.js';
import { isMainVendor } from '../model/vendor-ids.js';
import { anyOf, EVERYTHING, type Language, NOTHING, without } from '../patterns/language.js';
import { perStoreAndKey, type Store } from '../patterns/store.js';
import { CEILING_RANKS, rulesPermitting } from './ceiling-rules.js';
import { coveredByRule } from './dialect.js';
import { finderByAgent } from './globs.js';
import type { Role } from './team-policy.js';

const RANKS = Object.values(CEILING_RANKS);

const permittedBy = perStoreAndKey<Role, Map<string, Language>>(() => new Map());

/** What a role may do at a rank or above. */
function permitted(store: Store, role: Role, capability: Capability, rank: number): Language {
  const { ceiling } = role;
  if (!ceiling) return EVERYTHING;
  const family = familyOf(capability);
  return cached(permittedBy(store, role), `${family} ${rank}`, () =>
    anyOf(rulesPermitting(ceiling, family, rank).map((rule) => coveredByRule(store, rule, family))),
  );
}

const withFinalDot = (hosts: string[] | undefined) =>
  hosts?.flatMap((host) => (host === '*' ? host : [host, `${host}.`]));

/** Some vendors' rules take `example.com.` for `example.com`. A ceiling need not spell out both. */
const withHostsRespelt = memoizeWeakly((role: Role): Role => ({
  ...role,
  ceiling: role.ceiling?.map((rule) =>
    rule.capability === 'web_fetch'
      ? { ...rule, match: withFinalDot(rule.match), exclude: withFinalDot(rule.exclude) }
      : rule,
  ),
}));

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

/** What an agent can do itself, and what it can do through each delegate. */
export function reachesOf({ workspace, roster, agent }: Placed, capability: Capability): Reach[] {
  const access = effectiveAccess(workspace, agent);
  const delegates = strongestAmong(roster, delegatesOf(roster, agent)).filter((delegate) => delegate !== agent);
  return [
    { clauses: access(capability) },
    ...occasionalRules(workspace, agent).map((ruleSet) => ({ clauses: ruleSet.access(capability) })),
    ...delegates.map((through) => ({ through, clauses: throughDelegates(roster, access, [through], capability) })),
  ];
}

/**
 * Where an agent, or a delegate of it, can do more than the role permits: at most one breach for each capability and
 * rank. What one of `earlier` could already do is left out.
 */
export function breachesOf(role: Role, placed: Placed, store: Store, earlier: Placed[] = []): Breach[] {
  const limit = isMainVendor(placed.workspace.vendor) ? role : withHostsRespelt(role);
  return ALL_CAPABILITIES.flatMap((capability) => {
    const reaches = reachesOf(placed, capability);
    const ways = [capability, ...(COVERED_BY[capability] ?? [])];
    const had = earlier.flatMap((old) => ways.flatMap((way) => reachesOf(old, way)));
    return RANKS.flatMap((rank): Breach[] => {
      const excused = anyOf([
        permitted(store, limit, capability, rank),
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

const roleFinder = perStoreAndKey((store, roles: Role[]) => finderByAgent(store, roles, ({ agents }) => agents));

export const rolesOf = (store: Store, roles: Role[], id: string): Role[] => roleFinder(store, roles)(id);

/** An action that one role permits and another does not. `resource` is undefined if that could not be decided. */
export function excessOf(
  role: Role,
  over: Role,
  store: Store,
): { capability: Capability; resource: string | undefined } | undefined {
  for (const capability of ALL_CAPABILITIES.filter((name) => familyOf(name) === name)) {
    const examples = new Examples(store, capability);
    const beyond = anyOf(
      RANKS.map((rank) => without(permitted(store, role, capability, rank), permitted(store, over, capability, rank))),
    );
    const resource = examples.exists(beyond) ? examples.worst(beyond) : undefined;
    if (resource !== undefined || examples.undecided !== undefined) return { capability, resource };
  }
  return undefined;
}
