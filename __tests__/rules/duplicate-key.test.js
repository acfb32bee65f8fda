import { expect, test } from '@jest/globals';
import { fixed, testRule } from '../support/rule-tests.js';

testRule('duplicate-key', {
  finds: {
    'a repeated server': {
      '.kiro/settings/mcp.json': '{"mcpServers": {"a": {"command": "a"}, "a": {"command": "b"}}}',
    },
    'a repeat in front matter': [
      { '.kiro/agents/a.md': '---\ntools: []\ntools: [read]\n---\n' },
      { location: { line: 3 } },
    ],
  },
  spares: {
    "the editor's own settings": { '.vscode/settings.json': '{"a": 1, "a": 2}' },
  },
});

test('the fix keeps the value that counts', async () => {
  expect(await fixed({ '.kiro/agents/dev.json': '{"name": "dev", "tools": ["*"], "tools": ["read"]}' })).toBe(
    '{"name": "dev", "tools": ["read"]}',
  );
});
