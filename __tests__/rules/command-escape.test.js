import { deny, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('command-escape', {
  finds: {
    'a V2 regex': [
      withTool('shell', { allowedCommands: ['npm .*'] }),
      { example: { resource: 'npm exec any-package' } },
    ],
  },
  spares: {
    'a deny': withRules(['shell'], deny('shell', ['python *'])),
    "Kiro's read-only list": withTool('shell', { autoAllowReadonly: true }),
  },
});
