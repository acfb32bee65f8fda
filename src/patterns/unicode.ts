import { chunks, lazy, memoize } from '../common/collections.js';
import { type CharSet, codePoint, has, join, oneOf, type Range, spans } from './charset.js';
import { CASED_CHARACTERS, GENERAL_CATEGORIES, WORD_CHARACTERS } from './unicode.generated.js';

const decode = memoize((runLengths: string): CharSet => {
  let point = 0;
  const boundaries = runLengths.split(' ').map((length) => (point += parseInt(length, 36)));
  return { ranges: chunks(boundaries, 2).map(([first = 0, end = 0]): Range => [first, end - 1]) };
});

/** By its short name, such as `Lu`. */
export function generalCategory(name: string): CharSet | undefined {
  const table = Object.hasOwn(GENERAL_CATEGORIES, name) ? GENERAL_CATEGORIES[name] : undefined;
  return table === undefined ? undefined : decode(table);
}

export const wordCharacters = (): CharSet => decode(WORD_CHARACTERS);

export const WHITE_SPACE = join(spans('\t\r', '\u2000\u200a'), oneOf(' \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000'));

/** As one text, so that a single pass of the runtime's regex engine finds the other cases of a whole set. */
const casedCharacters = lazy(() => {
  let text = '';
  for (const [first, last] of decode(CASED_CHARACTERS).ranges)
    for (let point = first; point <= last; point++) text += String.fromCodePoint(point);
  return text;
});

const ASCII_CASES = [
  ...Array.from('abcdefghijklmnopqrstuvwxyz', (letter) => letter + letter.toUpperCase()),
  'kK\u212a',
  'sS\u017f',
];

/** Adds what matches the set when case is ignored. */
export function anyCase(set: CharSet): CharSet {
  if ((set.ranges.at(-1)?.[1] ?? 0) < 0x80) {
    const families = ASCII_CASES.filter((family) => Array.from(family).some((form) => has(set, codePoint(form))));
    return join(set, oneOf(families.join('')));
  }
  const members = set.ranges.map(([first, last]) => `\\u{${first.toString(16)}}-\\u{${last.toString(16)}}`);
  const folded = casedCharacters().match(new RegExp(`[${members.join('')}]`, 'giu')) ?? [];
  return join(set, oneOf(folded.join('')));
}

const POSIX_CLASSES = new Map(
  Object.entries({
    alnum: ['09', 'AZ', 'az'],
    alpha: ['AZ', 'az'],
    ascii: ['\0\x7f'],
    blank: [' ', '\t'],
    cntrl: ['\0\x1f', '\x7f'],
    digit: ['09'],
    graph: ['!~'],
    lower: ['az'],
    print: [' ~'],
    punct: ['!/', ':@', '[`', '{~'],
    space: ['\t\r', ' '],
    upper: ['AZ'],
    word: ['09', 'AZ', 'az', '_'],
    xdigit: ['09', 'AF', 'af'],
  }),
);

export function posixClass(name: string): CharSet | undefined {
  const pairs = POSIX_CLASSES.get(name);
  return pairs && spans(...pairs);
}
