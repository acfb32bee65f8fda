import { ALL_CAPABILITIES, familyOf } from '../model/capabilities.js';
import type { Fact } from '../common/facts.js';
import { placeless } from '../common/origin.js';
import { anyOf } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { fitsPattern } from './argument-patterns.js';
import { anyWildcard, coveredByRule } from './dialect.js';
import type { ArgumentRule, GuardDeny } from './guard-settings.js';
import type { TeamPolicy } from './team-policy.js';
import type { Weakening } from './weakening.js';

const covers = (store: Store, outer: string[] = ['*'], inner: string[] = ['*']) =>
  store.solver.covers(anyWildcard(store, outer), anyWildcard(store, inner));

function isStillDenied(old: GuardDeny, entries: GuardDeny[], store: Store): boolean {
  const asBroad = entries.filter(
    ({ agents, branch }) =>
      covers(store, agents, old.agents) && (!branch || (old.branch && covers(store, branch, old.branch))),
  );
  return ALL_CAPABILITIES.filter((name) => familyOf(name) === name).every((capability) => {
    const deniedBy = (entry: GuardDeny) =>
      coveredByRule(store, { ...entry, capability: entry.capability ?? capability }, capability);
    return store.solver.covers(anyOf(asBroad.map(deniedBy)), deniedBy(old));
  });
}

const isStillChecked = (old: ArgumentRule, rules: ArgumentRule[], store: Store) =>
  rules.some(
    ({ tool, argument, patterns }) =>
      argument === old.argument &&
      covers(store, [tool], [old.tool]) &&
      patterns.every(
        (pattern) =>
          old.patterns.includes(pattern) ||
          (!/\*|\$\{/.test(pattern) && old.patterns.some((other) => fitsPattern(store, other, pattern, {}))),
      ),
  );

/** `isGuarded` says whether a hook ran the guard before. A guard enforces the ceilings even with no `guard` section. */
export function guardWeakenings(
  before: TeamPolicy,
  after: TeamPolicy,
  { store, isGuarded }: { store: Store; isGuarded: boolean },
): Weakening[] {
  if (!before.places.guard && !isGuarded) return [];
  const [old, current] = [before.guard, after.guard];
  const inSection = (fact: Fact): Weakening => ({ fact, now: after.places.guard, then: before.places.guard });
  const raised = (['maxCalls', 'maxRefusals'] as const).filter(
    (key) => (current[key] ?? Infinity) > (old[key] ?? Infinity),
  );
  const meaning = placeless([current.deny, current.arguments]);
  return [
    ...(current.onlyObserves && !old.onlyObserves ? [inSection({ kind: 'only-observes' })] : []),
    ...raised.map((key) => inSection({ kind: 'raises-cap', key, to: current[key] })),
    ...current.extraTools
      .filter((tool) => !old.extraTools.includes(tool))
      .map((tool) => inSection({ kind: 'admits-tool', tool })),
    ...old.deny
      .filter((entry) => !isStillDenied(entry, current.deny, store))
      .map((then): Weakening => ({
        fact: { kind: 'denies-less', capability: then.capability, match: then.match ?? [] },
        then,
        content: meaning,
      })),
    ...old.arguments
      .filter((rule) => !isStillChecked(rule, current.arguments, store))
      .map((then): Weakening => ({
        fact: { kind: 'checks-less', tool: then.tool, argument: then.argument },
        then,
        content: meaning,
      })),
  ];
}
