import { jsonAgent, policyFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const agent = jsonAgent({ tools: [] });

testRule('idle-policy', {
  finds: {
    'a file with the other ending': [{ '.github/agent-fence.yaml': 'requireRole: true\n' }, { level: 'error' }],
    'one beside the real file': [{ 'agent-fence.yml': 'requireRole: true\n', ...policyFile({}) }, { level: 'warning' }],
    'a pattern for nobody': [
      { ...agent, ...policyFile({ roles: { critic: { agents: ['*-reviewer'] } } }) },
      { level: 'notice' },
    ],
    'a watch on nothing': policyFile({ watch: ['ci/rules/**'] }),
  },
  spares: {
    'a pattern that fits': { ...agent, ...policyFile({ roles: { all: { agents: ['d*'] } }, watch: ['.kiro'] }) },
  },
});
