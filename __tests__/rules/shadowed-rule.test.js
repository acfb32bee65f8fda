import { allow, ask, deny, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('shadowed-rule', {
  finds: {
    'a whole list under a blanket ask, once': withRules(['shell'], allow('shell', ['a', 'b']), ask('shell')),
    'a V2 path': withTool('write', { allowedPaths: ['infra/dev'], deniedPaths: ['infra'] }),
  },
  spares: {
    'an allow that is only partly denied': withRules(
      ['shell'],
      allow('shell', ['helm *']),
      deny('shell', ['helm uninstall *']),
    ),
  },
});
