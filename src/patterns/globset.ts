import type { PatternFault } from '../common/pattern-faults.js';
import { charSet, codePoint, join, minus, type Range, single, spans } from './charset.js';
import {
  ANY_TEXT,
  bytes,
  chars,
  choice,
  EMPTY,
  HIGH_BYTE,
  InvalidPattern,
  optional,
  type Part,
  type Pattern,
  repeat,
  sequenceOf,
  UnprovablePattern,
} from './pattern.js';
import { Reader } from './reader.js';

const ANY_BYTE = join(spans('\0\x7f'), single(HIGH_BYTE));

/** A run of characters that stand for themselves, which is read in one step. */
const PLAIN_TEXT = /[^*?[\\{},]+/y;

function readClass(reader: Reader): Pattern {
  const negated = reader.skip('!') || reader.skip('^');
  const unclosed: PatternFault = 'open-class';
  const ranges: Range[] = [];
  do {
    const first = codePoint(reader.next(unclosed));
    let last = first;
    while (reader.read(/-(?!\])/y)) last = codePoint(reader.next(unclosed));
    if (last < first) throw new InvalidPattern('backward-range');
    ranges.push([first, last]);
  } while (!reader.skip(']'));
  if (ranges.some(([, last]) => last > 0x7f)) throw new UnprovablePattern('wide-class');
  return chars(negated ? minus(ANY_BYTE, charSet(ranges)) : charSet(ranges));
}

function readBraces(reader: Reader, star: Pattern): Pattern {
  const branches = [readParts(reader, star, true)];
  while (reader.skip(',')) branches.push(readParts(reader, star, true));
  if (!reader.skip('}')) throw new InvalidPattern('open-brace');
  const filled = branches.filter((branch) => branch !== EMPTY);
  return filled.length > 0 ? choice(...filled) : EMPTY;
}

function readParts(reader: Reader, star: Pattern, inBraces: boolean): Pattern {
  const parts: Part[] = [];
  let atSegmentStart = true;
  while (!reader.done && !(inBraces && (reader.sees(',') || reader.sees('}')))) {
    if (atSegmentStart && reader.skip('**/')) {
      parts.push(optional(star, '/'));
      continue;
    }
    const character = reader.read(PLAIN_TEXT)?.[0] ?? reader.next();
    atSegmentStart = character.endsWith('/');
    if (character === '}' || (character === '{' && inBraces)) {
      throw new UnprovablePattern('stray-brace');
    }
    if (character === '*') parts.push(star);
    else if (character === '?') parts.push(chars(ANY_BYTE));
    else if (character === '[') parts.push(readClass(reader));
    else if (character === '{') parts.push(readBraces(reader, star));
    else parts.push(character === '\\' ? reader.next('last-backslash') : character);
  }
  return sequenceOf(parts);
}

/** Rust's `globset` with its defaults: `*` and `?` cross `/`, and `?` is one byte. */
export function parseGlobset(source: string): Pattern {
  const countsBytes = /\?|\[[!^]/.test(source);
  const pattern = readParts(new Reader(source), countsBytes ? repeat(chars(ANY_BYTE), 0) : ANY_TEXT, false);
  return countsBytes ? bytes(pattern) : pattern;
}
