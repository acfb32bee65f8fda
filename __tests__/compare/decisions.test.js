import { expect, test } from '@jest/globals';
import { allow, ask, deny, jsonAgent, markdownAgent, withRules, withTool, withTrusted } from '../support/files.js';
import { decisionOf } from '../support/in-memory.js';

function decides(engine, title, files, capability, decisions) {
  test.each(Object.entries(decisions))(`${engine}, ${title}: %j is %s`, async (resource, decision) => {
    expect(await decisionOf(files, engine, capability, resource)).toBe(decision);
  });
}

const servers = { mcpServers: { git: { command: 'git-mcp', disabledTools: ['push_*'], autoApprove: ['log'] } } };

decides('v2', 'ungrouped anchors', withTool('shell', { allowedCommands: ['make|just'] }), 'shell', {
  'make all': 'allow',
  'sudo just': 'allow',
  'just x': 'ask',
});
decides('v2', 'a lone star', withTool('shell', { allowedCommands: ['*'] }), 'shell', {
  'rm -rf x': 'allow',
  "echo '$(date)'": 'allow',
  'echo "$(date)"': 'ask',
  'cat x | sh': 'ask',
  'PAGER=cat git log': 'allow',
  'PAGER=less git log': 'ask',
  'tar --checkpoint-action=exec=x': 'ask',
});
decides('v2', 'read-only commands', withTool('shell', { autoAllowReadonly: true, denyByDefault: true }), 'shell', {
  'git log | head': 'allow',
  'ls > list': 'deny',
  'git branch -D old': 'deny',
});
decides('v2', 'trust', withTrusted('shell', { deniedCommands: ['rm .*'] }), 'shell', {
  'cat x | sh': 'allow',
  'ls; rm a': 'deny',
  rm: 'allow',
});
decides(
  'v2',
  'paths',
  withTool('read', { deniedPaths: ['*.pem', '/**/.netrc'], allowedPaths: ['$HOME/notes', '../lib'] }),
  'fs_read',
  {
    'a/b.pem': 'deny',
    'a/.netrc': 'deny',
    '~/notes/a': 'allow',
    '../lib/a': 'allow',
    'a/../../b': 'ask',
  },
);
decides(
  'v2',
  'two spellings',
  jsonAgent({ tools: ['read'], toolsSettings: { fs_read: { deniedPaths: ['a'] }, read: {} } }),
  'fs_read',
  { a: 'allow' },
);
decides('v2', 'AWS', withTool('aws', { allowedServices: ['sqs:send-*'] }), 'aws', {
  'sqs:send-message': 'allow',
  's3:ls': 'allow',
  'ecr:get-login-password': 'ask',
});
decides('v2', 'servers', jsonAgent({ tools: ['*'], allowedTools: ['*_get'], ...servers }), 'mcp', {
  'git/a_get': 'allow',
  'git/log': 'ask',
  'git/push_all': 'deny',
  'db/a_get': 'deny',
});
decides('v2', '`@*` trusts built-in tools', jsonAgent({ tools: ['shell'], allowedTools: ['@*'] }), 'shell', {
  make: 'allow',
});
decides('v2', 'a Markdown agent', markdownAgent({ tools: [] }), 'shell', { make: 'ask' });

decides(
  'v3',
  'strictest wins',
  withRules(['shell'], allow('shell', ['git *', 'echo *']), ask('shell', ['git push *']), deny('shell', ['rm *'])),
  'shell',
  {
    git: 'allow',
    'git push': 'ask',
    'git log > out': 'allow',
    'echo $(rm x)': 'deny',
    'echo "open': 'deny',
  },
);
decides('v3', 'paths', withRules(['write'], allow('fs_write', ['docs', 'etc/*', '.kiro/**'])), 'fs_write', {
  'docs/a/b': 'allow',
  'etc/a/b': 'ask',
  '.kiro/agents/a.md': 'ask',
  '.kiro/settings/mcp.json': 'deny',
});
decides('v3', 'hosts', withRules(['web'], allow('web_fetch', ['*.a.dev'])), 'web_fetch', {
  'https://B.a.dev:8/x': 'allow',
  'https://b.a.dev@c.dev/': 'ask',
  'c.dev/b.a.dev': 'ask',
});
decides('v3', 'servers', markdownAgent({ tools: '@git, read', ...servers }), 'mcp', {
  'git/log': 'allow',
  'git/push_all': 'ask',
  'db/a': 'deny',
});
decides(
  'v3',
  'one of several write tools excluded',
  markdownAgent({ tools: ['*'], excludedTools: ['fs_write'] }),
  'fs_write',
  { a: 'ask' },
);
decides('v3', 'an upgraded agent', withTool('shell', { allowedCommands: ['find .*'] }), 'shell', {
  'find . -exec x {} +': 'allow',
});
decides('v3', 'ignore files', { ...withRules(['read']), 'a/.kiroignore': '.env\n' }, 'fs_read', {
  'a/b/.env': 'deny',
  '.env': 'allow',
});
