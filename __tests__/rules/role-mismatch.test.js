import { jsonAgent, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('role-mismatch', {
  finds: {
    'a shell': jsonAgent({ description: 'Never modifies files.', tools: ['shell'], allowedTools: ['shell'] }),
  },
  spares: {
    'something else that is read-only': withTool(
      'write',
      { allowedPaths: ['src'] },
      { description: 'Builds on the read-only replica' },
    ),
    'an admitted exception': withTool(
      'write',
      { allowedPaths: ['reports'] },
      { description: 'Read-only, and writes reports' },
    ),
  },
});
