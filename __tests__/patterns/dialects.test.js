import { expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import ignore from 'ignore';
import { Minimatch } from 'minimatch';
import { createRequire } from 'node:module';
import { modelPath } from '../../src/model/paths.js';
import { decide } from '../../src/model/clauses.js';
import { dialect } from '../../src/patterns/compile.js';
import { expandGlob, parseSegments } from '../../src/patterns/glob.js';
import { parseGlobset } from '../../src/patterns/globset.js';
import { anyOf, contains, opaqueParts } from '../../src/patterns/language.js';
import { Store } from '../../src/patterns/store.js';
import { parseRegex } from '../../src/patterns/regex.js';
import { parseWildcard } from '../../src/patterns/wildcard.js';
import { allStrings, isCanonicalPath, joined, seeded } from '../support/generators.js';
import { workspaceOf } from '../support/in-memory.js';

const store = new Store();

const PATHS = allStrings(['a', 'b', '.', '/'], 5).filter(isCanonicalPath);
const members = (language, subjects) => subjects.filter((subject) => contains(language, subject));

test('path globs agree with minimatch', () => {
  const glob = dialect('test', (_, source) =>
    anyOf(expandGlob(source).map((item) => store.matching(parseSegments(item.split('/'))))),
  );
  const globs = joined([
    'a',
    'b',
    '.',
    '/',
    '*',
    '**',
    '/**/',
    '?',
    '[ab]',
    '[!a]',
    '[a-c]',
    '{a,b/a}',
    '{,b}',
    '[',
    ']',
  ]);
  fc.assert(
    fc.property(globs, (source) => {
      const { language } = glob(store, source);
      fc.pre(opaqueParts(language).length === 0 && expandGlob(source).every(isCanonicalPath));
      const oracle = new Minimatch(source, { dot: true, platform: 'linux' });
      expect(members(language, PATHS)).toEqual(PATHS.filter((path) => oracle.match(path)));
    }),
    seeded(400),
  );
});

test('ignore files agree with `ignore`', async () => {
  const name = joined(['a', 'b', '.a', '*', '?', '[ab]', '[!a]'], 2).filter((text) => !text.includes('**'));
  const line = fc
    .tuple(
      fc.constantFrom('', '', '!'),
      fc.constantFrom('', '/', '**/'),
      name,
      fc.option(fc.tuple(fc.constantFrom('/', '/**/'), name)),
      fc.constantFrom('', '/', '/**', ' '),
    )
    .map((parts) => parts.flat().join(''));
  const few = fc.array(line, { minLength: 1, maxLength: 4 });
  const hiding = fc.subarray(['*', 'a', '*a', 'a/*', 'b/', '/b'], { minLength: 1 });
  const simple = ['a', 'b', 'aa', 'ab', '.a', '*b'].flatMap((last) =>
    ['', '/', 'a/', 'b/', 'a/b/'].flatMap((start) => [`!${start}${last}`, `!${start}${last}/`]),
  );
  const manyNegations = fc
    .tuple(hiding, fc.shuffledSubarray(simple, { minLength: 9, maxLength: 20 }))
    .map((parts) => parts.flat());
  const modelled = PATHS.map(modelPath);
  await fc.assert(
    fc.asyncProperty(fc.oneof(few, manyNegations), async (lines) => {
      const hidden = (await workspaceOf({ '.kiroignore': lines.join('\n') })).hidden();
      const oracle = ignore({ ignorecase: false }).add(lines);
      const ours = PATHS.filter((_, index) => decide(hidden, modelled[index]).decision === 'deny');
      expect(ours).toEqual(PATHS.filter((path) => oracle.ignores(path)));
    }),
    seeded(500),
  );
});

let rust;

/** The library never reuses its memory, and once that is large, V8 collects all garbage each time that it grows. */
function freshRust() {
  if (!rust || rust.__wasm.memory.buffer.byteLength > 8_000_000)
    jest.isolateModules(() => (rust = createRequire(import.meta.url)('rregex')));
  return rust;
}

function rustRegex(source) {
  const { RRegex } = freshRust();
  try {
    return new RRegex(`(?s)${source}`);
  } catch {
    return undefined;
  }
}

const regex = dialect('test', (_, source) => store.matching(parseRegex(source)));

function agreesWithRust(source, subjects) {
  const { language, error } = regex(store, source);
  fc.pre(opaqueParts(language).length === 0);
  const oracle = rustRegex(source);
  expect([source, error === undefined]).toEqual([source, oracle !== undefined]);
  if (oracle) expect(members(language, subjects)).toEqual(subjects.filter((subject) => oracle.isMatch(subject)));
  oracle?.free();
}

test("regexes agree with Rust's regex crate", () => {
  const atoms = [
    'a',
    'b',
    ' ',
    '.',
    '\\s',
    '\\S',
    '\\w',
    '\\d',
    '\\b',
    '\\B',
    '^',
    '$',
    '\\A',
    '\\z',
    '[ab]',
    '[^a]',
    '[[:alpha:]]',
    'é',
    '\\<',
  ];
  const { expression } = fc.letrec((inner) => ({
    expression: fc.oneof(
      { maxDepth: 4, depthSize: 'large' },
      fc.constantFrom(...atoms),
      fc.tuple(inner('expression'), fc.constantFrom('', '', '|'), inner('expression')).map((parts) => parts.join('')),
      fc
        .tuple(
          fc.constantFrom('(', '(?:', '(?i:', '(?m:', '(?-s:'),
          inner('expression'),
          fc.constantFrom(')', ')*', ')+', ')?', '){2}', '){1,2}', ')*?'),
        )
        .map((parts) => parts.join('')),
    ),
  }));
  const subjects = allStrings(['a', 'B', ' ', 'é', '1', '\n'], 3);
  fc.assert(
    fc.property(expression, (source) => agreesWithRust(source, subjects)),
    seeded(400),
  );
});

test('on any run of regex syntax, the parser and Rust agree on what is valid and what it matches', () => {
  const pieces = [
    ...'ab-^$[]()|*+?{},1\\:&~ <=!iP',
    '[^',
    '(?',
    '\\x41',
    '\\p{Lu}',
    '[:digit:]',
    '&&',
    '--',
    '{2}',
    '{1,}',
  ];
  const subjects = allStrings(['a', 'A', '-', '1', ']'], 2);
  fc.assert(
    fc.property(joined(pieces, 7), (source) => agreesWithRust(source, subjects)),
    seeded(3000),
  );
});

test.each(['\\w', '\\d', '\\p{L}', '\\p{Lu}', '\\p{Mn}', '\\p{Sc}', '\\p{Cf}', '(?i)[α-ω]', '(?i)\\p{Lt}'])(
  'the table for %s agrees with Rust',
  (source) => agreesWithRust(source, Array.from('/09:@AZ[_`az{$ªéßǄǅǆ\u0301ΑΣςΩ٣\u200d‿€中𝐀𝟗😀')),
);

/** Tries every way to share the bytes out among the tokens. */
function plainMatch([token, ...rest], bytes) {
  if (token === undefined) return bytes.length === 0;
  const cuts = Array.from({ length: bytes.length + 1 }, (_, cut) => cut);
  const fits = (part) => {
    if (token === '*') return true;
    if (token === '?') return part.length === 1;
    if (token === '[!a]') return part.length === 1 && part.toString() !== 'a';
    if (token === '/**/') return /^\/(.*\/)?$/s.test(part.toString('latin1'));
    return token
      .replace(/[{}\\]/g, '')
      .split(',')
      .some((option) => Buffer.from(option).equals(part));
  };
  return cuts.some((cut) => fits(bytes.subarray(0, cut)) && plainMatch(rest, bytes.subarray(cut)));
}

const SUBJECTS = allStrings(['a', '/', 'é', '*'], 4);

test('globset patterns agree with a plain matcher over bytes', () => {
  const tokens = fc.array(fc.constantFrom('a', 'é', '/', '*', '?', '[!a]', '/**/', '{a,é}', '\\*'), { maxLength: 5 });
  fc.assert(
    fc.property(tokens, (parts) => {
      fc.pre(!parts.join(' ').includes('* *'));
      const language = store.matching(parseGlobset(parts.join('')));
      expect(members(language, SUBJECTS)).toEqual(
        SUBJECTS.filter((subject) => plainMatch(parts, Buffer.from(subject))),
      );
    }),
    seeded(150),
  );
});

test('wildcards agree with a plain matcher', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom('a', 'é', '/', '*'), { maxLength: 6 }), (parts) => {
      const language = store.matching(parseWildcard(parts.join('')));
      expect(members(language, SUBJECTS)).toEqual(
        SUBJECTS.filter((subject) => plainMatch(parts, Buffer.from(subject))),
      );
    }),
    seeded(100),
  );
});
