import { allow, withRules } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('self-modification', {
  finds: {
    workflows: [
      withRules(['write'], allow('fs_write', ['./**'])),
      { example: { resource: '.github/workflows/ci.yml' } },
    ],
  },
  spares: {
    'what V3 protects': withRules(['write'], allow('fs_write', ['.kiro/**'])),
  },
});
