import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { allOf, anyOf, not, without } from '../../src/patterns/language.js';
import { Solver } from '../../src/patterns/solver.js';
import { Store } from '../../src/patterns/store.js';
import { wholeRegex } from '../../src/patterns/regex.js';
import { parseWildcard } from '../../src/patterns/wildcard.js';
import { allStrings, joined, seeded } from '../support/generators.js';

const store = new Store();
const regex = (source) => store.matching(wholeRegex(source));

/** A language, with the same set as a function of JavaScript's own regexes. */
const { formula } = fc.letrec((inner) => ({
  formula: fc.oneof(
    { maxDepth: 3, depthSize: 'large' },
    joined(['a', 'b', '.', '.*', 'a*', '(a|bb)', '[^a]', 'b?', 'ab'], 4).map((source) => ({
      language: regex(source),
      holds: (text) => new RegExp(`^(?:${source})$`, 'su').test(text),
    })),
    inner('formula').map((item) => ({ language: not(item.language), holds: (text) => !item.holds(text) })),
    fc.tuple(fc.boolean(), fc.array(inner('formula'), { minLength: 2, maxLength: 3 })).map(([isAll, items]) => ({
      language: (isAll ? allOf : anyOf)(items.map((item) => item.language)),
      holds: (text) => items[isAll ? 'every' : 'some']((item) => item.holds(text)),
    })),
  ),
}));

test('a member is a true one, and a proof of emptiness has no short counterexample', () => {
  const short = allStrings(['a', 'b', 'c'], 5);
  const seen = new Set();
  fc.assert(
    fc.property(formula, formula, (a, b) => {
      const answer = new Solver(store.alphabet).find(without(a.language, b.language));
      const holds = (text) => a.holds(text) && !b.holds(text);
      seen.add(answer.kind);
      if (answer.kind === 'found') expect(holds(answer.text)).toBe(true);
      else expect(short.filter(holds)).toEqual([]);
    }),
    seeded(1000),
  );
  expect([...seen].sort()).toEqual(['empty', 'found']);
});

test('formulas are one object exactly if they have the same items, among so many that hashes collide', () => {
  const own = new Store();
  const texts = Array.from({ length: 500 }, (_, n) => own.exactly(`t${n}`));
  const pairs = texts.flatMap((a, index) => texts.slice(0, index).map((b) => [a, b]));
  const formulas = pairs.map((pair) => anyOf(pair));
  expect(new Set(formulas).size).toBe(pairs.length);
  expect(pairs.every(([a, b], index) => anyOf([b, a, b]) === formulas[index])).toBe(true);
});

test('inclusion is exact across dialects', () => {
  const solver = new Solver(store.alphabet);
  const wildcard = store.matching(parseWildcard('git * --force'));
  expect(solver.covers(regex('git\\s.*\\s--force'), wildcard)).toBe(true);
  expect(solver.covers(wildcard, regex('git\\s.*\\s--force'))).toBe(false);
});

test('a search that passes its budget is undecided', () => {
  const halves = anyOf([regex('(a|b)*a(a|b){40}'), regex('(a|b)*b(a|b){40}')]);
  expect(new Solver(store.alphabet).find(without(regex('(a|b){41,}'), halves))).toMatchObject({
    kind: 'undecided',
    reason: { kind: 'search-past-limit', limit: 'searchSteps' },
  });
});

test('an opaque pattern equals itself and nothing else', () => {
  const [solver, unknown] = [new Solver(store.alphabet), store.opaque('x', 'it is unknown')];
  expect(solver.covers(anyOf([unknown, regex('a.*')]), anyOf([unknown, regex('ab')]))).toBe(true);
  expect(solver.find(without(unknown, regex('a.*')))).toEqual({ kind: 'undecided', reason: 'it is unknown' });
});
