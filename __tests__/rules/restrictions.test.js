// Restrictions that hold less, or more, than they seem to.
import { describe, expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import {
  allow,
  ask,
  commandHook,
  deny,
  hookFile,
  jsonAgent,
  policyFile,
  withRules,
  withTool,
  withTrusted,
} from '../support/files.js';
import { fixed, testRule, textOf } from '../support/rule-tests.js';

describe('void-allowlist', () => {
  testRule('void-allowlist', {
    finds: {
      'trust by a glob': [
        withTool('shell', { allowedCommands: ['make'] }, { allowedTools: ['*'] }),
        { example: { resource: 'git push --force' } },
      ],
      '`denyByDefault`': withTrusted('shell', { denyByDefault: true }),
    },
    spares: {
      'a deny list': withTrusted('shell', { deniedCommands: ['rm .*'] }),
      'a tool that is not offered': jsonAgent({
        tools: [],
        allowedTools: ['shell'],
        toolsSettings: { shell: { allowedCommands: ['make'] } },
      }),
    },
  });

  test.each([
    ['["shell"]', '[]'],
    ['["glob", "shell"]', '["glob"]'],
    ['[\n\t"shell",\n\t"glob"\n]', '[\n\t"glob"\n]'],
  ])('the fix turns %j into %j', async (before, after) => {
    const file = (list) =>
      `{"name": "dev", "tools": ["shell", "glob"], "allowedTools": ${list}, "toolsSettings": {"shell": {"allowedCommands": ["make"]}}}`;
    expect(await fixed({ '.kiro/agents/dev.json': file(before) })).toBe(file(after));
  });
});

describe('unused-approval', () => {
  testRule('unused-approval', {
    finds: {
      'a dormant trust': jsonAgent({ tools: ['read'], allowedTools: ['shell'] }),
      'a V3 allow': withRules(['read'], allow('shell', ['make', 'just'])),
    },
    spares: {
      'a blanket trust': jsonAgent({ tools: ['read'], allowedTools: ['*'] }),
      'an allow for delegates': withRules(['subagent'], allow('shell', ['make'])),
    },
  });
});

describe('invalid-pattern', () => {
  testRule('invalid-pattern', {
    finds: {
      'a broken path deny': [withTool('read', { deniedPaths: ['keys/[a'] }), { message: says('protects nothing') }],
      "a hook's matcher": hookFile(commandHook('PostFileSave', 'make', { matcher: '*.ts' })),
    },
    spares: {
      'syntax that only Rust has': withTool('shell', { allowedCommands: ['\\A(?i)make [[:alpha:]]++\\z'] }),
    },
  });
});

describe('pattern-dialect', () => {
  testRule('pattern-dialect', {
    finds: {
      'an ungrouped alternation': [
        withTool('shell', { allowedCommands: ['make|just'] }),
        { message: says('`(make|just)`') },
      ],
      'a pipe': withTool('shell', { deniedCommands: ['curl | bash'] }),
      'a regex in a V3 rule': [
        withRules(['shell'], deny('shell', ['^git push .*'])),
        { message: says('`git push *`') },
      ],
      'a URL for a host': withRules(['web'], deny('web_fetch', ['https://paste.example/*'])),
      'a selector for a server': withRules([], deny('mcp', ['@db'])),
      'a negated path': withTool('write', { allowedPaths: ['!secrets'] }),
    },
    spares: {
      'real regexes': withTool('shell', {
        allowedCommands: ['git (log|diff)( .*)?', 'rm\\s+-rf .*', 'ls( +-[a-z]*)*', '^a$|^b$'],
      }),
      'real wildcards': withRules(
        ['shell'],
        deny('shell', ['git push * --force*', 'cat .env.*']),
        deny('fs_read', ['**/.env.*']),
      ),
    },
  });

  test('a deny is rewritten, and an allow that would widen is not', async () => {
    const lists = (denied) => withTool('shell', { allowedCommands: ['make *'], deniedCommands: [denied] });
    expect(await fixed(lists('helm *'))).toBe(textOf(lists('helm( .*)?')));
  });
});

describe('weak-deny', () => {
  testRule('weak-deny', {
    finds: {
      'an exact V3 deny': [
        withRules(['shell'], deny('shell', ['git push'])),
        { level: 'notice', example: { resource: 'git push any-argument' } },
      ],
      'a secret at the root only': withRules(['read'], deny('fs_read', ['*.pem'])),
    },
    spares: {
      'a pair that covers both forms': withTrusted('shell', { deniedCommands: ['sudo', 'sudo .*'] }),
    },
  });

  test('the fix keeps the layout of front matter', async () => {
    const file = (pattern) =>
      `---\ntools: [shell]\npermissions:\n  rules:\n    - capability: shell # careful\n      match: [${pattern}]\n      effect: deny\n---\nBody\n`;
    expect(await fixed({ '.kiro/agents/a.md': file('sudo') })).toBe(file('sudo *'));
  });
});

describe('shadowed-rule', () => {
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
});

describe('empty-match', () => {
  testRule('empty-match', {
    finds: {
      'a deny': [withRules(['shell'], deny('shell', [])), { level: 'warning' }],
      'no delegates': withTool('subagent', { availableAgents: [] }),
    },
    spares: {
      'a rule with no `match`': withRules(['shell'], deny('shell')),
    },
  });
});

describe('dead-guard', () => {
  const guard = (more) => ({ ...hookFile(commandHook('PreToolUse', 'sh guard.sh', more)), 'guard.sh': 'exit 2' });

  testRule('dead-guard', {
    finds: {
      'a V2 name under V3': [guard({ matcher: 'fs_read' }), { level: 'error' }],
      'a tag in a regex': [guard({ matcher: 'shell|fs_write' }), { level: 'warning' }],
      'a missing script': hookFile(commandHook('PreToolUse', './guard.sh')),
      'the wrong exit code': [{ ...guard(), 'guard.sh': 'exit 1' }, { level: 'warning' }],
    },
    spares: {
      'a tag': guard({ matcher: 'shell' }),
      'spare names beside one that works': guard({ matcher: 'shell|execute_bash' }),
      'an MCP tool': guard({ matcher: '@db/write' }),
    },
  });
});

describe('bypassable-deny', () => {
  testRule('bypassable-deny', {
    finds: {
      grep: [
        withTool('read', { deniedPaths: ['hr'] }, { tools: ['read', 'grep'] }),
        { example: { capability: 'grep' } },
      ],
      'an ignored file': { ...withRules(['read', 'shell'], allow('shell', ['head *'])), '.kiroignore': '.env' },
      "Git's options": withRules(['shell'], allow('shell', ['git *']), deny('shell', ['git push *'])),
    },
    spares: {
      'a shell that asks': withRules(['read', 'shell'], deny('fs_read', ['**/.env'])),
    },
  });
});

describe('dropped-rule', () => {
  testRule('dropped-rule', {
    finds: {
      'a deny that goes down with it': [
        withRules(['read'], deny('filesystem', ['**/.env', '/etc/**'])),
        { level: 'error' },
      ],
    },
    spares: {
      'a command with a path': withRules(['shell'], deny('shell', ['/bin/rm *'])),
    },
  });
});

describe('engine-mismatch', () => {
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
});
