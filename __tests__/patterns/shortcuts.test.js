import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { HOME, WORKSPACE } from '../../src/model/paths.js';
import { resourceKind } from '../../src/model/resource-kinds.js';
import { contains } from '../../src/patterns/language.js';
import { Store } from '../../src/patterns/store.js';
import { dangerousCommands } from '../../src/vendors/kiro/engines/v2/built-in-lists.js';
import { joined, seeded } from '../support/generators.js';

const PIECES = [
  'git ',
  'sed ',
  'man ',
  'a',
  ' ',
  '$',
  '(',
  '<',
  '`',
  '@P}',
  '"',
  '--exec',
  '/e',
  '-P',
  'PATH=',
  'LD_A_=',
  '=',
  ';',
];

test.each(['fs_read', 'fs_write'])('the shortcut for usual paths says what the whole domain of %s says', (name) => {
  const store = new Store();
  const quick = resourceKind(name).domain(store);
  const whole = store.matching(quick.matcher.pattern);
  const seen = new Set();
  fc.assert(
    fc.property(joined([WORKSPACE, HOME, '/', '/a', '.', '-', '\n', '\uFDD1'], 5), (path) => {
      seen.add(contains(whole, path));
      expect(contains(quick, path)).toBe(contains(whole, path));
    }),
    seeded(1000),
  );
  expect(seen.size).toBe(2);
});

test('a shortcut says what its whole pattern says', () => {
  const store = new Store();
  const deferred = [...dangerousCommands(store).items, resourceKind('shell').domain(store)];
  const pairs = deferred.map((language) => [language, store.matching(language.matcher.pattern)]);
  fc.assert(
    fc.property(joined(PIECES, 5), (command) => {
      for (const [quick, whole] of pairs) expect(contains(quick, command)).toBe(contains(whole, command));
    }),
    seeded(3000),
  );
});
