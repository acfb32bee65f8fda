import { allow, jsonAgent, withRules } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('unused-approval', {
  finds: {
    'a dormant trust': jsonAgent({ tools: ['read'], allowedTools: ['shell'] }),
    'a V3 allow': withRules(['read'], allow('shell', ['make', 'just'])),
  },
  spares: {
    'a blanket trust': jsonAgent({ tools: ['read'], allowedTools: ['*'] }),
    'an allow for delegates': withRules(['subagent'], allow('shell', ['make'])),
  },
});
