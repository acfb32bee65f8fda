// Two readers that disagreed on a value could hide a widening, so the quick one is held against the full one.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { Tally } from '../../src/common/limits.js';
import { lastOffset, isBracketed } from '../../src/syntax/layout.js';
import { parsePlainYaml } from '../../src/syntax/plain-yaml.js';
import { SourceFile } from '../../src/syntax/source-file.js';
import { parseYaml } from '../../src/syntax/yaml.js';
import { seeded } from '../support/generators.js';

const FENCE = '---\n';

/** Whether a block takes in the comments and blank lines after it is left open. */
const outlineOf = (root) =>
  root.descendants().map((node) => {
    const isScalar = typeof node.value !== 'object' || node.value === null;
    const end = isScalar || isBracketed(node) ? node.end : lastOffset(node);
    const { keys, start, keyStart, keyEnd, position, repeatsKey, isObject, value } = node;
    return { keys, start, end, keyStart, keyEnd, position, repeatsKey, isObject, value: isScalar ? value : undefined };
  });

/** Whether the quick reader takes a text. If so, the full one must find no mistake, and the same nodes. */
function isPlain(text) {
  const file = new SourceFile('a.md', `${FENCE}${text}${FENCE}] }\n`);
  const range = [FENCE.length, FENCE.length + text.length];
  const plain = parsePlainYaml(file, ...range);
  if (!plain) return false;
  const { root, error } = parseYaml(file, new Tally('runTokens'), ...range);
  expect(error).toBeUndefined();
  expect(outlineOf(plain.root)).toEqual(outlineOf(root));
  return true;
}

test.each([
  ['blocks', 'tools:\n  - read\nrules:\n- effect: allow\n  match:\n    - git diff *\n    - "**/.env"\n'],
  ['brackets on one line', 'tools: [ read, "a, b", ]\nrules:\n  - { effect: deny, match: [] }\n'],
  ['comments and blank lines', '# Who\nname: a # b\n\n  # more\nmodel: a#b\n\n'],
  ['CRLF', 'tools:\r\n  - read\r\n\r\nname: a\r\n'],
  ['escapes', String.raw`a: "\u200b\\ \""` + `\nb: 'it''s'\n`],
  ['values that are no text', 'a: [true, False, ~, null, 1, -2.50, 0x1f, 0o7, 1e3, .inf, 1_000, 1.2.3, .env, yes]\n'],
  ['a repeated key', 'a: 1\n__proto__: 2\na: 3\n'],
  ['any script', 'description: Café — 日本語 🚀\n'],
])('the quick reader takes %s', (_, text) => expect(isPlain(text)).toBe(true));

test.each([
  ['an alias', 'a: &x 1\nb: *x\n'],
  ['a tag', 'a: !!str 1\n'],
  ['a value on several lines', 'a: b\n  c\n'],
  ['a block of text', 'a: |\n  b\n'],
  ['brackets on several lines', 'a: [b,\n  c]\n'],
  ['a pair in a list', 'a: [b: c]\n'],
  ['an empty value', 'a:\nb: c\n'],
  ['a key that is no text', '1.0: a\n'],
  ['a tab', 'a:\tb\n'],
  ['a bare carriage return', 'a: b\rc: d\n'],
  ['a second document', 'a: b\n...\nc: d\n'],
  ['a mistake', 'a: b: c\n'],
  ['a key after an entry on its line', 'a:\n- "b" c: d\n'],
  ['a value below its key', 'a:\n\n# b\n  c\nd: e\n'],
  ['a list', '- a\n'],
  ['nothing', '# a\n'],
  ['deep nesting', `a: ${'['.repeat(100)}${']'.repeat(100)}\n`],
  ['too many values', `a: [${'b,'.repeat(50_000)}]\n`],
])('the quick reader leaves %s to the full one', (_, text) => expect(isPlain(text)).toBe(false));

const MARKS = [
  ...' -:?#,[]{}"\'\\*&!|>%@`~.=<+_0\n\r\t\xa0\x85\u2028\ufeff\ud83d',
  ...['  ', '- ', ': ', '? ', ' #', '\n  ', '\n- ', '\n\n', '\n# c\n', '\n    # c\n', '\r\n', '...', '---', "''", '[]'],
  ...[
    '\\n',
    '\\ ',
    '\\/',
    '\\_',
    '\\x41',
    '\\u00e9',
    '\\ud83d',
    '\\U0001F680',
    '\\U00110000',
    '<<',
    'a: ',
    '🚀',
    '\ue000',
    '\u3000',
  ],
];
const WORDS = ['a', 'b', 'git *', 'x/**', 'true', 'Null', '1', '0x1F', '1e3', '.5', '.NaN', '-1', 'é'];

const word = fc.constantFrom(...WORDS);
const mark = fc.constantFrom(...MARKS);
const key = fc.constantFrom('a', 'b', 'c d', 'e-f');
const scalar = fc.oneof(
  word,
  word,
  fc.tuple(word, mark, word).map((parts) => parts.join('')),
  fc.integer(),
  fc.boolean(),
);
const mapOf = (value) => fc.dictionary(key, value, { minKeys: 1, maxKeys: 3 });
const around = (value) => fc.oneof(scalar, fc.array(value, { maxLength: 3 }), mapOf(value));

const style = fc.record({
  indent: fc.integer({ min: 1, max: 4 }),
  indentSeq: fc.boolean(),
  flowCollectionPadding: fc.boolean(),
  defaultStringType: fc.constantFrom('PLAIN', 'QUOTE_SINGLE', 'QUOTE_DOUBLE'),
  defaultKeyType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE'),
  lineWidth: fc.constant(0),
});

const written = fc.tuple(mapOf(around(around(scalar))), around(around(scalar)), style).map(([map, inline, options]) => {
  const inBrackets = stringify(inline, { ...options, collectionStyle: 'flow' });
  return `${stringify(map, options)}z: ${inBrackets}`;
});

/** Lines that each look right, at any indentation. */
const jumbled = fc
  .array(
    fc.tuple(
      fc.constantFrom('', '', '', ' ', '  ', '  ', '    '),
      fc.constantFrom('', '', '', '- ', '- ', '- - ', '-   '),
      fc.constantFrom('a:', 'a:', 'b: c', 'b: "c"', '"d": [e]', 'f', "'g'", '{ h: i }', '# j', 'k: # l', ''),
    ),
    { minLength: 1, maxLength: 6 },
  )
  .map((lines) => `z:\n${lines.map((parts) => `${parts.join('')}\n`).join('')}`);

const slip = fc.record({ at: fc.nat(), cut: fc.nat(2), text: fc.oneof(mark, mark, word, fc.constant('')) });

const withSlip = (whole, { at, cut, text }) =>
  whole.slice(0, at % whole.length) + text + whole.slice((at % whole.length) + cut, -1) + '\n';

test('whatever the quick reader takes, the full one reads alike', () => {
  const taken = [];
  fc.assert(
    fc.property(fc.oneof(written, jumbled), fc.array(slip, { maxLength: 3 }), (text, slips) => {
      taken.push(isPlain(slips.reduce(withSlip, text)));
    }),
    seeded(2000),
  );
  expect(taken.filter(Boolean).length / taken.length).toBeGreaterThan(0.15);
});
