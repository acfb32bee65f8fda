import { anyOf, isPositivePattern, type Language } from './language.js';
import { ANY_TEXT } from './pattern.js';
import { perStoreAndKey, type Store } from './store.js';

/** Up to the end of a command's program, or of a path's first folder. */
const FIRST_WORD = /^.*?\w[ /]/;

const startingWith = perStoreAndKey((store, start: string) => store.matching(start, ANY_TEXT));

/**
 * A language that holds this one, and in which patterns that start with the same word are the same. What it does not
 * hold, such as a risky command for `make *`, is so ruled out for all of them at once.
 */
export function byFirstWord(store: Store, language: Language): Language {
  if (language.kind === 'any') return anyOf(language.items.map((item) => byFirstWord(store, item)));
  const required = language.kind === 'all' ? language.guide : language;
  const word = required && isPositivePattern(required) ? FIRST_WORD.exec(required.matcher.prefix)?.[0] : undefined;
  return word === undefined ? language : startingWith(store, word);
}
