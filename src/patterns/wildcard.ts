import { enforce } from '../common/limits.js';
import { ANY_CHARACTER, codePoint, single } from './charset.js';
import { ANY_TEXT, chars, type Pattern, sequenceOf } from './pattern.js';
import { anyCase } from './unicode.js';

interface WildcardOptions {
  /** What `*` stands for. */
  star?: Pattern;
  /** Whether `?` stands for one character. */
  question?: boolean;
  ignoreCase?: boolean;
}

/** A pattern in which only `*` is special, and nothing can be escaped. */
export function parseWildcard(source: string, options: WildcardOptions = {}): Pattern {
  enforce('patternLength', source.length);
  return sequenceOf(
    (source.match(options.ignoreCase ? /./gsu : /[*?]|[^*?]+/g) ?? []).map((piece) => {
      if (piece === '*') return options.star ?? ANY_TEXT;
      if (piece === '?' && options.question) return chars(ANY_CHARACTER);
      return options.ignoreCase ? chars(anyCase(single(codePoint(piece)))) : piece;
    }),
  );
}
