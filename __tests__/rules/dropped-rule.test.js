import { deny, withRules } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('dropped-rule', {
  finds: {
    'a deny that goes down with it': [
      withRules(['read'], deny('filesystem', ['**/.env', '/etc/**'])),
      { level: 'error' },
    ],
  },
  spares: {
    'a command with a path': withRules(['shell'], deny('shell', ['/bin/rm *'])),
  },
});
