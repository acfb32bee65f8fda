import { uniqueBy } from '../common/collections.js';
import { canonical } from '../common/digest.js';
import { allBut, ANY_CHARACTER, type CharSet, minus } from './charset.js';
import type { Language } from './language.js';
import type { Pattern } from './pattern.js';
import { WHITE_SPACE } from './unicode.js';

// Guesses at how a language is written with `*` alone. Whoever uses a guess must prove it.

/** A guess `within` a language may miss some of its strings. A guess `around` it may match more. */
export type Fit = 'within' | 'around';

export interface Wildcard {
  match: string;
  exclude: string[];
}

/** Text, or a `*` that must not hold some characters. */
type Piece = string | { barred: string[] };
type Way = Piece[];

const STAR: Way = [{ barred: [] }];
const [MOST_WAYS, MOST_CHARACTERS, MOST_REPEATS] = [96, 12, 3];

/** Undefined if there are too many to list. */
function membersOf({ ranges }: CharSet): string[] | undefined {
  if (ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0) > MOST_CHARACTERS) return undefined;
  return ranges
    .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)))
    .reverse();
}

const isBlank = (set: CharSet) => minus(set, WHITE_SPACE).ranges.length === 0;

function joined(steps: Way[][], fit: Fit): Way[] {
  return steps.reduce<Way[]>(
    (starts, step) => {
      const ends = fit === 'around' && starts.length * step.length > MOST_WAYS ? [STAR] : step;
      return starts.flatMap((start) => ends.map((end) => [...start, ...end])).slice(0, MOST_WAYS);
    },
    [[]],
  );
}

function waysOfSet(set: CharSet, fit: Fit): Way[] {
  if (fit === 'around') return (isBlank(set) ? undefined : membersOf(set))?.map((member) => [member]) ?? [STAR];
  if (isBlank(set)) return [[' ']];
  // A lone `.` is nearly always a dot that was not escaped.
  return (membersOf(set) ?? (set === ANY_CHARACTER ? ['.'] : [])).map((member) => [member]);
}

function waysOfRepeat({ item, min, max }: Extract<Pattern, { kind: 'repeat' }>, fit: Fit): Way[] {
  const once = waysOf(item, fit);
  const times = (count: number) => joined(Array<Way[]>(count).fill(once), fit);
  if (max <= MOST_REPEATS) return Array.from({ length: max - min + 1 }, (_, extra) => times(min + extra)).flat();
  if (fit === 'around')
    return min === 0 && item.kind === 'chars' ? [STAR] : [...(min === 0 ? [[]] : []), ...joined([once, [STAR]], fit)];
  if (item.kind !== 'chars') return min === 0 ? [[], ...once] : times(min);
  const barred = max === Infinity ? membersOf(allBut(item.set)) : undefined;
  if (barred) return [[{ barred }]];
  return [...(min === 0 ? [[]] : []), ...(isBlank(item.set) ? times(Math.max(min, 1)) : [])];
}

function waysOf(pattern: Pattern, fit: Fit): Way[] {
  switch (pattern.kind) {
    case 'text':
      return [[pattern.text]];
    case 'chars':
      return waysOfSet(pattern.set, fit);
    case 'sequence':
      return joined(
        pattern.items.map((item) => waysOf(item, fit)),
        fit,
      );
    case 'choice':
      return pattern.items.flatMap((item) => waysOf(item, fit));
    case 'repeat':
      return waysOfRepeat(pattern, fit);
    case 'assert':
      // After a word's end, a space is what usually follows.
      return pattern.assertion === 'boundary' && fit === 'within' ? [[], [' ']] : [[]];
    case 'except':
    case 'bytes':
      return waysOf(pattern.item, fit);
  }
}

const textOf = (way: Way) =>
  way
    .map((piece) => (typeof piece === 'string' ? piece : '*'))
    .join('')
    .replace(/\*+/g, '*');

const wildcardOf = (way: Way): Wildcard => ({
  match: textOf(way),
  exclude: way.flatMap((piece, at) =>
    typeof piece === 'string' ? [] : piece.barred.map((character) => textOf(way.with(at, `*${character}*`))),
  ),
});

function waysOfLanguage(language: Language, fit: Fit): Way[] {
  if (language.kind === 'any') return language.items.flatMap((item) => waysOfLanguage(item, fit));
  if (language.kind === 'pattern' && !language.negated) return waysOf(language.matcher.pattern, fit);
  const required =
    language.kind === 'all' ? language.items.find((item) => !('negated' in item && item.negated)) : undefined;
  return required ? waysOfLanguage(required, fit) : [STAR];
}

export function guessWildcards(language: Language, fit: Fit): Wildcard[] {
  const all = uniqueBy(waysOfLanguage(language, fit).map(wildcardOf), canonical);
  // `git\b` also matches `git` alone, which the guess `git *` does not, so that is added.
  const bare = fit === 'within' ? all.flatMap(({ match }) => /^([^*]+) \*$/.exec(match)?.[1] ?? []) : [];
  return uniqueBy([...bare.map(plainWildcard), ...all], canonical);
}

export const plainWildcard = (match: string): Wildcard => ({ match, exclude: [] });
