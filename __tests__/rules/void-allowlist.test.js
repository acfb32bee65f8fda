import { expect, test } from '@jest/globals';
import { jsonAgent, withTool, withTrusted } from '../support/files.js';
import { fixed, testRule } from '../support/rule-tests.js';

testRule('void-allowlist', {
  finds: {
    'trust by a glob': [
      withTool('shell', { allowedCommands: ['make'] }, { allowedTools: ['*'] }),
      { example: { resource: 'git push --force' } },
    ],
    '`denyByDefault`': withTrusted('shell', { denyByDefault: true }),
  },
  spares: {
    'a deny list': withTrusted('shell', { deniedCommands: ['rm .*'] }),
    'a tool that is not offered': jsonAgent({
      tools: [],
      allowedTools: ['shell'],
      toolsSettings: { shell: { allowedCommands: ['make'] } },
    }),
  },
});

test.each([
  ['["shell"]', '[]'],
  ['["glob", "shell"]', '["glob"]'],
  ['[\n\t"shell",\n\t"glob"\n]', '[\n\t"glob"\n]'],
])('the fix turns %j into %j', async (before, after) => {
  const file = (list) =>
    `{"name": "dev", "tools": ["shell", "glob"], "allowedTools": ${list}, "toolsSettings": {"shell": {"allowedCommands": ["make"]}}}`;
  expect(await fixed({ '.kiro/agents/dev.json': file(before) })).toBe(file(after));
});
