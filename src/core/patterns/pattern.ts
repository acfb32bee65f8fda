import { allBut, ANY_CHARACTER, type CharSet, oneOf } from './charset.js';

export type Assertion = 'start' | 'end' | 'lineStart' | 'lineEnd' | 'boundary' | 'noBoundary' | 'wordStart' | 'wordEnd';

type Shape =
  | { kind: 'text'; text: string }
  | { kind: 'chars'; set: CharSet }
  | { kind: 'sequence'; items: readonly Pattern[] }
  | { kind: 'choice'; items: readonly Pattern[] }
  | { kind: 'repeat'; item: Pattern; min: number; max: number }
  | { kind: 'assert'; assertion: Assertion }
  | { kind: 'except'; item: Pattern; without: Pattern }
  | { kind: 'bytes'; item: Pattern };

/** What every dialect is parsed into. It matches whole strings, and equal patterns are one object. */
export type Pattern = Shape & { readonly id: number; readonly size: number };

/** A pattern that its own dialect rejects. */
export class InvalidPattern extends Error {}

/** A pattern whose meaning is not known well enough to prove anything about it. */
export class UnprovablePattern extends Error {}

const patterns = new Map<string, Pattern>();

function intern(key: string, size: number, shape: Shape): Pattern {
  let pattern = patterns.get(key);
  if (!pattern) patterns.set(key, (pattern = Object.assign(shape, { id: patterns.size, size })));
  return pattern;
}

const idsOf = (items: readonly Pattern[]) => items.map((item) => item.id).join();
const sizeOf = (items: readonly Pattern[]) => items.reduce((sum, item) => sum + item.size, 0);

export const text = (value: string): Pattern => intern(`t${value}`, value.length, { kind: 'text', text: value });

export function chars(set: CharSet): Pattern {
  const [range] = set.ranges;
  if (range && set.ranges.length === 1 && range[0] === range[1]) return text(String.fromCodePoint(range[0]));
  return intern(`c${set.id}`, 1, { kind: 'chars', set });
}

export const EMPTY = text('');

export function repeat(item: Pattern, min: number, max = Infinity): Pattern {
  if (max === 0 || item === EMPTY) return EMPTY;
  if (min === 1 && max === 1) return item;
  const size = (item.size + 1) * (max === Infinity ? min + 1 : max);
  return intern(`r${item.id},${min},${max}`, size, { kind: 'repeat', item, min, max });
}

export const ANY_TEXT = repeat(chars(ANY_CHARACTER), 0);
export const NOT_SLASH = allBut(oneOf('/'));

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
  if (items.length < 2) return items[0] ?? EMPTY;
  return intern(`s${idsOf(items)}`, sizeOf(items), { kind: 'sequence', items });
}

export function choice(...parts: Part[]): Pattern {
  const options = parts.map((part) => (typeof part === 'string' ? text(part) : part));
  const items = [...new Set(options.flatMap((option) => (option.kind === 'choice' ? option.items : [option])))];
  if (items.length === 1 && items[0]) return items[0];
  return intern(`a${idsOf(items)}`, sizeOf(items) + 1, { kind: 'choice', items });
}

export const NEVER = choice();

export const optional = (...parts: Part[]): Pattern => repeat(sequenceOf(parts), 0, 1);

export const assert = (assertion: Assertion): Pattern => intern(`z${assertion}`, 1, { kind: 'assert', assertion });

export const except = (item: Pattern, without: Pattern): Pattern =>
  without === NEVER
    ? item
    : intern(`x${item.id},${without.id}`, item.size + without.size, { kind: 'except', item, without });

/** Stands for any byte of a longer UTF-8 character, in a set inside `bytes`. */
export const HIGH_BYTE = 0x110000;

/** A pattern whose classes each match one byte, not one character. */
export const bytes = (item: Pattern): Pattern => intern(`b${item.id}`, item.size, { kind: 'bytes', item });
