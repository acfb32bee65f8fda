import { says } from '../support/change-table.js';
import { deny, jsonAgent, policyFile, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const v3Only = jsonAgent({ tools: ['shell'], permissions: { rules: [deny('shell', ['sudo *'])] } });

testRule('engine-mismatch', {
  finds: {
    'a deny for V2 only': [
      withTool('shell', { deniedCommands: ['sudo .*'] }, { permissions: { rules: [] } }),
      { message: says('only the v2') },
    ],
    'a file for V3, as a notice': [v3Only, { level: 'notice' }],
  },
  spares: {
    'a team on one engine': { ...v3Only, ...policyFile({ engines: ['v3'] }) },
  },
});
