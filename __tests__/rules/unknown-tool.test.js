import { says } from '../support/change-table.js';
import { jsonAgent, markdownAgent } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('unknown-tool', {
  finds: {
    "another vendor's name": [markdownAgent({ tools: 'Read' }), { message: says('Did you mean `read`?') }],
    'a V2 name in `excludedTools`': markdownAgent({ tools: ['*'], excludedTools: ['fs_read'] }),
  },
  spares: {
    'every real spelling': jsonAgent({
      tools: ['fs_read', 'w*', '@git/log', 'thinking', 'web'],
      allowedTools: ['fs_*'],
    }),
  },
});
