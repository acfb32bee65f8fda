import { memoizeWeakly, unique } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import type { Matcher } from './matcher.js';

/** Numbers the languages of one review, and keeps each of its formulas once. */
export class Registry {
  /** By the hash of their items. */
  readonly compounds = new Map<number, Compound>();
  #count = 0;

  newId(): number {
    return this.#count++;
  }
}

interface Base {
  readonly id: number;
  /** Only `EVERYTHING` and `NOTHING` belong to no review. */
  readonly registry: Registry | undefined;
  complement: Language | undefined;
  /** The last call of `compound` that took it as an item. This spares each call a `Set`. */
  visit: number;
  readonly hasOpaquePart: boolean;
}

export interface Matching extends Base {
  readonly kind: 'pattern';
  readonly registry: Registry;
  readonly matcher: Matcher;
  readonly negated: boolean;
}

/** A pattern whose meaning is unknown. It equals itself, which is enough while it does not change. */
export interface Opaque extends Base {
  readonly kind: 'opaque';
  readonly registry: Registry;
  readonly reason: Fact;
  readonly negated: boolean;
}

export interface Compound extends Base {
  readonly kind: 'all' | 'any';
  /** In order of id. */
  readonly items: readonly Language[];
  /** The first item that is a guide. */
  readonly guide: Matching | undefined;
}

/** A set of strings: patterns joined by and, or and not. A `Store` makes the patterns. */
export type Language = Matching | Opaque | Compound;

export const isPositivePattern = (language: Language): language is Matching =>
  language.kind === 'pattern' && !language.negated;

/** A pattern that says something particular about the strings that are sought: not a negation, nor a whole domain. */
export const isGuide = (language: Language): language is Matching =>
  isPositivePattern(language) && !language.matcher.isDomain;

const isInexact = (language: Language) => language.hasOpaquePart;
const byId = (a: Language, b: Language) => a.id - b.id;

function newCompound(kind: Compound['kind'], id: number, registry: Registry | undefined, items: Language[]): Compound {
  const hasOpaquePart = items.some(isInexact);
  return { kind, id, registry, complement: undefined, visit: 0, hasOpaquePart, items, guide: items.find(isGuide) };
}

// All patterns, negated or not, are made here. Objects of one shape keep the functions below on the runtime's fast path.
export function newMatching(registry: Registry, matcher: Matcher, negated = false): Matching {
  const id = registry.newId();
  return { kind: 'pattern', id, registry, complement: undefined, visit: 0, hasOpaquePart: false, matcher, negated };
}

export const EVERYTHING: Language = newCompound('all', -1, undefined, []);
export const NOTHING: Language = newCompound('any', -2, undefined, []);
EVERYTHING.complement = NOTHING;
NOTHING.complement = EVERYTHING;

let currentVisit = 0;

const isVisited = (language: Language) => language.visit === currentVisit;

/** Spreads ids out, so that different sets of them seldom have the same sum. */
const scrambled = (id: number) => Math.imul(id + 1, Math.imul(id, 0x9e3779b1) >>> 9);

/** Hashes stay small enough for the runtime to hold them unboxed. */
const HASH_MASK = 2 ** 30 - 1;

/** Equal formulas are one object. This is the kernel's hottest function, so it sorts only a formula that is new. */
function compound(kind: Compound['kind'], parts: readonly Language[]): Language {
  const neutral = kind === 'all' ? EVERYTHING : NOTHING;
  const absorbing = kind === 'all' ? NOTHING : EVERYTHING;
  let lone = neutral;
  let count = 0;
  for (const part of parts) {
    if (part === absorbing) return absorbing;
    if (part !== neutral && part !== lone) count++;
    if (part !== neutral) lone = part;
  }
  const { registry } = lone;
  if (count < 2 || !registry) return lone;

  currentVisit++;
  const items: Language[] = [];
  const add = (part: Language) => {
    if (part.kind === kind) part.items.forEach(add);
    else if (!isVisited(part)) {
      part.visit = currentVisit;
      items.push(part);
    }
  };
  parts.forEach(add);
  let hash = Number(kind === 'all');
  for (const item of items) {
    if (item.complement && isVisited(item.complement)) return absorbing;
    hash = (hash + scrambled(item.id)) & HASH_MASK;
  }
  // A formula whose hash is taken goes under the next free one.
  for (let known; (known = registry.compounds.get(hash)); hash++) {
    if (known.kind === kind && known.items.length === items.length && known.items.every(isVisited)) return known;
  }
  const made = newCompound(kind, registry.newId(), registry, items.toSorted(byId));
  registry.compounds.set(hash, made);
  return made;
}

export const allOf = (parts: readonly Language[]): Language => compound('all', parts);
export const anyOf = (parts: readonly Language[]): Language => compound('any', parts);

export const isCompound = (language: Language): language is Compound =>
  language.kind === 'all' || language.kind === 'any';

function complementOf(language: Language): Language {
  if (isCompound(language)) return compound(language.kind === 'all' ? 'any' : 'all', language.items.map(not));
  if (language.kind === 'pattern') return newMatching(language.registry, language.matcher, true);
  return { ...language, id: language.registry.newId(), visit: 0, negated: true };
}

export function not(language: Language): Language {
  if (!language.complement) {
    language.complement = complementOf(language);
    language.complement.complement ??= language;
  }
  return language.complement;
}

const partsOf = (kind: Compound['kind'], language: Language) => (language.kind === kind ? language.items : [language]);

/** Takes `dropped` out of the items of a formula of one kind. Both lists are in order of id. */
function dropItems(kind: Compound['kind'], language: Language, dropped: readonly Language[]): Language {
  if (language.kind !== kind) return language;
  const left: Language[] = [];
  for (const item of language.items) if (!isAmong(dropped, item)) left.push(item);
  return left.length === language.items.length ? language : compound(kind, left);
}

function isAmong(sorted: readonly Language[], { id }: Language): boolean {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const middleId = sorted[middle]?.id ?? id;
    if (middleId === id) return true;
    if (middleId < id) low = middle + 1;
    else high = middle;
  }
  return false;
}

/**
 * Two versions of a list share most of their parts. Those cancel out here, so that what is left of the formula is
 * about as small as the edit.
 */
export function without(language: Language, removed: Language): Language {
  if (language === removed || language === NOTHING) return NOTHING;
  if (removed === NOTHING) return language;
  const required = partsOf('all', language);
  const excluded = anyOf(partsOf('any', removed).map((part) => dropItems('all', part, required)));
  const ruledOut = partsOf('any', excluded);
  const narrowed = required.map((part) => dropItems('any', part, ruledOut));
  if (narrowed.includes(NOTHING)) return NOTHING;
  narrowed.push(not(excluded));
  return allOf(narrowed);
}

/** An opaque pattern is taken to match only if it is among `assumed`. */
export function contains(language: Language, subject: string, assumed?: ReadonlySet<Language>): boolean {
  switch (language.kind) {
    case 'pattern':
      return language.matcher.matches(subject) !== language.negated;
    case 'opaque':
      return (assumed?.has(language.negated ? not(language) : language) ?? false) !== language.negated;
    case 'any':
      for (const item of language.items) if (contains(item, subject, assumed)) return true;
      return false;
    case 'all': {
      // What must match refutes most subjects, and costs less than all that must not.
      const { guide } = language;
      if (guide && !guide.matcher.matches(subject)) return false;
      for (const item of language.items) if (item !== guide && !contains(item, subject, assumed)) return false;
      return true;
    }
  }
}

/** A pattern that every member of the language matches. */
function requiredMatcher(language: Language): Matcher | undefined {
  if (language.kind === 'all') return language.guide?.matcher;
  return isPositivePattern(language) ? language.matcher : undefined;
}

/** If plain text is required, the language holds that string or none. */
export const requiredText = (language: Language): string | undefined => requiredMatcher(language)?.literal;

export function firstMember(language: Language, candidates: readonly string[]): string | undefined {
  const prefix = requiredMatcher(language)?.prefix ?? '';
  return candidates.find((candidate) => candidate.startsWith(prefix) && contains(language, candidate));
}

/** A quick test that looks only at what must match. False proves that the languages share no string. */
export function mayOverlap(a: Language, b: Language): boolean {
  if (isCompound(a)) {
    const decisive = a.kind === 'any';
    for (const item of a.items) if (mayOverlap(item, b) === decisive) return decisive;
    return !decisive;
  }
  if (!isPositivePattern(a)) return b !== NOTHING;
  if (isCompound(b)) return mayOverlap(b, a);
  return !isPositivePattern(b) || a.matcher.mayShareString(b.matcher);
}

/** The same strings as `without` gives, from only those options of `removed` that may share one with the language. */
export const withoutOverlap = (language: Language, removed: Language): Language =>
  without(language, anyOf(partsOf('any', removed).filter((part) => mayOverlap(language, part))));

const opaquePartsOfCompound = memoizeWeakly(({ items }: Compound) => unique(items.flatMap(opaqueParts)));

/** The opaque patterns that a language depends on. */
export function opaqueParts(language: Language): Opaque[] {
  if (language.kind === 'pattern' || !language.hasOpaquePart) return [];
  if (language.kind === 'opaque') return language.negated ? opaqueParts(not(language)) : [language];
  return opaquePartsOfCompound(language);
}
