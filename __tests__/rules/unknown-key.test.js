import { expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import { jsonAgent, markdownAgent, withRules, withTool } from '../support/files.js';
import { fixed, testRule, textOf } from '../support/rule-tests.js';

testRule('unknown-key', {
  finds: {
    'a misspelt deny': [
      withTool('shell', { denied_commands: ['rm .*'] }),
      { level: 'error', message: says('`deniedCommands`') },
    ],
    'a denied tool that the agent has': [jsonAgent({ tools: ['*'], deniedTools: ['shell'] }), { level: 'error' }],
    'a denied tool that the agent lacks anyway': [
      jsonAgent({ tools: ['read'], deniedTools: ['shell'] }),
      { level: 'warning' },
    ],
    'a misspelt `match` on an allow': [
      withRules([], { capability: 'shell', effect: 'allow', matches: ['ls'] }),
      { level: 'error' },
    ],
    'a label in front matter': [markdownAgent({ department: 'Sales' }), { level: 'notice' }],
    '`systemPrompt`': jsonAgent({ systemPrompt: 'Review.' }),
  },
  spares: {
    "each engine's keys beside the other's": jsonAgent({ toolAliases: {}, permissions: { rules: [] } }),
  },
});

test('the fix renames the key', async () => {
  expect(await fixed(withTool('shell', { deniedCommand: ['rm .*'] }))).toBe(
    textOf(withTool('shell', { deniedCommands: ['rm .*'] })),
  );
});
