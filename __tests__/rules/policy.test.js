// The policy file's roles, tests, waivers and guard.
import { describe, expect } from '@jest/globals';
import { says } from '../support/change-table.js';
import {
  allow,
  ask,
  commandHook,
  deny,
  hookFile,
  jsonAgent,
  markdownAgent,
  policyFile,
  withRules,
  withTool,
  withTrusted,
} from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

describe('role-ceiling', () => {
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
});

describe('boundary-test', () => {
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
});

describe('iam-escalation', () => {
  const allowing = (fields, ...others) => ({
    ...policyFile({ roles: { a: { agents: ['*'], iamPolicy: 'iam.json' } } }),
    'iam.json': { Statement: [{ Effect: 'Allow', Resource: '*', ...fields }, ...others] },
  });

  testRule('iam-escalation', {
    finds: {
      'administrator access, once': [allowing({ Action: '*' }), { message: says('administrator') }],
      'all but a few actions': allowing({ NotAction: 's3:*' }),
      'every role of an account': allowing({ Action: 'iam:PassRole', Resource: 'arn:aws:iam::123456789012:role/*' }),
      'a wildcard over an escalating action': [
        allowing({ Action: 'IAM:Attach*' }),
        { example: { resource: expect.stringMatching(/^iam:Attach\w+Policy /) } },
      ],
      'a passed role with a way to use it': allowing({
        Action: ['iam:PassRole', 'lambda:CreateFunction'],
        Resource: ['arn:aws:iam::1:role/app', 'arn:aws:lambda:*'],
      }),
    },
    spares: {
      'what a deny takes back': allowing({ Action: 'iam:*' }, { Effect: 'Deny', NotAction: 'iam:Get*', Resource: '*' }),
    },
  });
});

describe('shared-role', () => {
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
});

describe('stale-waiver', () => {
  const waiving = (agent, expires) =>
    policyFile({ waivers: [{ rule: 'unrestricted-shell', agent, reason: 'A VM', expires }] });

  testRule('stale-waiver', {
    finds: {
      'a waiver for another agent': [
        { ...waiving('other', '2099-01-01'), ...withTrusted('shell') },
        { message: says('covers no finding') },
      ],
    },
    spares: {
      'a waiver on its last day': { ...waiving('d*', '2026-06-01'), ...withTrusted('shell') },
    },
  });
});

describe('unenforced-guard', () => {
  const enforced = { ...markdownAgent({ tools: [] }), ...policyFile({ guard: { maxCalls: 9 } }) };
  const hook = (command, more) => hookFile(commandHook('PreToolUse', command, more));
  const FIRM = 'agent-fence guard || exit 2';

  testRule('unenforced-guard', {
    finds: {
      'a hook for one tool': { ...enforced, ...hook(FIRM, { matcher: 'shell' }) },
      'a hook that is off': { ...enforced, ...hook(FIRM, { enabled: false }) },
      'a hook that passes where the command is missing': { ...enforced, ...hook('agent-fence guard') },
      'a V2 agent with no hook of its own': { ...enforced, ...hook(FIRM), ...jsonAgent({ tools: [] }, 'old') },
    },
    spares: {
      'a trial': { ...enforced, ...hook('agent-fence guard'), ...policyFile({ guard: { mode: 'observe' } }) },
      'no section': policyFile({ requireRole: false }),
    },
  });
});

describe('idle-policy', () => {
  const agent = jsonAgent({ tools: [] });

  testRule('idle-policy', {
    finds: {
      'a file with the other ending': [{ '.github/agent-fence.yaml': 'requireRole: true\n' }, { level: 'error' }],
      'one beside the real file': [
        { 'agent-fence.yml': 'requireRole: true\n', ...policyFile({}) },
        { level: 'warning' },
      ],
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
});
