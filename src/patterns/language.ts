import { memoizeWeakly, unique } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import type { Matcher } from './matcher.js';
import type { Store } from './store.js';

interface Base {
  readonly id: number;
  /** Only `EVERYTHING` and `NOTHING` belong to no review. */
  readonly store: Store | undefined;
  complement: Language | undefined;
}

export interface Matching extends Base {
  readonly kind: 'pattern';
  readonly matcher: Matcher;
  readonly negated: boolean;
}

/** A pattern whose meaning is unknown. It equals itself, which is enough while it does not change. */
export interface Opaque extends Base {
  readonly kind: 'opaque';
  readonly reason: Fact;
  readonly negated: boolean;
}

export interface Compound extends Base {
  readonly kind: 'all' | 'any';
  readonly items: readonly Language[];
}

/** A set of strings: patterns joined by and, or and not. A `Store` makes the patterns. */
export type Language = Matching | Opaque | Compound;

export const EVERYTHING: Language = { kind: 'all', id: -1, store: undefined, complement: undefined, items: [] };
export const NOTHING: Language = { kind: 'any', id: -2, store: undefined, complement: EVERYTHING, items: [] };
EVERYTHING.complement = NOTHING;

const byId = (a: Language, b: Language) => a.id - b.id;

function compound(kind: 'all' | 'any', parts: readonly Language[]): Language {
  const neutral = kind === 'all' ? EVERYTHING : NOTHING;
  const absorbing = kind === 'all' ? NOTHING : EVERYTHING;
  let lone = neutral;
  let count = 0;
  for (const part of parts) {
    if (part === absorbing) return absorbing;
    if (part !== neutral && part !== lone) count++;
    if (part !== neutral) lone = part;
  }
  const { store } = lone;
  if (count < 2 || !store) return lone;

  const members = new Set<Language>();
  for (const part of parts) {
    if (part.kind === kind) for (const item of part.items) members.add(item);
    else members.add(part);
  }
  const items = [...members].sort(byId);
  let key: string = kind;
  for (const item of items) {
    if (item.complement && members.has(item.complement)) return absorbing;
    key += `${item.id},`;
  }
  return store.intern(key, (id) => ({ kind, id, store, complement: undefined, items }));
}

export const allOf = (parts: readonly Language[]): Language => compound('all', parts);
export const anyOf = (parts: readonly Language[]): Language => compound('any', parts);

function complementOf(language: Language): Language {
  if ('items' in language) return compound(language.kind === 'all' ? 'any' : 'all', language.items.map(not));
  return language.store?.intern(`!${language.id}`, (id) => ({ ...language, id, negated: true })) ?? NOTHING;
}

export function not(language: Language): Language {
  if (!language.complement) {
    language.complement = complementOf(language);
    language.complement.complement ??= language;
  }
  return language.complement;
}

const partsOf = (kind: Compound['kind'], language: Language) => (language.kind === kind ? language.items : [language]);

/**
 * Two versions of a list share most of their parts. Those cancel out here, so that what is left of the formula is
 * about as small as the edit.
 */
export function without(language: Language, removed: Language): Language {
  if (language === removed || language === NOTHING) return NOTHING;
  if (removed === NOTHING) return language;
  const kept = partsOf('all', language);
  const holding = new Set(kept);
  const beyond = (part: Language) =>
    part.kind === 'all' ? allOf(part.items.filter((item) => !holding.has(item))) : part;
  const excluded = anyOf(partsOf('any', removed).map(beyond));
  const ruledOut = new Set(partsOf('any', excluded));
  const narrowed = kept.map((part) =>
    part.kind === 'any' ? anyOf(part.items.filter((item) => !ruledOut.has(item))) : part,
  );
  return narrowed.includes(NOTHING) ? NOTHING : allOf([...narrowed, not(excluded)]);
}

/** An opaque pattern is taken to match only if it is among `assumed`. */
export function contains(language: Language, subject: string, assumed?: ReadonlySet<Language>): boolean {
  switch (language.kind) {
    case 'pattern':
      return language.matcher.matches(subject) !== language.negated;
    case 'opaque':
      return (assumed?.has(language.negated ? not(language) : language) ?? false) !== language.negated;
    case 'any':
      return language.items.some((item) => contains(item, subject, assumed));
    case 'all': {
      // What must match refutes most subjects, and costs less than all that must not.
      const required = language.items.find((item) => item.kind === 'pattern' && !item.negated);
      if (required && !contains(required, subject)) return false;
      return language.items.every((item) => item === required || contains(item, subject, assumed));
    }
  }
}

/** A quick test that looks only at what must match. False proves that the languages share no string. */
export function mayOverlap(a: Language, b: Language): boolean {
  if (a.kind === 'all') return a.items.every((item) => mayOverlap(item, b));
  if (a.kind === 'any') return a.items.some((item) => mayOverlap(item, b));
  if (a.kind !== 'pattern' || a.negated) return b !== NOTHING;
  if (b.kind === 'all' || b.kind === 'any') return mayOverlap(b, a);
  return b.kind !== 'pattern' || b.negated || a.matcher.mayShareString(b.matcher);
}

const opaquePartsOfCompound = memoizeWeakly(({ items }: Compound) => unique(items.flatMap(opaqueParts)));

/** The opaque patterns that a language depends on. */
export function opaqueParts(language: Language): Opaque[] {
  if (language.kind === 'pattern') return [];
  if (language.kind === 'opaque') return language.negated ? opaqueParts(not(language)) : [language];
  return opaquePartsOfCompound(language);
}
