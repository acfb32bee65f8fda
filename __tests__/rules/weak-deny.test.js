import { expect, test } from '@jest/globals';
import { deny, withRules, withTrusted } from '../support/files.js';
import { fixed, testRule } from '../support/rule-tests.js';

testRule('weak-deny', {
  finds: {
    'an exact V3 deny': [
      withRules(['shell'], deny('shell', ['git push'])),
      { level: 'notice', example: { resource: 'git push example' } },
    ],
    'a secret at the root only': withRules(['read'], deny('fs_read', ['*.pem'])),
  },
  spares: {
    'a pair that covers both forms': withTrusted('shell', { deniedCommands: ['sudo', 'sudo .*'] }),
  },
});

test('the fix keeps the layout of front matter', async () => {
  const file = (pattern) =>
    `---\ntools: [shell]\npermissions:\n  rules:\n    - capability: shell # careful\n      match: [${pattern}]\n      effect: deny\n---\nBody\n`;
  expect(await fixed({ '.kiro/agents/a.md': file('sudo') })).toBe(file('"sudo *"'));
});
