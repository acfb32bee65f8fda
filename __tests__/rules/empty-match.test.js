import { deny, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('empty-match', {
  finds: {
    'a deny': [withRules(['shell'], deny('shell', [])), { level: 'warning' }],
    'no delegates': withTool('subagent', { availableAgents: [] }),
  },
  spares: {
    'a rule with no `match`': withRules(['shell'], deny('shell')),
  },
});
