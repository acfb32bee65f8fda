import { allow, jsonAgent, withRules } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('unrestricted-write', {
  finds: {
    'a V3 rule with no `match`': withRules(['write'], allow('fs_write')),
    'the code tool': [jsonAgent({ tools: ['code'], allowedTools: ['code'] }), { level: 'warning' }],
  },
  spares: {
    'the workspace': withRules(['write'], allow('fs_write', ['./**'])),
  },
});
