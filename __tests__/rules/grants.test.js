// Too much access with no prompt.
import { describe, expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import {
  allow,
  ask,
  deny,
  jsonAgent,
  markdownAgent,
  mcpFile,
  sandboxFile,
  withRules,
  withTool,
  withTrusted,
} from '../support/files.js';
import { checkOf, testRule } from '../support/rule-tests.js';

describe('unrestricted-shell', () => {
  testRule('unrestricted-shell', {
    finds: {
      'a catch-all regex': withTool('shell', { allowedCommands: ['*'] }),
      'a preset': markdownAgent({ tools: ['shell'], permissions: { rules: [], policies: ['allow-all'] } }),
      "the editor's settings": { '.vscode/settings.json': { 'kiroAgent.trustedCommands': ['*'] } },
    },
    spares: {
      'a tool that is not offered': jsonAgent({ tools: ['read'], allowedTools: ['shell'] }),
    },
  });

  test('one grant gives one finding', async () => {
    const { findings } = await checkOf(jsonAgent({ tools: ['*'], allowedTools: ['*'] }));
    expect(findings.map(({ rule }) => rule)).toEqual(['unrestricted-shell']);
  });
});

describe('unrestricted-write', () => {
  testRule('unrestricted-write', {
    finds: {
      'a V3 rule with no `match`': withRules(['write'], allow('fs_write')),
      'the code tool': [jsonAgent({ tools: ['code'], allowedTools: ['code'] }), { level: 'warning' }],
    },
    spares: {
      'the workspace': withRules(['write'], allow('fs_write', ['./**'])),
    },
  });
});

describe('unrestricted-mcp', () => {
  testRule('unrestricted-mcp', {
    finds: {
      'a trusted server': [
        jsonAgent({ tools: ['@db'], allowedTools: ['@db'] }),
        { example: { resource: 'db/any_tool' } },
      ],
      '`mcp.json` once, not once for each agent': {
        ...mcpFile({ db: { command: 'db', autoApprove: ['*'] } }),
        ...markdownAgent({ tools: ['*'] }),
      },
    },
    spares: {
      'a family of tools': withRules(['@db'], allow('mcp', ['db/get_*'])),
    },
  });
});

describe('command-escape', () => {
  testRule('command-escape', {
    finds: {
      'a V2 regex': [
        withTool('shell', { allowedCommands: ['npm .*'] }),
        { example: { resource: 'npm exec any-package' } },
      ],
    },
    spares: {
      'a deny': withRules(['shell'], deny('shell', ['python *'])),
      "Kiro's read-only list": withTool('shell', { autoAllowReadonly: true }),
    },
  });
});

describe('destructive-command', () => {
  testRule('destructive-command', {
    finds: {
      'one branch of a regex': [
        withTool('shell', { allowedCommands: ['(ls|rm -rf build)'] }),
        { example: { resource: 'rm -rf build' } },
      ],
    },
    spares: {
      'what an ask covers': withRules(['shell'], allow('shell', ['cargo *']), ask('shell', ['cargo publish *'])),
    },
  });
});

describe('secret-access', () => {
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
});

describe('self-modification', () => {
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
});

describe('broad-aws', () => {
  testRule('broad-aws', {
    finds: {
      'a trusted tool, once': withTrusted('aws'),
      'the command, which V3 uses': [
        withRules(['shell'], allow('shell', ['aws iam create-*'])),
        { example: { resource: 'aws iam create-access-key' } },
      ],
      'a command that returns a secret': withRules(['shell'], allow('shell', ['aws secretsmanager get-*'])),
      "Kiro's default, as a notice": [withTool('aws', { allowedServices: ['sqs'] }), { level: 'notice' }],
    },
    spares: {
      'an agent with no such tool': jsonAgent({ tools: ['read'] }),
      'commands that only list': withRules(['shell'], allow('shell', ['aws iam list-*', 'aws s3 ls *'])),
    },
  });
});

describe('exfiltration-path', () => {
  testRule('exfiltration-path', {
    finds: {
      curl: withRules(['read', 'shell'], allow('shell', ['curl *'])),
      'a loose URL regex': withTool('web_fetch', { trusted: ['.*docs.*'] }, { tools: ['read', 'web_fetch'] }),
    },
    spares: {
      'a way out that asks': withRules(['read', 'web']),
      'nothing to send': withRules(['web'], allow('web_fetch')),
    },
  });
});

describe('delegation-escalation', () => {
  testRule('delegation-escalation', {
    finds: {
      'a V3 allow that serves a built-in delegate': withRules(['subagent'], allow('subagent'), allow('shell')),
      'a tool that asks, as a notice': [
        { ...withRules(['subagent'], allow('subagent', ['b'])), ...markdownAgent({ tools: ['shell'] }, 'b') },
        { level: 'notice' },
      ],
    },
    spares: {
      'a weaker delegate': { ...withTool('subagent', { trustedAgents: ['b'] }), ...jsonAgent({ tools: [] }, 'b') },
    },
  });
});

describe('role-mismatch', () => {
  testRule('role-mismatch', {
    finds: {
      'a shell': jsonAgent({ description: 'Never modifies files.', tools: ['shell'], allowedTools: ['shell'] }),
    },
    spares: {
      'something else that is read-only': withTool(
        'write',
        { allowedPaths: ['src'] },
        { description: 'Builds on the read-only replica' },
      ),
      'an admitted exception': withTool(
        'write',
        { allowedPaths: ['reports'] },
        { description: 'Read-only, and writes reports' },
      ),
    },
  });
});

describe('open-sandbox', () => {
  testRule('open-sandbox', {
    finds: {
      'a sandbox that is off': sandboxFile({ enabled: false }),
      'a rule for every host': withRules([], allow('sandbox_network')),
    },
    spares: {
      'named hosts': withRules([], allow('sandbox_network', ['*.a.dev'])),
    },
  });
});
