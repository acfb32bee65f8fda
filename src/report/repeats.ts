// One mistake made many times is told once, with its places.
import { groupBy, type NonEmpty } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import type { Finding } from '../rules/lint.js';
import { findingMessage } from './phrases.js';

/** The fields of a fact that say which mistake it is, as against where it was made. */
const NATURE = [
  'kind',
  'how',
  'why',
  'advice',
  'effect',
  'risk',
  'format',
  'way',
  'list',
  'flaw',
  'reason',
  'expected',
];

const natureOf = (fact: Fact): string => JSON.stringify(fact, NATURE);

/** What tells one place of a mistake from the others, in the user's own words. */
export function particularOf({ fact, example }: Finding): string | undefined {
  if ('pattern' in fact) return fact.pattern;
  if ('name' in fact) return fact.name;
  if ('source' in fact && fact.source.pattern !== undefined) return fact.source.pattern;
  if ('path' in fact) return fact.path;
  if ('reason' in fact && fact.reason && 'key' in fact.reason) return fact.reason.key;
  return example?.resource;
}

/** So few are easier to mend if each has its own message. */
const MOST_TOLD_APART = 3;

export function groupRepeats(findings: Finding[]): NonEmpty<Finding>[] {
  const alike = groupBy(
    findings,
    ({ rule, level, introduced, fact }) => `${rule} ${level} ${String(introduced)} ${natureOf(fact)}`,
  );
  const groups = [...alike.values()].flatMap((group) =>
    group.length > MOST_TOLD_APART && group.every(particularOf)
      ? [group]
      : [...groupBy(group, findingMessage).values()],
  );
  const places = new Map(findings.map((finding, place) => [finding, place]));
  return groups.sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}
