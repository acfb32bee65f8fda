import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { Tally } from '../../src/common/limits.js';
import { applyEdit, dataWith, END, insert, remove } from '../../src/syntax/edit.js';
import { parseJson } from '../../src/syntax/json.js';
import { Rewriter } from '../../src/syntax/rewrite.js';
import { SourceFile } from '../../src/syntax/source-file.js';
import { parseYaml } from '../../src/syntax/yaml.js';
import { seeded } from '../support/generators.js';

const PARSERS = { json: parseJson, yaml: parseYaml };
const parse = (format, text) => PARSERS[format](new SourceFile('', text), new Tally('runTokens'));
const at = (format, text, keys) => keys.reduce((node, key) => node.get(key), parse(format, text).root);
const added = (format, text, keys, value) => applyEdit(text, insert(parse(format, text), keys, value));
const removed = (format, text, keys) => applyEdit(text, remove(at(format, text, keys)));
const rewriter = (format, text) => new Rewriter(new SourceFile('', text), (file) => parse(format, file.text));

test.each([
  ['json', '{"a": [1]}', ['a', END], '{"a": [1, "x"]}'],
  ['json', '{"a": []}', ['a', END], '{"a": ["x"]}'],
  ['json', '{\n\t"a": 1 // why\n}\n', ['b', END], '{\n\t"a": 1, // why\n\t"b": ["x"]\n}\n'],
  ['json', '[\r\n  1,\r\n]', [END], '[\r\n  1,\r\n  "x",\r\n]'],
  ['yaml', 'a: [1]   # why\n', ['a', END], 'a: [1, x]   # why\n'],
  ['yaml', 'a:\n- 1 # why\n\n# next\nb: 2\n', ['a', END], 'a:\n- 1 # why\n- x\n\n# next\nb: 2\n'],
  ['yaml', 'a:\n    b: 1', ['c', 'd'], 'a:\n    b: 1\nc:\n    d: x'],
  ['yaml', 'a: # none yet\r\nb: 1\r\n', ['a', END], 'a: [x] # none yet\r\nb: 1\r\n'],
  ['yaml', '# only a comment', ['a'], '# only a comment\na: x\n'],
  ['yaml', '---\n', ['a'], '---\na: x\n'],
  ['yaml', 'a: &team [1]\nb: *team\n', ['b', END], 'a: &team [1]\nb: [1, x]\n'],
  ['yaml', 'a: |\n  text\n', ['b'], 'a: |\n  text\nb: x\n'],
])('adding to %s %j keeps the rest', (format, text, keys, expected) => {
  expect(added(format, text, keys, 'x')).toBe(expected);
});

test.each([
  ['json', '[1, 2, 3]', [1], '[1, 3]'],
  ['json', '[1, 2]', [1], '[1]'],
  ['json', '[\n  1, // one\n  2 // two\n]', [1], '[\n  1 // one\n  // two\n]'],
  ['json', '[\n  1,\n  // about two\n  2\n]', [0], '[\n  // about two\n  2\n]'],
  ['yaml', 'a:\n  - 1\n  # about two\n  - 2\n', ['a', 0], 'a:\n  # about two\n  - 2\n'],
  ['yaml', 'a:\n- 1\nb: 2\n', ['a', 0], 'a:\n  []\nb: 2\n'],
  ['yaml', 'a: &x 1\nb: [*x, 2]\n', ['b', 0], 'a: &x 1\nb: [2]\n'],
])('removing from %s %j keeps the rest', (format, text, keys, expected) => {
  expect(removed(format, text, keys)).toBe(expected);
});

test.each([
  ['yaml', 'a:\n  - b: 1 # one\n    # two\n    c: 2\n  - 3\n', ['a', 0], 'a:\n  # one\n  # two\n  - 3\n'],
  ['yaml', 'a:\n  - b: "# text"\n    c: 2\n  - 3\n', ['a', 0], 'a:\n  - 3\n'],
  ['yaml', 'a: | # why\n  # text\nb: 1\n', ['a'], '# why\nb: 1\n'],
  ['yaml', '\uFEFFa: # why\r\n  - 1\r\nb: 1\r\n', ['a'], '\uFEFF# why\r\nb: 1\r\n'],
  ['json', '[\n  1,\n  {"a": /* why */ 2}\n]', [1], '[\n  1\n  /* why */\n]'],
  ['json', '[\n  1,\n  {"a": "/* text */"}\n]', [1], '[\n  1\n]'],
])('deleting from %s %j keeps the comments inside, and no text', (format, text, keys, expected) => {
  expect(rewriter(format, text).delete(keys).text).toBe(expected);
});

describe('in any layout', () => {
  const scalar = fc.constantFrom('a', 'b c', '*', 'x, y', '# no', 'two\nlines', '', '[', 1, true);
  const key = fc.constantFrom('k', 'l', 'm n', 'capability');
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(key, tie('value'), { maxKeys: 3, noNullPrototype: true }),
    ),
  }));
  const layout = fc.constantFrom(
    ['json', (data) => JSON.stringify(data)],
    ['json', (data) => JSON.stringify(data, null, '\t').replaceAll('\n', ' // note\r\n')],
    ['yaml', (data) => stringify(data)],
    [
      'yaml',
      (data) =>
        stringify(data, { indent: 4, indentSeq: false, defaultStringType: 'QUOTE_DOUBLE' }).replaceAll(
          '\n',
          ' # note\n',
        ),
    ],
    ['yaml', (data) => stringify(data, { collectionStyle: 'flow', lineWidth: 20, minContentWidth: 0 })],
  );
  const places = fc.tuple(layout, value, fc.nat()).map(([[format, write], data, choice]) => {
    const text = write({ top: data, last: [1] });
    const nodes = parse(format, text).root.descendants();
    return { format, text, root: nodes[0], pick: (fits) => nodes.filter(fits).at(choice % nodes.filter(fits).length) };
  });
  const outcome = (format, text) => ({
    error: parse(format, text).error,
    data: parse(format, text).root.value,
    notes: text.split('note').length,
  });

  test('an insertion adds its value and nothing else', () => {
    fc.assert(
      fc.property(places, value, ({ format, text, root, pick }, addition) => {
        const parent = pick((node) => typeof node.value === 'object');
        const keys = [...parent.keys, parent.isObject ? 'new' : END];
        expect(outcome(format, added(format, text, keys, addition))).toEqual({
          ...outcome(format, text),
          data: dataWith(root.value, keys, addition),
        });
      }),
      seeded(1_000),
    );
  });

  test('no comment goes with a list or a block that is deleted or replaced', () => {
    fc.assert(
      fc.property(places, fc.boolean(), ({ format, text, pick }, isDeleted) => {
        const { keys } = pick(({ parent, value }) => parent && typeof value === 'object');
        const edited = isDeleted ? rewriter(format, text).delete(keys) : rewriter(format, text).set(keys, [0]);
        expect(outcome(format, edited.text).notes).toBe(outcome(format, text).notes);
      }),
      seeded(300),
    );
  });

  test('a removal takes its value and no comment', () => {
    fc.assert(
      fc.property(places, ({ format, text, root, pick }) => {
        const node = pick(({ parent, children }) => parent && children.length === 0);
        const edited = outcome(format, removed(format, text, node.keys));
        if (node.parent.isObject) delete node.parent.value[node.key];
        else node.parent.value.splice(node.key, 1);
        expect(edited).toEqual({ ...outcome(format, text), data: root.value });
      }),
      seeded(1_000),
    );
  });
});
