import { memoize } from '../../common/collections.js';
import { dialect } from '../../patterns/compile.js';
import { InvalidPattern, type Pattern, UnprovablePattern } from '../../patterns/pattern.js';
import { parseRegex } from '../../patterns/regex.js';

/** An unanchored JavaScript regex with flags. `RegExp` only checks its syntax, and never runs it. */
export function parseJsRegex(source: string, flags = ''): Pattern {
  try {
    RegExp(source, flags);
  } catch {
    throw new InvalidPattern('not-a-regex');
  }
  if (/\\[AzpPaU<>]|\[[^\]]*(\[|&&|--|~~)|\[\^?\]/.test(source) || /[vy]/.test(flags))
    throw new UnprovablePattern('unportable');
  const inline = flags.replace(/[^im]/g, '');
  try {
    return parseRegex(inline ? `(?${inline})${source}` : source);
  } catch (error) {
    throw error instanceof InvalidPattern ? new UnprovablePattern(error.fault, error.character) : error;
  }
}

export const jsRegexWith = memoize((flags: string) =>
  dialect(`JavaScript regex${flags && ` /${flags}`}`, (store, source) => store.matching(parseJsRegex(source, flags))),
);

export const jsRegex = jsRegexWith('');
