import type { Fact } from '../common/facts.js';
import type { PatternFault } from '../common/pattern-faults.js';
import { allBut, ANY_CHARACTER, type CharSet, oneOf } from './charset.js';

export type Assertion = 'start' | 'end' | 'lineStart' | 'lineEnd' | 'boundary' | 'noBoundary' | 'wordStart' | 'wordEnd';

/** What every dialect is parsed into. It matches whole strings. `size` is about the number of its states. */
export type Pattern = { readonly size: number } & (
  | { kind: 'text'; text: string }
  | { kind: 'chars'; set: CharSet }
  | { kind: 'sequence'; items: readonly Pattern[] }
  | { kind: 'choice'; items: readonly Pattern[] }
  | { kind: 'repeat'; item: Pattern; min: number; max: number }
  | { kind: 'assert'; assertion: Assertion }
  | { kind: 'except'; item: Pattern; without: Pattern }
  | { kind: 'bytes'; item: Pattern }
);

export const patternFault = (fault: PatternFault, character?: string): Fact => ({
  kind: 'pattern-fault',
  fault,
  character,
});

class PatternError extends Error {
  readonly reason: Fact;

  constructor(
    readonly fault: PatternFault,
    readonly character?: string,
  ) {
    super(fault);
    this.reason = patternFault(fault, character);
  }
}

/** A pattern that its own dialect rejects. */
export class InvalidPattern extends PatternError {}

/** A pattern whose meaning is not known well enough to prove anything about it. */
export class UnprovablePattern extends PatternError {}

const sizeOf = (items: readonly Pattern[]) => items.reduce((sum, item) => sum + item.size, 0);

export const EMPTY: Pattern = { kind: 'text', size: 0, text: '' };
export const NEVER: Pattern = { kind: 'choice', size: 1, items: [] };
export const ANY_TEXT: Pattern = {
  kind: 'repeat',
  size: 2,
  item: { kind: 'chars', size: 1, set: ANY_CHARACTER },
  min: 0,
  max: Infinity,
};
export const NOT_SLASH = allBut(oneOf('/'));

export const text = (value: string): Pattern =>
  value === '' ? EMPTY : { kind: 'text', size: value.length, text: value };

export function chars(set: CharSet): Pattern {
  const [range] = set.ranges;
  if (range && set.ranges.length === 1 && range[0] === range[1]) return text(String.fromCodePoint(range[0]));
  return { kind: 'chars', size: 1, set };
}

export function repeat(item: Pattern, min: number, max = Infinity): Pattern {
  if (max === 0 || item === EMPTY) return EMPTY;
  if (min === 1 && max === 1) return item;
  if (min === 0 && max === Infinity && item.kind === 'chars' && item.set === ANY_CHARACTER) return ANY_TEXT;
  return { kind: 'repeat', size: (item.size + 1) * (max === Infinity ? min + 1 : max), item, min, max };
}

export type Part = Pattern | string;

export const sequence = (...parts: Part[]): Pattern => sequenceOf(parts);

export function sequenceOf(parts: readonly Part[]): Pattern {
  const items: Pattern[] = [];
  let pending = '';
  const add = (item: Part) => {
    if (typeof item === 'string') pending += item;
    else if (item.kind === 'text') pending += item.text;
    else if (item.kind === 'sequence') item.items.forEach(add);
    else {
      if (pending !== '') items.push(text(pending));
      pending = '';
      const isSecondStar = item === items.at(-1) && item.kind === 'repeat' && item.min === 0 && item.max === Infinity;
      if (!isSecondStar) items.push(item);
    }
  };
  parts.forEach(add);
  if (pending !== '') items.push(text(pending));
  return items.length < 2 ? (items[0] ?? EMPTY) : { kind: 'sequence', size: sizeOf(items), items };
}

export function choice(...parts: Part[]): Pattern {
  const options = parts.map((part) => (typeof part === 'string' ? text(part) : part));
  const items = options.flatMap((option) => (option.kind === 'choice' ? option.items : [option]));
  return items.length < 2 ? (items[0] ?? NEVER) : { kind: 'choice', size: sizeOf(items) + 1, items };
}

export const optional = (...parts: Part[]): Pattern => repeat(sequenceOf(parts), 0, 1);

export const assert = (assertion: Assertion): Pattern => ({ kind: 'assert', size: 1, assertion });

export const except = (item: Pattern, without: Pattern): Pattern =>
  without === NEVER ? item : { kind: 'except', size: item.size + without.size, item, without };

/** Stands for any byte of a longer UTF-8 character, in a set inside `bytes`. */
export const HIGH_BYTE = 0x110000;

/** A pattern whose classes each match one byte, not one character. */
export const bytes = (item: Pattern): Pattern => ({ kind: 'bytes', size: item.size, item });

function textAt(pattern: Pattern, end: 0 | -1): string {
  if (pattern.kind === 'text') return pattern.text;
  if (pattern.kind === 'except') return textAt(pattern.item, end);
  const item = pattern.kind === 'sequence' ? pattern.items.at(end) : undefined;
  return item ? textAt(item, end) : '';
}

/** The text that every match starts with. */
export const fixedStart = (pattern: Pattern): string => textAt(pattern, 0);

export const fixedEnd = (pattern: Pattern): string => textAt(pattern, -1);
