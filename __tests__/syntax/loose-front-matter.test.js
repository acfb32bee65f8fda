import { expect, test } from '@jest/globals';
import { Tally } from '../../src/common/limits.js';
import { SourceFile } from '../../src/syntax/source-file.js';
import { parseLooseFrontMatter } from '../../src/vendors/kit/loose-front-matter.js';

const parsed = (text) => parseLooseFrontMatter(new SourceFile('a.md', text), new Tally('runTokens'));

test.each(['\r', '\r\r\n'])('lines that end in %j are named as the cause, and not taken for plain text', (end) => {
  expect(parsed(['---', 'tools: Bash', '---', ''].join(end)).error.reason).toEqual({ kind: 'bare-carriage-return' });
});

test('a rule at the top of a page is no front matter', () => {
  expect(parsed('----\r\nText\r\n')).toBeUndefined();
});
