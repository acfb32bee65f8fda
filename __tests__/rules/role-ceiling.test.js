import { expect } from '@jest/globals';
import { says } from '../support/change-table.js';
import { allow, ask, deny, jsonAgent, policyFile, withRules, withTool, withTrusted } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const reading = [allow('fs_read', ['./**']), ask('fs_read')];
const role = (...ceiling) => policyFile({ roles: { critic: { agents: ['d*'], ceiling } } });

testRule('role-ceiling', {
  finds: {
    'a tool that only asks': [
      { ...role(...reading), ...jsonAgent({ tools: ['read', 'write'] }) },
      { message: says('after asking'), location: { line: 5 } },
    ],
    'an allow where the ceiling asks': [
      { ...role(...reading), ...withTrusted('read') },
      { example: { resource: '~/.aws/credentials' } },
    ],
    'a regex beyond a wildcard': [
      { ...role(allow('shell', ['make *']), ask('shell')), ...withTool('shell', { allowedCommands: ['make.*'] }) },
      { example: { resource: expect.stringMatching(/^make\S/) } },
    ],
    'what a delegate can do': [
      {
        ...role(ask('subagent')),
        ...withTool('subagent', { availableAgents: ['b'] }),
        ...jsonAgent({ tools: ['shell'] }, 'b'),
      },
      { message: says('through `b`') },
    ],
    'a search tool': { ...role(...reading), ...jsonAgent({ tools: ['grep'], allowedTools: ['grep'] }) },
    'an agent with no role': { ...policyFile({ requireRole: true }), ...jsonAgent({}) },
  },
  spares: {
    'the most generous entry': {
      ...role(ask('shell'), deny('shell'), allow('shell', ['make *'])),
      ...withTool('shell', { allowedCommands: ['make( .*)?'] }),
    },
    'an explicit ask, and tools that touch nothing': {
      ...role(...reading),
      ...withRules(['read', 'todo'], ask('fs_read', ['a']), allow('skill')),
    },
    'an agent outside the role': { ...role(), ...jsonAgent({ tools: ['*'] }, 'other') },
  },
});
