import { allow, deny, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('bypassable-deny', {
  finds: {
    grep: [withTool('read', { deniedPaths: ['hr'] }, { tools: ['read', 'grep'] }), { example: { capability: 'grep' } }],
    'an ignored file': { ...withRules(['read', 'shell'], allow('shell', ['head *'])), '.kiroignore': '.env' },
    "Git's options": withRules(['shell'], allow('shell', ['git *']), deny('shell', ['git push *'])),
  },
  spares: {
    'a shell that asks': withRules(['read', 'shell'], deny('fs_read', ['**/.env'])),
  },
});
