import { expect, test } from '@jest/globals';
import { Tally } from '../../src/common/limits.js';
import { SourceFile } from '../../src/syntax/source-file.js';
import { parseToml } from '../../src/syntax/toml.js';

const parsed = (text) => parseToml(new SourceFile('a.toml', text), new Tally('runTokens'));
const TEXT = 'a.b = 1 # A note\n\n[t."x y"]\nlist = ["p", { q = true }]\n\n[[rule]]\nn = 1\n[[rule]]\nn = 2\n';
const DATA = { a: { b: 1 }, t: { 'x y': { list: ['p', { q: true }] } }, rule: [{ n: 1 }, { n: 2 }] };

test.each([
  ['as written', TEXT],
  ['with CRLF', TEXT.replaceAll('\n', '\r\n')],
  ['with tabs', TEXT.replaceAll(' = ', '\t=\t')],
  ['with a byte-order mark', `\uFEFF${TEXT}`],
])('tables, dotted keys and lists of tables give their data and their lines: %s', (_, text) => {
  const { root } = parsed(text);
  expect(JSON.parse(JSON.stringify(root.value))).toEqual(DATA);
  expect(root.get('rule').get(1).get('n').position.line).toBe(9);
});

test('a mistake names its line and its cause', () => {
  const { root, error } = parsed('a = 1\na = 2\n');
  expect(root).toBeUndefined();
  expect(error).toMatchObject({
    origin: { position: { line: 2 } },
    reason: { message: expect.stringMatching(/multiple/) },
  });
});
