import { allow, jsonAgent, markdownAgent, mcpFile, withRules } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('unrestricted-mcp', {
  finds: {
    'a trusted server': [
      jsonAgent({ tools: ['@db'], allowedTools: ['@db'] }),
      { example: { resource: 'db/any_tool' } },
    ],
    '`mcp.json` once, not once for each agent': {
      ...mcpFile({ db: { command: 'db', autoApprove: ['*'] } }),
      ...markdownAgent({ tools: ['*'] }),
    },
  },
  spares: {
    'a family of tools': withRules(['@db'], allow('mcp', ['db/get_*'])),
  },
});
