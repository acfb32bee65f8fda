// Files, keys and hooks that do not load or have no effect.
import { describe, expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import {
  commandHook,
  deny,
  hookFile,
  inFolder,
  jsonAgent,
  markdownAgent,
  mcpFile,
  policyFile,
  withRules,
  withTool,
} from '../support/files.js';
import { fixed, testRule, textOf } from '../support/rule-tests.js';

describe('invalid-config', () => {
  testRule('invalid-config', {
    finds: {
      'a missing comma, at its column': [
        { '.kiro/agents/dev.json': '{\n  "name": "dev"\n  "tools": []\n}' },
        { location: { line: 3, column: 3 } },
      ],
      'a wrong type once, for both engines': [
        jsonAgent({ includeMcpJson: 'no' }),
        { message: says('`true` or `false`') },
      ],
      'a line break in a string': [
        { '.kiro/agents/dev.json': '{"name": "dev", "prompt": "a\nb"}' },
        { message: says('line break') },
      ],
      'a misspelt effect': [
        withRules([], { capability: 'shell', effect: 'alow' }),
        { message: says('Did you mean `allow`?') },
      ],
      'a misspelt capability': [withRules([], deny('shel')), { message: says('skips the rule') }],
      'an unquoted glob': [
        { '.kiro/permissions.yaml': 'rules:\n  - match:\n      - **/.env\n' },
        { message: says('in quotes') },
      ],
      'a V3-only JSON agent, as a notice': [jsonAgent({ tools: '*', permissions: { rules: [] } }), { level: 'notice' }],
      'a hook file in another format, once': { '.kiro/hooks/a.json': { version: '1', when: {} } },
    },
    spares: {
      'any model name': jsonAgent({ model: 'next-years-model' }),
      'a prompt among the agents': { '.kiro/agents/prompt.md': 'Review.' },
    },
  });

  test('the fix takes out a byte-order mark and keeps CRLF', async () => {
    expect(await fixed({ '.kiro/agents/dev.json': '\uFEFF{\r\n\t"name": "dev"\r\n}' })).toBe(
      '{\r\n\t"name": "dev"\r\n}',
    );
  });

  test('no fix is offered that would let a wider agent load', async () => {
    const files = { '.kiro/agents/dev.json': '{"name": "dev", "tools": ["aws"], "allowedTools": ["aws"],}' };
    expect(await fixed(files)).toBe(textOf(files));
  });
});

describe('unknown-key', () => {
  testRule('unknown-key', {
    finds: {
      'a misspelt deny': [
        withTool('shell', { denied_commands: ['rm .*'] }),
        { level: 'error', message: says('`deniedCommands`') },
      ],
      'a denied tool that the agent has': [jsonAgent({ tools: ['*'], deniedTools: ['shell'] }), { level: 'error' }],
      'a denied tool that the agent lacks anyway': [
        jsonAgent({ tools: ['read'], deniedTools: ['shell'] }),
        { level: 'warning' },
      ],
      'a misspelt `match` on an allow': [
        withRules([], { capability: 'shell', effect: 'allow', matches: ['ls'] }),
        { level: 'error' },
      ],
      'a label in front matter': [markdownAgent({ department: 'Sales' }), { level: 'notice' }],
      '`systemPrompt`': jsonAgent({ systemPrompt: 'Review.' }),
    },
    spares: {
      "each engine's keys beside the other's": jsonAgent({ toolAliases: {}, permissions: { rules: [] } }),
    },
  });

  test('the fix renames the key', async () => {
    expect(await fixed(withTool('shell', { deniedCommand: ['rm .*'] }))).toBe(
      textOf(withTool('shell', { deniedCommands: ['rm .*'] })),
    );
  });
});

describe('unknown-tool', () => {
  testRule('unknown-tool', {
    finds: {
      "another vendor's name": [markdownAgent({ tools: 'Read' }), { message: says('Did you mean `read`?') }],
      'a V2 name in `excludedTools`': markdownAgent({ tools: ['*'], excludedTools: ['fs_read'] }),
    },
    spares: {
      'every real spelling': jsonAgent({
        tools: ['fs_read', 'w*', '@git/log', 'thinking', 'web'],
        allowedTools: ['fs_*'],
      }),
    },
  });
});

describe('duplicate-key', () => {
  testRule('duplicate-key', {
    finds: {
      'a repeated server': {
        '.kiro/settings/mcp.json': '{"mcpServers": {"a": {"command": "a"}, "a": {"command": "b"}}}',
      },
      'a repeat in front matter': [
        { '.kiro/agents/a.md': '---\ntools: []\ntools: [read]\n---\n' },
        { location: { line: 3 } },
      ],
    },
    spares: {
      "the editor's own settings": { '.vscode/settings.json': '{"a": 1, "a": 2}' },
    },
  });

  test('the fix keeps the value that counts', async () => {
    expect(await fixed({ '.kiro/agents/dev.json': '{"name": "dev", "tools": ["*"], "tools": ["read"]}' })).toBe(
      '{"name": "dev", "tools": ["read"]}',
    );
  });
});

describe('duplicate-agent', () => {
  testRule('duplicate-agent', {
    finds: {
      'twins, as a notice': [{ ...jsonAgent({}), ...markdownAgent({}) }, { level: 'notice' }],
    },
    spares: {
      'one id in two workspaces': { ...jsonAgent({}), ...inFolder('api', jsonAgent({})) },
    },
  });
});

describe('missing-file', () => {
  testRule('missing-file', {
    finds: {
      'a prompt': [jsonAgent({ prompt: 'file://prompts/dev.md' }), { message: says('V3 skips the agent') }],
      "a hook's script": hookFile(commandHook('Stop', 'bash tools/lint.sh')),
    },
    spares: {
      'globs and home folders': jsonAgent({ resources: ['file://docs/**/*.md', 'skill://~/a/SKILL.md'] }),
      'build output and modules': mcpFile({
        a: { command: 'node', args: ['dist/a.js'] },
        b: { command: 'python', args: ['-m', 'b.server'] },
      }),
    },
  });
});

describe('not-loaded', () => {
  testRule('not-loaded', {
    finds: {
      'V2 lists in Markdown': markdownAgent({ toolsSettings: { shell: { deniedCommands: ['rm .*'] } } }),
      'a dropped spelling': [
        jsonAgent({ toolsSettings: { execute_bash: { deniedCommands: ['a'] }, shell: {} } }),
        { message: says('`execute_bash` and `shell`') },
      ],
      'a misplaced file': { '.kiro/mcp.json': {} },
      'late front matter': { '.kiro/agents/a.md': '\n---\nname: a\n---\n' },
    },
    spares: {
      'V2 lists beside `permissions`, while V2 is judged': jsonAgent({
        allowedTools: ['read'],
        permissions: { rules: [] },
      }),
    },
  });
});

describe('unexpanded-variable', () => {
  const server = (fields) => mcpFile({ desk: { command: 'desk-mcp', ...fields } });

  testRule('unexpanded-variable', {
    finds: {
      'a bare name in a header': [
        mcpFile({ desk: { url: 'https://desk.example', headers: { Authorization: 'Bearer $DESK' } } }),
        { message: says('`${DESK}`') },
      ],
      'a default': server({ env: { LEVEL: '${LEVEL:-info}' } }),
      "the editor's variable": server({ args: ['${workspaceFolder}/data'] }),
      'a prefix': server({ env: { KEY: '${env:KEY}' } }),
      'the home folder': server({ command: '~/bin/desk-mcp' }),
      'a template in a hook': hookFile(commandHook('PostFileSave', 'eslint {{filePath}}')),
    },
    spares: {
      'what a shell expands': server({ command: 'sh', args: ['-c', 'desk-mcp --key $KEY'] }),
      'a prefix under V2 alone': { ...server({ env: { KEY: '${env:KEY}' } }), ...policyFile({ engines: ['v2'] }) },
      'a dollar in a password': server({ env: { DB: '$Up3r$ecret' } }),
    },
  });
});

describe('no-tools', () => {
  testRule('no-tools', {
    finds: {
      'a JSON agent': jsonAgent({ prompt: 'Build it.' }),
      'V2 lists in Markdown': markdownAgent({ allowedTools: ['read'] }),
    },
    spares: {
      'an empty list': jsonAgent({ tools: [] }),
      'what `unused-approval` tells': jsonAgent({ allowedTools: ['read'] }),
    },
  });
});

describe('dead-hook', () => {
  const hook = (trigger, more) => hookFile(commandHook(trigger, 'npm test', more));

  testRule('dead-hook', {
    finds: {
      'a matcher on a prompt': [hook('UserPromptSubmit', { matcher: 'release' }), { message: says('on each prompt') }],
      'the same on a hook that only prompts': hook('Stop', {
        matcher: 'x',
        action: { type: 'agent', prompt: 'Sum up.' },
      }),
      "Claude Code's names": [hook('PostToolUse', { matcher: 'Write|Edit' }), { message: says('Claude Code') }],
      'a path after a tool call': [hook('PostToolUse', { matcher: '\\.ts$' }), { message: says("only a tool's id") }],
    },
    spares: {
      'a path on a file trigger': hook('PostFileSave', { matcher: '\\.ts$' }),
      'a matcher for everything': hook('Stop', { matcher: '*' }),
      'a hook that is off': hook('Stop', { matcher: 'x', enabled: false }),
    },
  });
});
