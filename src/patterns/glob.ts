import { braceExpand } from 'minimatch';
import { LIMITS } from '../common/limit-table.js';
import { enforce } from '../common/limits.js';
import { charSet, codePoint, common, minus, type Range } from './charset.js';
import {
  ANY_TEXT,
  chars,
  NOT_SLASH,
  optional,
  type Part,
  type Pattern,
  repeat,
  sequenceOf,
  text,
  UnprovablePattern,
} from './pattern.js';
import { Reader } from './reader.js';

/** After a path, this adds everything below it. */
export const AND_BELOW = optional('/', ANY_TEXT);

const ANY_FOLDERS = optional(ANY_TEXT, '/');
const IN_SEGMENT = repeat(chars(NOT_SLASH), 0);

/** From just after a `[`. Undefined, with nothing read, when it is never closed and so is plain text. */
function readClass(reader: Reader, escapes: boolean): Pattern | undefined {
  const start = reader.at;
  const negated = reader.skip('!') || reader.skip('^');
  const readMember = () => {
    if (escapes) reader.read(/\\(?=.)/sy);
    return codePoint(reader.next());
  };
  const ranges: Range[] = [];
  while (!reader.done) {
    if (reader.read(/\[:\w+:\]/y)) throw new UnprovablePattern('named-class');
    const first = readMember();
    const last = reader.read(/-(?=[^\]])/y) ? readMember() : first;
    if (first > last) throw new UnprovablePattern('backward-range');
    ranges.push([first, last]);
    if (reader.skip(']')) return chars((negated ? minus : common)(NOT_SLASH, charSet(ranges)));
  }
  reader.at = start;
  return undefined;
}

function parseSegment(source: string, escapes: boolean): Pattern {
  const reader = new Reader(source);
  if (!/[*?[\\]/.test(source)) return text(source);
  const parts: Part[] = [];
  while (!reader.done) {
    const character = reader.next();
    if (character === '*') parts.push(IN_SEGMENT);
    else if (character === '?') parts.push(chars(NOT_SLASH));
    else if (character === '[') {
      const members = readClass(reader, escapes);
      if (!members && escapes) throw new UnprovablePattern('open-class');
      parts.push(members ?? character);
    } else parts.push(character === '\\' && escapes ? reader.next('last-backslash') : character);
  }
  return sequenceOf(parts);
}

/** A path glob as minimatch and gitignore share it: `*` stays inside a folder and `**` crosses folders. */
export function parseSegments(segments: readonly string[], { escapes = false } = {}): Pattern {
  return sequenceOf(
    segments.flatMap((segment, index): Part[] => {
      const isLast = index === segments.length - 1;
      if (segment === '**') return [isLast ? ANY_TEXT : ANY_FOLDERS];
      return [parseSegment(segment, escapes), isLast ? '' : '/'];
    }),
  );
}

export const expandBraces = (text: string, most: number): string[] => braceExpand(text, { braceExpandMax: most });

/** The brace-free globs that a minimatch pattern stands for. A backslash is plain text. */
export function expandGlob(source: string): string[] {
  enforce('patternLength', source.length);
  if (/^[!#]/.test(source)) throw new UnprovablePattern('leading-mark');

  const globs = source.includes('{')
    ? expandBraces(source.replaceAll('\\', '\0'), LIMITS.braceExpansion + 1).map((glob) => glob.replaceAll('\0', '\\'))
    : [source];
  enforce('braceExpansion', globs.length);
  if (globs.some((glob) => /[!?*+@]\(.*\)/s.test(glob))) throw new UnprovablePattern('extended-glob');
  return globs;
}
