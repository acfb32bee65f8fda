import { groupBy, unique, uniqueBy } from '../../common/collections.js';
import { ALL_CAPABILITIES, type Capability, familyOf, WHOLE } from '../../model/capabilities.js';
import { atLeast, type Clause, type Clauses, NO_RULE, originOf, RANK } from '../../model/clauses.js';
import type { PermissionRule } from '../../model/engine.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { isMainVendor } from '../../model/vendor-ids.js';
import { allOf, anyOf, EVERYTHING, type Language, not, NOTHING, without } from '../../patterns/language.js';
import { anyRegex } from '../../patterns/regex.js';
import type { Store } from '../../patterns/store.js';
import { plainWildcard, type Wildcard } from '../../patterns/to-wildcards.js';
import { CEILING_RANKS, needsNoRule } from '../../policy/ceiling-rules.js';
import { type Placed, reachesOf, rolesOf } from '../../policy/ceilings.js';
import { READ_ONLY, readOnlyCommands } from '../../policy/read-only-commands.js';
import type { Analysis, Revision } from '../../review/analysis.js';
import { redact } from '../../secrets/masking.js';
import type { Entry, RulePatterns, VendorEdits } from '../repair/vendor-edits.js';
import { restated } from './restate-entry.js';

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

/** The resources that a ceiling must name. Another vendor's host with a final dot goes with the plain one. */
function resourcesToName(store: Store, capability: Capability, isOfMainVendor: boolean): Language {
  const domain = resourceKind(capability).domain(store);
  if (isOfMainVendor || capability !== 'web_fetch') return domain;
  return without(domain, anyRegex(store, String.raw`[^/]*//[^/?#]*\.(:[0-9]*)?([/?#].*)?`));
}

function rulesFor(
  store: Store,
  patterns: RulePatterns,
  capability: Capability,
  lists: Clauses[],
  isOfMainVendor: boolean,
): PermissionRule[] {
  const resources = resourcesToName(store, capability, isOfMainVendor);
  const isEmpty = (language: Language) => store.solver.isEmpty(allOf([language, resources]));
  const inDialect = (entry: Entry) => (isOfMainVendor ? [entry] : restated(store, capability, entry));
  const isReadOnlyList = ({ match, source }: Entry) =>
    capability === 'shell' && source.kind === 'built-in' && isEmpty(without(match, readOnlyCommands(store)));
  const languageOf = (wildcards: Wildcard[]) =>
    anyOf([
      patterns.languageOf(wildcards),
      wildcards.some(({ match }) => match === READ_ONLY) ? readOnlyCommands(store) : NOTHING,
    ]);
  const restrictions = restrictionsIn(lists).flatMap(inDialect);
  let covered = NOTHING;
  return Object.entries(CEILING_RANKS).flatMap(([effect, rank]) => {
    const reach = anyOf(lists.map((clauses) => atLeast(clauses, rank)));
    const left = without(reach, covered);
    if (needsNoRule(capability, rank) || isEmpty(left)) return [];
    const entries = uniqueBy(
      lists.flatMap((clauses) => (isEmpty(atLeast(clauses, rank)) ? [] : entriesAt(clauses, rank))),
      ({ match }) => match,
    );
    const guessed = entries
      .filter(({ match }) => !isEmpty(allOf([match, left])))
      .flatMap(inDialect)
      .flatMap((entry) => (isReadOnlyList(entry) ? plainWildcard(READ_ONLY) : patterns.around(entry, reach)));
    const wildcards = isEmpty(without(left, languageOf(guessed))) ? guessed : [plainWildcard(WHOLE)];
    const barred = restrictions
      .flatMap((entry) => patterns.within(entry, not(reach)))
      .filter(({ match, exclude }) => match !== WHOLE && exclude.every((pattern) => `${pattern} *` === match));
    covered = anyOf([covered, without(languageOf(wildcards), languageOf(barred))]);
    return patterns.rules(effect, wildcards).map((rule) => {
      const named = languageOf((rule.match ?? [WHOLE]).map(plainWildcard));
      const inside = barred.filter((wildcard) => !isEmpty(allOf([named, languageOf([wildcard])])));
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
    const isOfMainVendor = versions.every(({ workspace }) => isMainVendor(workspace.vendor));
    return rulesFor(store, edits.rulePatterns(store, capability), capability, unique(lists), isOfMainVendor);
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
    let name = agent.replaceAll(':', '-');
    while (taken.has(name)) name += '-ceiling';
    taken.add(name);
    yield { name, agent, ceiling };
  }
}
