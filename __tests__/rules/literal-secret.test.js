import { expect, test } from '@jest/globals';
import { mcpFile } from '../support/files.js';
import { checkOf, testRule } from '../support/rule-tests.js';

const random = 'q8Zr2LmX7vB4nT6w';
const server = (more) => mcpFile({ docs: { command: 'docs-mcp', ...more } });

testRule('literal-secret', {
  finds: {
    'a header': server({ headers: { Authorization: `Bearer ${random}` } }),
    'an argument': server({ args: ['--token', random] }),
    'a password in a URL': server({ env: { DB: 'postgres://app:k7Qz9vXm@db.internal/app' } }),
    'a token in a prompt': { '.kiro/agents/a.md': `---\nname: a\n---\nUse gh${'p'}_${random}${random}.` },
  },
  spares: {
    placeholders: server({ env: { A_TOKEN: 'your-token-here-123456', B_KEY: '<key>', C_SECRET: '' } }),
    'a local default': server({ env: { DB: 'postgres://postgres:postgres@localhost/app' } }),
    'what only sounds secret': server({ env: { MAX_TOKENS: '100000', KEY: './keys/server-2026.pem' } }),
  },
});

test('the finding does not hold the value', async () => {
  expect(JSON.stringify(await checkOf(server({ env: { API_KEY: random } })))).not.toContain(random);
});
