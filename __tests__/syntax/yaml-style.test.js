import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { END } from '../../src/syntax/edit.js';
import { policyRewriter } from '../../src/tools/repair/policy-edits.js';
import { v3File } from '../../src/vendors/kiro/engines/v3/write.js';

const role = (name) => ({ agents: [name], ceiling: [{ capability: 'shell', match: [`${name} *`, '*.sh'] }] });
const added = (text, keys, value) => policyRewriter(text).set(keys, value).text;

/** Each is a role named `old`. */
const STYLES = {
  'flow with padded braces': `  old:\n    agents: [old]\n    ceiling:\n      - { capability: shell, match: [old *, "*.sh"] }\n`,
  'padded brackets': `  old:\n    agents: [ old ]\n    ceiling:\n      - capability: shell\n        match: [ 'old *', '*.sh' ]\n`,
  'lists level with their keys': `  old:\n    agents:\n    - old\n    ceiling:\n    - capability: shell\n      match:\n      - 'old *'\n      - '*.sh'\n`,
  'four spaces and wide dashes': `    old:\n        agents: [old]\n        ceiling:\n            -   capability: shell\n                match: ["old *", "*.sh"]\n`,
  'quotes around everything': `  "old":\n    "agents": ["old"]\n    "ceiling":\n      - {"capability": "shell", "match": ["old *", "*.sh"]}\n`,
};

test.each(Object.entries(STYLES))('a new role follows %s', (title, old) => {
  const twin = old.replaceAll('old', 'new').replace('[new *, ', '["new *", ');
  for (const lineBreak of ['\n', '\r\n']) {
    const file = (text) => `roles:\n${text}`.replaceAll('\n', lineBreak);
    expect(added(file(old), ['roles', 'new'], role('new'))).toBe(file(old + twin));
  }
});

test.each([
  ['tests:\n', 'tests:\n  - agent: a\n'],
  ['tests: [] # none yet\n', 'tests: # none yet\n  - agent: a\n'],
  ['tests:  # none yet\n', 'tests:  # none yet\n  - agent: a\n'],
  ["ignore:\n- 'x'\n", "ignore:\n- 'x'\ntests:\n- agent: 'a'\n"],
  ['tests:\n  - { agent: b }\n', 'tests:\n  - { agent: b }\n  - { agent: a }\n'],
])('a test is added to %j', (before, after) => {
  expect(added(before, ['tests', END], { agent: 'a' })).toBe(after);
});

test.each([
  ['a: [x]\nb: # none\n', ['b', END], 'y', 'a: [x]\nb: [y] # none\n'],
  ["a: ['x']\n", ['a', END], "it's", "a: ['x', 'it''s']\n"],
  ["a: [x]\nb: '*'\n", ['a', 0], 'y *', "a: [y *]\nb: '*'\n"],
  ["a: [x]\nb: '*'\n", ['a', 0], '*.y', "a: ['*.y']\nb: '*'\n"],
  ['a:\n- x\nb: 1\n', ['a'], ['y', 'z'], 'a:\n- y\n- z\nb: 1\n'],
])('an edit of %j keeps its style', (before, keys, value, after) => {
  expect(added(before, keys, value)).toBe(after);
});

test('any data reads back as it was written, in every style', () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string(),
    fc.constantFrom('true', '1', '~', 'a: b', '- a', 'a\nb', '---'),
  );
  const data = fc.dictionary(text, fc.oneof(text, fc.array(text), fc.array(fc.dictionary(text, text))));
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(STYLES)), data, (old, value) => {
      const { root } = policyRewriter(`roles:\n${old}`).set(['roles', 'new'], value).document;
      expect(JSON.stringify(root.value.roles.new)).toBe(JSON.stringify(value));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a new agent's front matter follows another's", () => {
  const fields = (name) =>
    `name: ${name}\r\ndescription: 'Reads.'\r\ntools: [read]\r\npermissions:\r\n  rules:\r\n  - { capability: shell, effect: deny }\r\n`;
  const outline = {
    description: 'Reads.',
    tools: ['read'],
    rules: [{ capability: 'shell', effect: 'deny' }],
    prompt: 'Go.',
  };
  expect(v3File('b', outline, [policyRewriter(fields('a')).document])).toBe(`---\r\n${fields('b')}---\r\n\r\nGo.\r\n`);
});
