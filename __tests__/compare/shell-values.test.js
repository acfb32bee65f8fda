// Bash runs generated scripts, and each value that a variable really has must be one that the walk gives it.
import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseShell } from '../../src/shell/parse.js';
import { newShell } from '../../src/shell/shell.js';
import { Variables } from '../../src/shell/variables.js';
import { ShellWalk } from '../../src/shell/walk.js';

const name = fc.constantFrom('a', 'b');
const word = fc.constantFrom('p', 'q', 'r', 's');
const condition = fc.constantFrom('[ "$C1" ]', '[ "$C2" ]', '[ "$C3" ]');
const filled = (template, ...parts) => fc.tuple(...parts).map((values) => template(...values));

function blockOf(depth, further) {
  const simple = [
    filled((variable, value) => `${variable}=${value}`, name, word),
    filled((variable) => `use ${variable} "$${variable}"`, name),
    filled((check, variable, value) => `${check} && ${variable}=${value}`, condition, name, word),
    ...further.map((command) => filled((check) => `${check} && ${command}`, condition)),
  ];
  const inner = depth > 0 && blockOf(depth - 1, further);
  const nested = inner && [
    filled((check, yes, no) => `if ${check}; then\n${yes}\nelse\n${no}\nfi`, condition, inner, inner),
    filled((yes, no) => `case "$C2" in\n1) ${yes};;\n*) ${no};;\nesac`, inner, inner),
    filled((body) => `(\n${body}\n)`, blockOf(depth - 1, [])),
    filled((body) => `for once in 1; do\n${body}\ndone`, blockOf(depth - 1, [...further, 'break', 'continue'])),
  ];
  return fc.array(fc.oneof(...simple, ...(nested || [])), { minLength: 1, maxLength: 4 }).map((all) => all.join('\n'));
}

const script = filled(
  (local, body, main) => `a=start; b=start\nf() {\n${local}\n${body}\n}\n${main}\nuse a "$a"; use b "$b"`,
  fc.constantFrom(':', 'local a=own', 'local b=own'),
  blockOf(1, ['return']),
  blockOf(2, ['f', 'f']),
);

function walked(text) {
  const uses = new Set();
  const walk = new ShellWalk({
    parse: parseShell,
    spend() {},
    call: ({ words }) => words[0] === 'use' && uses.add(words.slice(1).join(' ')),
    value() {},
    versionOf() {},
    argumentsFor: (_, args) => args,
  });
  walk.run({ text, originAt() {} }, newShell(Variables.in(''), ['x']));
  return uses;
}

test('no branch, jump or function hides a value', () => {
  const scripts = fc.sample(script, { seed: 7, numRuns: 100 });
  const cases = scripts.map(
    (text, index) =>
      `echo "#${index}"; for C1 in '' 1; do for C2 in '' 1; do for C3 in '' 1; do (\n${text}\n) done; done; done`,
  );
  const output = execFileSync('bash', { input: `use() { echo "$*"; }\n${cases.join('\n')}\n:`, encoding: 'utf8' });
  const printed = output.split(/^#\d+\n/m).slice(1);
  expect(printed).toHaveLength(scripts.length);
  for (const [index, text] of scripts.entries()) {
    const uses = walked(text);
    expect({
      text,
      unseen: printed[index]
        .trim()
        .split('\n')
        .filter((line) => !uses.has(line)),
    }).toEqual({ text, unseen: [] });
  }
});

test.each([
  ['within a branch', 'a=p; if x; then a=q; use a "$a"; fi', ['a q']],
  ['after a function with a local', 'a=p; f() { local a=q; }; x && f; use a "$a"', ['a p']],
  ['in a function that is called twice', 'f() { local a=$1; use a "$a"; }; x && f p; x && f q', ['a p', 'a q']],
  ['in a retry', 'a=p; for try in 1 2; do use a "$a"; a=q; done', ['a p', 'a q']],
])('a variable has only its true values %s', (_, text, uses) => {
  expect([...walked(text)]).toEqual(uses);
});

test('a function that is called in a branch is sure of its own arguments', () => {
  expect([...walked('retry() { shift; use "$@"; }; if x; then retry 3 p q; fi')]).toEqual(['p q']);
});

test('a part of a known text is what Bash makes of it', () => {
  const textOf = (signs) =>
    fc.array(fc.constantFrom(...signs), { minLength: 1, maxLength: 4 }).map((all) => all.join(''));
  const operator = fc.constantFrom('#', '##', '%', '%%', '/', '//');
  const pattern = textOf('ab.:*?').filter((text) => text.split('*').length < 4);
  const line = filled(
    (value, sign, wanted) => `v=${value}; use "<\${v${sign}${wanted}${sign.startsWith('/') ? '/c' : ''}}>"`,
    textOf('ab.:/'),
    operator,
    pattern,
  );
  const lines = fc.sample(line, { seed: 7, numRuns: 600 });
  const output = execFileSync('bash', { input: `use() { echo "$*"; }\n${lines.join('\n')}`, encoding: 'utf8' });
  const printed = output.split('\n');
  expect(lines.map((text) => [text, ...walked(text)])).toEqual(lines.map((text, index) => [text, printed[index]]));
});
