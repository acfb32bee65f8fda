import { expect, test } from '@jest/globals';
import { jsonAgent, markdownAgent, withTool } from '../support/files.js';
import { checkOf, testRule } from '../support/rule-tests.js';

testRule('unrestricted-shell', {
  finds: {
    'a catch-all regex': withTool('shell', { allowedCommands: ['*'] }),
    'a preset': markdownAgent({ tools: ['shell'], permissions: { rules: [], policies: ['allow-all'] } }),
    "the editor's settings": { '.vscode/settings.json': { 'kiroAgent.trustedCommands': ['*'] } },
  },
  spares: {
    'a tool that is not offered': jsonAgent({ tools: ['read'], allowedTools: ['shell'] }),
  },
});

test('one grant gives one finding', async () => {
  const { findings } = await checkOf(jsonAgent({ tools: ['*'], allowedTools: ['*'] }));
  expect(findings.map(({ rule }) => rule)).toEqual(['unrestricted-shell']);
});
