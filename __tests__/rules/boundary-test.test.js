import { says } from '../support/change-table.js';
import { deny, jsonAgent, policyFile, withRules, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const asking = withTool('shell', { allowedCommands: ['make'] });
const testing = (fields) => policyFile({ tests: [{ agent: 'dev', ...fields }] });

testRule('boundary-test', {
  finds: {
    'an ask where a deny is expected': { ...asking, ...testing({ deny: { shell: ['ls'] } }) },
    'an ask in a headless run': [
      { ...asking, ...testing({ headless: true, allow: { shell: ['make && ls'] } }) },
      { message: says('gets `deny`') },
    ],
    'a failure under one engine': {
      ...jsonAgent({ tools: ['shell'], permissions: { rules: [deny('shell')] } }),
      ...testing({ deny: { shell: ['ls'] } }),
    },
    'a decision that rests on an unprovable pattern': {
      ...withRules(['read'], deny('fs_read', ['+(a)'])),
      ...testing({ allow: { fs_read: ['a'] } }),
    },
    'no agent': testing({ deny: { shell: ['ls'] } }),
    'no action': { ...asking, ...testing({ deny: { shell: [] } }) },
  },
  spares: {
    'a headless refusal': {
      ...asking,
      ...testing({ headless: true, deny: { shell: ['ls'] }, allow: { shell: ['make'] } }),
    },
    'a tool that only one engine has': { ...withTool('aws', {}), ...testing({ allow: { aws: ['s3:ls'] } }) },
  },
});
