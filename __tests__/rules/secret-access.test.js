import { says } from '../support/change-table.js';
import { allow, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('secret-access', {
  finds: {
    'a home folder': [withTool('read', { allowedPaths: ['~/.kube'] }), { example: { resource: says('~/.kube/') } }],
    'a command': withRules(['shell'], allow('shell', ['printenv'])),
    '`autoAllowReadonly`, as a notice': [withTool('shell', { autoAllowReadonly: true }), { level: 'notice' }],
  },
  spares: {
    "Kiro's default, spelt out": withRules(['read'], allow('fs_read', ['./**'])),
  },
});
