import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { byFirstWord } from '../../src/patterns/first-word.js';
import { allOf, anyOf, not } from '../../src/patterns/language.js';
import { Store } from '../../src/patterns/store.js';
import { matchDialect, pathDialect } from '../../src/policy/dialect.js';
import { v2Regex } from '../../src/vendors/kiro/engines/dialects.js';
import { joined, seeded } from '../support/generators.js';

test('patterns that start with the same program or folder become one', () => {
  const store = new Store();
  const rough = (dialect, source) => byFirstWord(store, dialect(store, source).language);
  expect(rough(v2Regex, 'make test( .*)?')).toBe(rough(matchDialect, 'make deploy *'));
  expect(rough(pathDialect, 'docs/a/**')).toBe(rough(pathDialect, 'docs/b/*.md'));
  expect(rough(pathDialect, 'docs/a/**')).not.toBe(rough(pathDialect, 'src/a/**'));
});

test('no string of a language is lost', () => {
  const pattern = fc.tuple(fc.constantFrom(v2Regex, matchDialect), joined(['a', 'b', ' ', '/', '*', '?', '|', '.'], 6));
  fc.assert(
    fc.property(fc.tuple(pattern, pattern, pattern), (patterns) => {
      const store = new Store();
      const [a, b, c] = patterns.map(([dialect, source]) => dialect(store, source).language);
      for (const language of [a, not(a), anyOf([a, not(b)]), allOf([a, b]), anyOf([allOf([a, not(b)]), c])])
        expect(store.solver.covers(byFirstWord(store, language), language)).toBe(true);
    }),
    seeded(500),
  );
});
