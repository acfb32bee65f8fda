import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { withinLimits } from '../../src/common/errors.js';
import * as ofPolicy from '../../src/policy/dialect.js';
import * as ofKiro from '../../src/vendors/kiro/engines/dialects.js';
import { dialect } from '../../src/patterns/compile.js';
import { hiddenBy, parseIgnoreLine } from '../../src/patterns/gitignore.js';
import { contains, NOTHING } from '../../src/patterns/language.js';
import { Solver } from '../../src/patterns/solver.js';
import { Store } from '../../src/patterns/store.js';
import { joined, seeded } from '../support/generators.js';

const store = new Store();
const SYNTAX = [...'ab/.*?+!^$[](){},|\\-:~@# \n\0é😀', '**', '..', '[!', '[:', ':]', '{1..3}', '(?', '\ud800'];

const ignoreLine = dialect('ignore line', (_, source) => {
  const line = parseIgnoreLine(source, './');
  return line ? hiddenBy(store, line) : NOTHING;
});

const PARSERS = [
  ...Object.entries(ofKiro),
  ...Object.entries(ofPolicy).filter(([name]) => name.endsWith('Dialect')),
  ['ignoreLine', ignoreLine],
];

test.each(PARSERS)('%s takes any text, and what the solver finds in it is a member', (_, parse) => {
  let members = 0;
  const holds = (source) => {
    const { language } = parse(store, source);
    const member = new Solver(store.alphabet).member(language);
    if (member !== undefined) members++;
    return member === undefined || contains(language, member);
  };
  fc.assert(
    fc.property(joined(SYNTAX, 10, 0), (source) =>
      withinLimits(
        () => holds(source),
        () => true,
      ),
    ),
    seeded(500),
  );
  expect(members).toBeGreaterThan(0);
});
