import { allow, jsonAgent, markdownAgent, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('delegation-escalation', {
  finds: {
    'a V3 allow that serves a built-in delegate': withRules(['subagent'], allow('subagent'), allow('shell')),
    'a tool that asks, as a notice': [
      { ...withRules(['subagent'], allow('subagent', ['b'])), ...markdownAgent({ tools: ['shell'] }, 'b') },
      { level: 'notice' },
    ],
  },
  spares: {
    'a weaker delegate': { ...withTool('subagent', { trustedAgents: ['b'] }), ...jsonAgent({ tools: [] }, 'b') },
  },
});
