import { allow, sandboxFile, withRules } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('open-sandbox', {
  finds: {
    'a sandbox that is off': sandboxFile({ enabled: false }),
    'a rule for every host': withRules([], allow('sandbox_network')),
  },
  spares: {
    'named hosts': withRules([], allow('sandbox_network', ['*.a.dev'])),
  },
});
