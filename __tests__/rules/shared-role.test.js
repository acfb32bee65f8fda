import { ask, policyFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const sharing = (...ceilings) =>
  policyFile({
    roles: Object.fromEntries(
      ceilings.map((ceiling, n) => [`role${n}`, { agents: [`a${n}`], ceiling, iamPolicy: 'iam.json' }]),
    ),
  });

testRule('shared-role', {
  finds: {
    'a role with no ceiling beside one with': sharing([], undefined),
  },
  spares: {
    'ceilings that are only spelt apart': sharing([ask('filesystem')], [ask('fs_write'), ask('fs_read')]),
  },
});
