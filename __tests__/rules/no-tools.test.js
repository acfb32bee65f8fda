import { jsonAgent, markdownAgent } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('no-tools', {
  finds: {
    'a JSON agent': jsonAgent({ prompt: 'Build it.' }),
    'V2 lists in Markdown': markdownAgent({ allowedTools: ['read'] }),
  },
  spares: {
    'an empty list': jsonAgent({ tools: [] }),
    'what `unused-approval` tells': jsonAgent({ allowedTools: ['read'] }),
  },
});
