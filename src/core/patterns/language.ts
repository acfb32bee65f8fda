import { memoizeWeakly, unique } from '../common/collections.js';
import { enforce } from '../common/limits.js';
import { ANY_TEXT, NEVER, type Part, type Pattern, sequenceOf, text } from './pattern.js';
import { matches, mayShareString } from './subset.js';

interface Base {
  readonly id: number;
  complement: Language | undefined;
}

export interface Matching extends Base {
  readonly kind: 'pattern';
  readonly pattern: Pattern;
  readonly negated: boolean;
}

/** A pattern whose meaning is unknown. It equals itself, which is enough while it does not change. */
export interface Opaque extends Base {
  readonly kind: 'opaque';
  readonly reason: string;
  readonly negated: boolean;
}

export interface Compound extends Base {
  readonly kind: 'all' | 'any';
  readonly items: readonly Language[];
}

/** A set of strings: patterns joined by and, or and not. Equal formulas are one object. */
export type Language = Matching | Opaque | Compound;

const languages = new Map<string | number, Language>();

function intern(key: string | number, make: (id: number) => Language): Language {
  let language = languages.get(key);
  if (!language) languages.set(key, (language = make(languages.size)));
  return language;
}

export const EVERYTHING = intern('all', (id) => ({ id, kind: 'all', items: [], complement: undefined }));
export const NOTHING = intern('any', (id) => ({ id, kind: 'any', items: [], complement: undefined }));

const literal = (pattern: Pattern, negated: boolean) =>
  intern(2 * pattern.id + Number(negated), (id) => ({ id, kind: 'pattern', pattern, negated, complement: undefined }));

export function matching(...parts: Part[]): Language {
  const pattern = sequenceOf(parts);
  enforce('patternStates', pattern.size);
  return pattern === ANY_TEXT ? EVERYTHING : pattern === NEVER ? NOTHING : literal(pattern, false);
}

export const exactly = (value: string): Language => literal(text(value), false);

/** `source` tells opaque patterns apart; `reason` is for the user. */
export const opaque = (source: string, reason: string): Language =>
  intern(`?${source}`, (id) => ({ id, kind: 'opaque', reason, negated: false, complement: undefined }));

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
  if (count < 2) return lone;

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
  return intern(key, (id) => ({ id, kind, items, complement: undefined }));
}

export const allOf = (parts: readonly Language[]): Language => compound('all', parts);
export const anyOf = (parts: readonly Language[]): Language => compound('any', parts);

function complementOf(language: Language): Language {
  if (language.kind === 'pattern') return literal(language.pattern, !language.negated);
  if (language.kind === 'opaque') return intern(`!${language.id}`, (id) => ({ ...language, id, negated: true }));
  return compound(language.kind === 'all' ? 'any' : 'all', language.items.map(not));
}

export function not(language: Language): Language {
  if (!language.complement) {
    language.complement = complementOf(language);
    language.complement.complement ??= language;
  }
  return language.complement;
}

export const without = (language: Language, removed: Language): Language =>
  language === removed || language === NOTHING ? NOTHING : allOf([language, not(removed)]);

/** An opaque pattern is taken to match only if it is among `assumed`. */
export function contains(language: Language, subject: string, assumed?: ReadonlySet<Language>): boolean {
  switch (language.kind) {
    case 'pattern':
      return matches(language.pattern, subject) !== language.negated;
    case 'opaque':
      return (assumed?.has(language.negated ? not(language) : language) ?? false) !== language.negated;
    default: {
      const decisive = language.kind === 'any';
      for (const item of language.items) if (contains(item, subject, assumed) === decisive) return decisive;
      return !decisive;
    }
  }
}

/** A quick test that looks only at what must match. False proves that the languages share no string. */
export function mayOverlap(a: Language, b: Language): boolean {
  if (a.kind === 'all') return a.items.every((item) => mayOverlap(item, b));
  if (a.kind === 'any') return a.items.some((item) => mayOverlap(item, b));
  if (a.kind !== 'pattern' || a.negated) return b !== NOTHING;
  if (b.kind === 'all' || b.kind === 'any') return mayOverlap(b, a);
  return b.kind !== 'pattern' || b.negated || mayShareString(a.pattern, b.pattern);
}

/** The opaque patterns that a language depends on. */
export const opaqueParts: (language: Language) => Opaque[] = memoizeWeakly((language: Language) => {
  if (language.kind === 'pattern') return [];
  if (language.kind === 'opaque') return language.negated ? opaqueParts(not(language)) : [language];
  return unique(language.items.flatMap(opaqueParts));
});
