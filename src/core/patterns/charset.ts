import { cached } from '../common/collections.js';

export type Range = readonly [first: number, last: number];

/** A set of code points. Equal sets are one object. */
export interface CharSet {
  readonly id: number;
  readonly ranges: readonly Range[];
}

const LAST_CODE_POINT = 0x10ffff;
const sets = new Map<string, CharSet>();

export function charSet(ranges: readonly Range[]): CharSet {
  const merged: [number, number][] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  return cached(sets, merged.join(), () => ({ id: sets.size, ranges: merged }));
}

export const codePoint = (character: string): number => character.codePointAt(0) ?? 0;

const singles = new Map<number, CharSet>();
export const single = (point: number): CharSet => cached(singles, point, () => charSet([[point, point]]));

export const oneOf = (characters: string): CharSet =>
  charSet(Array.from(characters, (character) => [codePoint(character), codePoint(character)]));

/** `spans('az', '09')` is the class `[a-z0-9]`. */
export const spans = (...pairs: string[]): CharSet =>
  charSet(pairs.map((pair) => [pair.charCodeAt(0), pair.charCodeAt(pair.length - 1)]));

export const NO_CHARACTER = charSet([]);
export const ANY_CHARACTER = charSet([
  [0, 0xd7ff],
  [0xe000, LAST_CODE_POINT],
]);

export function has({ ranges }: CharSet, point: number): boolean {
  for (const range of ranges) {
    if (point <= range[1]) return point >= range[0];
  }
  return false;
}

export const join = (...parts: CharSet[]): CharSet => charSet(parts.flatMap((part) => part.ranges));

function pairwise(operation: (a: CharSet, b: CharSet) => CharSet) {
  const results = new Map<number, CharSet>();
  return (a: CharSet, b: CharSet): CharSet => {
    const key = a.id * 2 ** 26 + b.id;
    return results.get(key) ?? cached(results, key, () => operation(a, b));
  };
}

export const minus = pairwise((a, b) => {
  const left: Range[] = [];
  let next = 0;
  for (const [first, last] of a.ranges) {
    let from = first;
    for (let cut; (cut = b.ranges[next]) && cut[0] <= last; next++) {
      if (cut[0] > from) left.push([from, cut[0] - 1]);
      from = Math.max(from, cut[1] + 1);
      if (cut[1] > last) break;
    }
    if (from <= last) left.push([from, last]);
  }
  return charSet(left);
});

export const common = pairwise((a, b) => minus(a, minus(a, b)));

export const allBut = (set: CharSet): CharSet => minus(ANY_CHARACTER, set);

/** Cuts `whole` into pieces that each lie wholly inside or wholly outside each of `cutters`. */
export function partition(whole: CharSet, cutters: Iterable<CharSet>): CharSet[] {
  const [range] = whole.ranges;
  if (whole.ranges.length === 1 && range?.[0] === range?.[1]) return [whole];
  const pieces = [whole];
  for (const cutter of cutters) {
    for (let index = pieces.length - 1; index >= 0; index--) {
      const piece = pieces[index] ?? NO_CHARACTER;
      const inside = common(piece, cutter);
      if (inside === NO_CHARACTER || inside === piece) continue;
      pieces[index] = minus(piece, cutter);
      pieces.push(inside);
    }
  }
  return pieces;
}

const READABLE_FIRST = Array.from(
  'xabcdefghijklmnopqrstuvwyz0123456789-_./ ABCDEFGHIJKLMNOPQRSTUVWXYZ:=,+@é\t\f',
  codePoint,
);
const representatives = new Map<CharSet, number>();

/** The member that reads best in an example. */
export function representative(set: CharSet): number {
  return cached(representatives, set, () => {
    const visible = set.ranges.find(([, last]) => last > 0x20);
    const fallback = visible ? Math.max(visible[0], 0x21) : (set.ranges.at(-1)?.[1] ?? 0);
    return READABLE_FIRST.find((point) => has(set, point)) ?? fallback;
  });
}
