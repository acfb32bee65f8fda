import { groupBy, unique, uniqueBy } from '../../common/collections.js';
import { ALL_CAPABILITIES, type Capability, familyOf, WHOLE } from '../../model/capabilities.js';
import { atLeast, type Clause, type Clauses, NO_RULE, originOf, RANK } from '../../model/clauses.js';
import type { PermissionRule } from '../../model/engine.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { allOf, anyOf, EVERYTHING, type Language, not, NOTHING, without } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { plainWildcard } from '../../patterns/to-wildcards.js';
import { CEILING_RANKS, needsNoRule } from '../../policy/ceiling-rules.js';
import { type Placed, reachesOf, rolesOf } from '../../policy/ceilings.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { redact } from '../../secrets/masking.js';
import type { Entry, RulePatterns, VendorEdits } from '../repair/vendor-edits.js';

// A ceiling that is what an agent can do today, so that a team can accept that and refuse any more.

const exceptionsOf = ({ exceptions }: Clause): Entry[] =>
  exceptions.map(({ language, origin }) => ({ match: language, source: origin }));

/**
 * The entries that raise actions to a rank. A prompt needs no rule, so for that rank they are the entries that offer
 * the tool.
 */
function entriesAt(clauses: Clauses, rank: number): Entry[] {
  if (rank > RANK.ask) return clauses.filter(({ decision }) => RANK[decision] >= rank);
  const gate = clauses.find(({ decision, match }) => decision === 'absent' && match === EVERYTHING);
  return gate ? exceptionsOf(gate) : [{ match: EVERYTHING, source: NO_RULE.source }];
}

/** The entries that hold something back: written denies, and the exceptions to allows. */
function restrictionsIn(lists: Clauses[]): Entry[] {
  const entries = lists.flat().flatMap((item) => {
    if (item.decision === 'allow') return exceptionsOf(item);
    return RANK[item.decision] < RANK.ask && originOf(item) ? [item] : [];
  });
  return uniqueBy(entries, ({ match }) => match);
}

/**
 * A masked part becomes a wildcard. In `match` the rule then still covers the command, but in `exclude` it would spare
 * too much.
 */
function withoutSecrets({ capability, effect, match, exclude = [] }: PermissionRule): PermissionRule {
  const kept = exclude.filter((text) => redact(text) === text);
  return {
    capability,
    ...(match && { match: match.map((text) => redact(text)) }),
    ...(kept.length > 0 && { exclude: kept }),
    effect,
  };
}

function rulesFor(store: Store, patterns: RulePatterns, capability: Capability, lists: Clauses[]): PermissionRule[] {
  const isEmpty = (language: Language) =>
    store.solver.isEmpty(allOf([language, resourceKind(capability).domain(store)]));
  const restrictions = restrictionsIn(lists);
  let covered = NOTHING;
  return Object.entries(CEILING_RANKS).flatMap(([effect, rank]) => {
    const reach = anyOf(lists.map((clauses) => atLeast(clauses, rank)));
    const left = without(reach, covered);
    if (needsNoRule(capability, rank) || isEmpty(left)) return [];
    const entries = uniqueBy(
      lists.flatMap((clauses) => (isEmpty(atLeast(clauses, rank)) ? [] : entriesAt(clauses, rank))),
      ({ match }) => match,
    );
    const guessed = entries.flatMap((entry) =>
      isEmpty(allOf([entry.match, left])) ? [] : patterns.around(entry, reach),
    );
    const wildcards = isEmpty(without(left, patterns.languageOf(guessed))) ? guessed : [plainWildcard(WHOLE)];
    const barred = restrictions
      .flatMap((entry) => patterns.within(entry, not(reach)))
      .filter(({ match, exclude }) => match !== WHOLE && exclude.every((pattern) => `${pattern} *` === match));
    covered = anyOf([covered, without(patterns.languageOf(wildcards), patterns.languageOf(barred))]);
    return patterns.rules(effect, wildcards).map((rule) => {
      const named = patterns.languageOf((rule.match ?? [WHOLE]).map(plainWildcard));
      const inside = barred.filter((wildcard) => !isEmpty(allOf([named, patterns.languageOf([wildcard])])));
      return withoutSecrets({ ...rule, exclude: unique([...(rule.exclude ?? []), ...patterns.asExclusions(inside)]) });
    });
  });
}

/** `versions` holds one agent under each engine and in each workspace. */
export const ceilingFor = (
  edits: Pick<VendorEdits, 'rulePatterns'>,
  store: Store,
  versions: Placed[],
): PermissionRule[] =>
  [...groupBy(ALL_CAPABILITIES, familyOf)].flatMap(([capability, ways]) => {
    const lists = versions.flatMap((version) =>
      ways.flatMap((way) => reachesOf(version, way).map(({ clauses }) => clauses)),
    );
    return rulesFor(store, edits.rulePatterns(store, capability), capability, unique(lists));
  });

export interface NewRole {
  name: string;
  agent: string;
  ceiling: PermissionRule[];
}

/** A role for each agent that no ceiling holds yet. It takes in what the agent reaches through delegates. */
export function* generateCeilings(
  edits: VendorEdits,
  { store, policy }: Pick<Analysis, 'store' | 'policy'>,
  { workspaces }: Revision,
  isWanted: (id: string) => boolean,
): Generator<NewRole> {
  const placed = workspaces.flatMap((workspace) =>
    workspace.rosters.flatMap((roster) =>
      [...roster.agents.values()].map((agent): Placed => ({ workspace, roster, agent })),
    ),
  );
  const taken = new Set(policy.roles.map(({ name }) => name));
  for (const [agent, versions] of groupBy(placed, ({ agent }) => agent.id)) {
    if (!isWanted(agent) || rolesOf(store, policy.roles, agent).some(({ ceiling }) => ceiling)) continue;
    const ceiling = ceilingFor(edits, store, versions);
    let name = agent;
    while (taken.has(name)) name += '-ceiling';
    taken.add(name);
    yield { name, agent, ceiling };
  }
}
