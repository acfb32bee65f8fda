import { lazy, memoize } from '../common/collections.js';
import { charSet, type CharSet, codePoint, has, join, minus, oneOf, type Range, spans } from './charset.js';

/** Every character in order, so that one pass of the runtime's regex engine lists a Unicode class. */
const everyCharacter = lazy(() => {
  const units = new Uint16Array(0xf800 + 0x200000);
  let length = 0;
  for (let unit = 0; unit < 0x10000; unit++) if (unit < 0xd800 || unit > 0xdfff) units[length++] = unit;
  for (let offset = 0; offset < 0x100000; offset++) {
    units[length++] = 0xd800 + (offset >> 10);
    units[length++] = 0xdc00 + (offset & 0x3ff);
  }
  return new TextDecoder('utf-16le').decode(units);
});

const SURROGATES = charSet([[0xd800, 0xdfff]]);

/** The members of a class in JavaScript's syntax, such as `\p{Nd}`. */
export const unicodeClass = memoize((members: string): CharSet => {
  const runs = everyCharacter().match(new RegExp(`[${members}]+`, 'gu')) ?? [];
  const ranges = runs.map((run): Range => [codePoint(run), codePoint(Array.from(run.slice(-2)).at(-1) ?? '')]);
  return minus(charSet(ranges), SURROGATES);
});

export const wordCharacters = (): CharSet => unicodeClass('\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}');

export const WHITE_SPACE = join(spans('\t\r', '\u2000\u200a'), oneOf(' \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000'));

const casedCharacters = lazy(() => everyCharacter().replace(/[^\p{Cased}\p{Changes_When_Casemapped}]+/gu, ''));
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

export const POSIX_CLASSES = new Map(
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
  }).map(([name, pairs]) => [name, spans(...pairs)]),
);
