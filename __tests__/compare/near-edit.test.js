import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { builtIn } from '../../src/common/origin.js';
import { clause, RUNGS } from '../../src/model/clauses.js';
import { climbing } from '../../src/model/gains.js';
import { nearEdit } from '../../src/model/near-edit.js';
import { not } from '../../src/patterns/language.js';
import { Store } from '../../src/patterns/store.js';
import { parseWildcard } from '../../src/patterns/wildcard.js';
import { seeded } from '../support/generators.js';

const SOURCE = builtIn({ kind: 'no-rule' });

function clauseOf(store, [decision, pattern, isNegated = false]) {
  const language = store.matching(parseWildcard(pattern));
  return clause(decision, isNegated ? not(language) : language, SOURCE);
}

const rules = fc.array(
  fc.tuple(
    fc.constantFrom('deny', 'forcedAsk', 'ask', 'evaluate', 'allow'),
    fc.string({ unit: fc.constantFrom('a', 'b', 'c', '*'), minLength: 1, maxLength: 3 }),
    fc.constantFrom(false, false, false, true),
  ),
  { maxLength: 3 },
);

test('the same resources climb between the short lists as between the whole ones', () => {
  const property = fc.property(rules, rules, rules, rules, (first, removed, added, last) => {
    const store = new Store();
    const [before, after] = [removed, added].map((edited) =>
      [...first, ...edited, ...last].map((rule) => clauseOf(store, rule)),
    );
    for (const rank of RUNGS) {
      const [whole, short] = [{ before, after }, nearEdit(before, after)].map((lists) => climbing(lists, rank));
      expect([store.solver.covers(whole, short), store.solver.covers(short, whole)]).toEqual([true, true]);
    }
  });
  fc.assert(property, seeded(1000));
});

test('only the clauses that meet an edited one are kept', () => {
  const store = new Store();
  const [sudo, push, git, make] = [
    ['deny', 'sudo *'],
    ['deny', 'git push*'],
    ['allow', 'git *'],
    ['allow', 'make'],
  ].map((rule) => clauseOf(store, rule));
  expect(nearEdit([sudo, push, make], [sudo, push, git, make])).toEqual({ before: [push], after: [push, git] });
});
