import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseGlobset } from '../../src/patterns/globset.js';
import { contains, without } from '../../src/patterns/language.js';
import { withPrefixReplaced } from '../../src/patterns/prefixes.js';
import { parseRegex } from '../../src/patterns/regex.js';
import { Store } from '../../src/patterns/store.js';

const joined = (...parts) => fc.array(fc.constantFrom(...parts), { maxLength: 5 }).map((some) => some.join(''));
const regexes = joined('a', 'b', '/', '.*', '[^/]+', '(a|b/)', '(ab)*', 'a?', '.{2,3}', '^', '$').map(parseRegex);
const globs = joined('a', 'b', '/', '*b', '?', '[ab]', '{a,b/}').map((glob) => parseGlobset(glob));
const patterns = fc.oneof(regexes, globs);

test('a language holds the same rests after the new prefix as after the old', () => {
  const store = new Store();
  fc.assert(
    fc.property(patterns, patterns, joined('a', 'b', '/'), (kept, removed, rest) => {
      const language = without(store.matching(kept), store.matching(removed));
      const carried = withPrefixReplaced(store, language, 'ab/', 'b/');
      expect(contains(carried, `b/${rest}`)).toBe(contains(language, `ab/${rest}`));
      expect(contains(carried, `a${rest}`)).toBe(false);
    }),
    { seed: 1, numRuns: 1_000 },
  );
});

test('a word boundary is not carried over', () => {
  const store = new Store();
  expect(withPrefixReplaced(store, store.matching(parseRegex('\\ba')), 'a/', 'b/')).toBeUndefined();
});
