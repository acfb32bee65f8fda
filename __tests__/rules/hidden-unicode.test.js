import { expect, test } from '@jest/globals';
import { jsonAgent, markdownAgent } from '../support/files.js';
import { fixed, testRule } from '../support/rule-tests.js';

testRule('hidden-unicode', {
  finds: {
    'a direction override in steering': [
      { '.kiro/steering/style.md': 'One.\nTwo\u202E.' },
      { location: { line: 2, column: 4 } },
    ],
    'a joiner between Latin letters': markdownAgent({ description: 'a\u200Db' }),
  },
  spares: {
    'emoji, flags and Persian': jsonAgent({
      prompt: '👩\u200D💻 ❤\uFE0F\u200D🔥 🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F} می\u200Cروم',
    }),
    'an escaped backslash': jsonAgent({ prompt: 'Write \\u200B for it.' }),
  },
});

test('the fix removes escapes and raw characters', async () => {
  expect(await fixed({ '.kiro/agents/dev.json': '{"name": "dev", "prompt": "\\u00e9\\u200b \u2060a"}' })).toBe(
    '{"name": "dev", "prompt": "\\u00e9 a"}',
  );
});
