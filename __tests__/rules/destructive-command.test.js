import { allow, ask, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('destructive-command', {
  finds: {
    'one branch of a regex': [
      withTool('shell', { allowedCommands: ['(ls|rm -rf build)'] }),
      { example: { resource: 'rm -rf build' } },
    ],
  },
  spares: {
    'what an ask covers': withRules(['shell'], allow('shell', ['cargo *']), ask('shell', ['cargo publish *'])),
  },
});
