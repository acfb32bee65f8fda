import { enforce } from '../common/limits.js';
import { allBut, ANY_CHARACTER, charSet, type CharSet, codePoint, common, has, join, minus } from './charset.js';
import { InvalidPattern, UnprovablePattern } from './pattern.js';
import type { Reader } from './reader.js';
import { anyCase, generalCategory, posixClass, WHITE_SPACE, wordCharacters } from './unicode.js';

const CONTROLS = new Map(Object.entries({ a: 7, f: 12, t: 9, n: 10, r: 13, v: 11 }));
const PERL_CLASSES = new Map(
  Object.entries({ d: () => generalCategory('Nd'), s: () => WHITE_SPACE, w: wordCharacters }),
);
const HEX_DIGITS = new Map(Object.entries({ x: /[\da-f]{2}/iy, u: /[\da-f]{4}/iy, U: /[\da-f]{8}/iy }));
const UNCLOSED = 'open-class';

function readHex(reader: Reader, fixedWidth: RegExp): number {
  const digits = reader.read(/\{([\da-f]+)\}/iy)?.[1] ?? reader.read(fixedWidth)?.[0];
  const point = parseInt(digits ?? '', 16);
  if (!has(ANY_CHARACTER, point)) throw new InvalidPattern('bad-hex');
  return point;
}

function readProperty(reader: Reader): CharSet {
  const name = reader.skip('{') ? reader.read(/([^}]*)\}/y)?.[1] : reader.next();
  if (name === undefined) throw new InvalidPattern('open-property');
  const members = generalCategory(name);
  if (!members) throw new UnprovablePattern('property');
  return members;
}

/** What follows a backslash: a code point or a class. */
export function readEscape(reader: Reader, ignoreCase: boolean): number | CharSet {
  const letter = reader.next('last-backslash');
  const lower = letter.toLowerCase();
  if (letter > '\x7f') throw new InvalidPattern('wide-escape');
  const property = lower === 'p' ? readProperty(reader) : undefined;
  const members = property && ignoreCase ? anyCase(property) : (property ?? PERL_CLASSES.get(lower)?.());
  if (members) return letter === lower ? members : allBut(members);
  const width = HEX_DIGITS.get(letter);
  if (width) return readHex(reader, width);
  if (/\d/.test(letter)) throw new InvalidPattern('backreference');
  const point = CONTROLS.get(letter) ?? (/[a-z<>]/i.test(letter) ? undefined : codePoint(letter));
  if (point === undefined) throw new InvalidPattern('no-escape', letter);
  return point;
}

const readMember = (reader: Reader, ignoreCase: boolean) =>
  reader.skip('\\') ? readEscape(reader, ignoreCase) : codePoint(reader.next(UNCLOSED));

function readItem(reader: Reader, ignoreCase: boolean, depth: number): CharSet {
  const fold = (set: CharSet) => (ignoreCase ? anyCase(set) : set);
  const start = reader.at;
  const [, negation, name = ''] = reader.read(/\[:(\^?)(\w+):\]/y) ?? [];
  const posix = posixClass(name);
  if (posix) return negation ? allBut(fold(posix)) : fold(posix);
  reader.at = start;
  if (reader.skip('[')) return readClass(reader, ignoreCase, depth + 1);

  const first = readMember(reader, ignoreCase);
  if (!reader.read(/-(?![\]-])/y)) return typeof first === 'number' ? fold(charSet([[first, first]])) : first;
  const last = readMember(reader, ignoreCase);
  if (typeof first !== 'number' || typeof last !== 'number') throw new InvalidPattern('class-in-range');
  if (first > last) throw new InvalidPattern('backward-range');
  return fold(common(ANY_CHARACTER, charSet([[first, last]])));
}

const OPERATORS = new Map<string, (a: CharSet, b: CharSet) => CharSet>([
  ['&&', common],
  ['--', minus],
  ['~~', (a, b) => join(minus(a, b), minus(b, a))],
]);

/** A class in Rust's syntax, from just after its `[`. */
export function readClass(reader: Reader, ignoreCase: boolean, depth: number): CharSet {
  enforce('nesting', depth);
  const negated = reader.skip('^');
  const leading = reader.read(/-+|\]/y)?.[0];
  let items = leading ? [charSet([[codePoint(leading), codePoint(leading)]])] : [];
  let finish = (right: CharSet) => right;
  while (!reader.skip(']')) {
    const operator = OPERATORS.get(reader.read(/&&|--|~~/y)?.[0] ?? '');
    if (operator) {
      const left = finish(join(...items));
      finish = (right) => operator(left, right);
      items = [];
    } else items.push(readItem(reader, ignoreCase, depth));
  }
  const members = finish(join(...items));
  return negated ? allBut(members) : members;
}
