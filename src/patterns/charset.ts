export type Range = readonly [first: number, last: number];

/** A set of code points, as sorted ranges with gaps between them. */
export interface CharSet {
  readonly ranges: readonly Range[];
}

export const NO_CHARACTER: CharSet = { ranges: [] };
export const ANY_CHARACTER: CharSet = {
  ranges: [
    [0, 0xd7ff],
    [0xe000, 0x10ffff],
  ],
};

const isSameSet = (a: CharSet, b: CharSet): boolean =>
  a.ranges.length === b.ranges.length &&
  a.ranges.every(([first, last], index) => first === b.ranges[index]?.[0] && last === b.ranges[index][1]);

export function charSet(ranges: readonly Range[]): CharSet {
  const merged: [number, number][] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const previous = merged.at(-1);
    if (previous && first <= previous[1] + 1) previous[1] = Math.max(previous[1], last);
    else merged.push([first, last]);
  }
  const set = { ranges: merged };
  if (merged.length === 0) return NO_CHARACTER;
  return isSameSet(set, ANY_CHARACTER) ? ANY_CHARACTER : set;
}

export const codePoint = (character: string): number => character.codePointAt(0) ?? 0;

export const single = (point: number): CharSet => ({ ranges: [[point, point]] });

export const oneOf = (characters: string): CharSet =>
  charSet(Array.from(characters, (character) => [codePoint(character), codePoint(character)]));

/** `spans('az', '09')` is the class `[a-z0-9]`. */
export const spans = (...pairs: string[]): CharSet =>
  charSet(pairs.map((pair) => [pair.charCodeAt(0), pair.charCodeAt(pair.length - 1)]));

export function has({ ranges }: CharSet, point: number): boolean {
  for (const range of ranges) {
    if (point <= range[1]) return point >= range[0];
  }
  return false;
}

export const join = (...parts: CharSet[]): CharSet => charSet(parts.flatMap((part) => part.ranges));

export function minus(a: CharSet, b: CharSet): CharSet {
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
}

export const common = (a: CharSet, b: CharSet): CharSet => minus(a, minus(a, b));

export const allBut = (set: CharSet): CharSet => minus(ANY_CHARACTER, set);

const READABLE_FIRST = Array.from(
  'xabcdefghijklmnopqrstuvwyz0123456789-_./ ABCDEFGHIJKLMNOPQRSTUVWXYZ:=,+@é\t\f',
  codePoint,
);

/** The member that reads best in an example. */
export function representative(set: CharSet): number {
  const visible = set.ranges.find(([, last]) => last > 0x20);
  const fallback = visible ? Math.max(visible[0], 0x21) : (set.ranges.at(-1)?.[1] ?? 0);
  return READABLE_FIRST.find((point) => has(set, point)) ?? fallback;
}
