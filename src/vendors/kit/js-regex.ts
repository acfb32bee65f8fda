import { dialect } from '../../patterns/compile.js';
import { InvalidPattern, UnprovablePattern } from '../../patterns/pattern.js';
import { parseRegex } from '../../patterns/regex.js';

/** An unanchored JavaScript regex. `RegExp` only checks its syntax, and never runs it. */
export const jsRegex = dialect('JavaScript regex', (store, source) => {
  try {
    RegExp(source);
  } catch {
    throw new InvalidPattern('not-a-regex');
  }
  if (/\\[AzpPaU<>]|\[[^\]]*(\[|&&|--|~~)|\[\^?\]/.test(source)) throw new UnprovablePattern('unportable');
  try {
    return store.matching(parseRegex(source));
  } catch (error) {
    throw error instanceof InvalidPattern ? new UnprovablePattern(error.fault, error.character) : error;
  }
});
