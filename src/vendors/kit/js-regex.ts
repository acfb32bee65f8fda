import { memoize } from '../../common/collections.js';
import { dialect } from '../../patterns/compile.js';
import { InvalidPattern, UnprovablePattern } from '../../patterns/pattern.js';
import { parseRegex } from '../../patterns/regex.js';

/** An unanchored JavaScript regex with flags. `RegExp` only checks its syntax, and never runs it. */
export const jsRegexWith = memoize((flags: string) =>
  dialect(`JavaScript regex${flags && ` /${flags}`}`, (store, source) => {
    try {
      RegExp(source, flags);
    } catch {
      throw new InvalidPattern('not-a-regex');
    }
    if (/\\[AzpPaU<>]|\[[^\]]*(\[|&&|--|~~)|\[\^?\]/.test(source) || /[vy]/.test(flags))
      throw new UnprovablePattern('unportable');
    const inline = flags.replace(/[^im]/g, '');
    try {
      return store.matching(parseRegex(inline ? `(?${inline})${source}` : source));
    } catch (error) {
      throw error instanceof InvalidPattern ? new UnprovablePattern(error.fault, error.character) : error;
    }
  }),
);

export const jsRegex = jsRegexWith('');
