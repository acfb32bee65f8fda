import { inFolder, jsonAgent, markdownAgent } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('duplicate-agent', {
  finds: {
    'twins, as a notice': [{ ...jsonAgent({}), ...markdownAgent({}) }, { level: 'notice' }],
  },
  spares: {
    'one id in two workspaces': { ...jsonAgent({}), ...inFolder('api', jsonAgent({})) },
  },
});
