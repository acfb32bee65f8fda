import { expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import { deny, jsonAgent, withRules } from '../support/files.js';
import { fixed, testRule, textOf } from '../support/rule-tests.js';

testRule('invalid-config', {
  finds: {
    'a missing comma, at its column': [
      { '.kiro/agents/dev.json': '{\n  "name": "dev"\n  "tools": []\n}' },
      { location: { line: 3, column: 3 } },
    ],
    'a wrong type once, for both engines': [
      jsonAgent({ includeMcpJson: 'no' }),
      { message: says('`true` or `false`') },
    ],
    'a line break in a string': [
      { '.kiro/agents/dev.json': '{"name": "dev", "prompt": "a\nb"}' },
      { message: says('line break') },
    ],
    'a misspelt effect': [
      withRules([], { capability: 'shell', effect: 'alow' }),
      { message: says('Did you mean `allow`?') },
    ],
    'a misspelt capability': [withRules([], deny('shel')), { message: says('skips the rule') }],
    'an unquoted glob': [
      { '.kiro/permissions.yaml': 'rules:\n  - match:\n      - **/.env\n' },
      { message: says('in quotes') },
    ],
    'a V3-only JSON agent, as a notice': [jsonAgent({ tools: '*', permissions: { rules: [] } }), { level: 'notice' }],
    'a hook file in another format, once': { '.kiro/hooks/a.json': { version: '1', when: {} } },
  },
  spares: {
    'any model name': jsonAgent({ model: 'next-years-model' }),
    'a prompt among the agents': { '.kiro/agents/prompt.md': 'Review.' },
  },
});

test('the fix takes out a byte-order mark and keeps CRLF', async () => {
  expect(await fixed({ '.kiro/agents/dev.json': '\uFEFF{\r\n\t"name": "dev"\r\n}' })).toBe('{\r\n\t"name": "dev"\r\n}');
});

test('no fix is offered that would let a wider agent load', async () => {
  const files = { '.kiro/agents/dev.json': '{"name": "dev", "tools": ["aws"], "allowedTools": ["aws"],}' };
  expect(await fixed(files)).toBe(textOf(files));
});
