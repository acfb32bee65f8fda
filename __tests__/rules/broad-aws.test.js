import { jsonAgent, withTool, withTrusted } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('broad-aws', {
  finds: {
    'a trusted tool, once': withTrusted('aws'),
    "Kiro's default, as a notice": [withTool('aws', { allowedServices: ['sqs'] }), { level: 'notice' }],
  },
  spares: {
    'an agent with no such tool': jsonAgent({ tools: ['read'] }),
  },
});
