import { describe, expect, test } from '@jest/globals';
import { globsMeantBy, looksLikePathRegex } from '../../src/patterns/stray-regex.js';
import { allow, deny, jsonAgent, policyFile, withRules, withTool } from '../support/files.js';
import { checkOf, fixed, textOf } from '../support/rule-tests.js';

test.each([
  ['secrets/.*', 'secrets/**'],
  ['^secrets/.+$', 'secrets/**'],
  ['~/.ssh/.*', '~/.ssh/**'],
  ['$HOME/.aws/.*', '$HOME/.aws/**'],
  ['secrets(/.*)?', 'secrets/**'],
  ['.*/secrets/.*', '**/secrets/**'],
  ['.*secret.*', '**/*secret*'],
  ['src/.*.ts', 'src/**/*.ts'],
  [String.raw`.*\.pem`, '**/*.pem'],
  [String.raw`\.env$`, '**/*.env'],
  [String.raw`(^|/)\.env.*`, '**/.env*'],
  [String.raw`.*\.(pem|key)$`, '**/*.{pem,key}'],
  [String.raw`.*\.ya?ml`, '**/*.yml', '**/*.yaml'],
  [String.raw`logs/\d+\.log`, 'logs/*.log'],
  ['keys/[^/]+', 'keys/*'],
  ['infra|deploy', '{infra,deploy}'],
  ['^(?!src/).*'],
])('%s is a regex', (regex, ...globs) => {
  expect(looksLikePathRegex(regex)).toBe(true);
  expect(globsMeantBy(regex, 'glob')).toEqual(globs);
});

test('real globs are no regex', () => {
  const globs = String.raw`**/.* .* ./.* ~/.* $HOME/.* /home/dana/.* packages/*/.* .*/ .*/** **/.*/** .env.* **/.env.*
    app/(auth)/[id]/** app/(.)photo/[...slug]/* {a,b} .*.swp src/.*.sw? .*rc config/.*rc config/.?* docs/README.*
    *.+(js|ts) @(a|b)/** c++/** routes/+page.* routes/$id+/* *$py.class ~$* *.py[cod] [0-9]*.sql \#*# C:\Users\dana\.ssh`;
  expect(globs.split(/\s+/).filter(looksLikePathRegex)).toEqual([]);
});

describe('the glob is offered', () => {
  const json = (path, data) => ({ [path]: JSON.stringify(data) });
  const inPolicy = (policy) => ({ ...jsonAgent({ tools: ['read'] }), ...policyFile(policy) });
  const ceiling = (rule) => inPolicy({ roles: { all: { agents: ['*'], ceiling: [allow('fs_read'), rule] } } });
  const guard = (entry) => inPolicy({ guard: { deny: [entry] } });
  const [REGEX, GLOB] = ['secrets/.*', '`secrets/**`'];

  test.each([
    ["in V2's denied paths", withTool('read', { deniedPaths: [REGEX] }), GLOB],
    ["in V2's allowed paths", withTool('write', { allowedPaths: [REGEX] }), GLOB],
    ["in V2's AWS services", withTool('aws', { deniedServices: ['iam:.*'] }), '`iam:*`'],
    ['in a V3 rule', withRules(['read'], deny('filesystem', [REGEX])), GLOB],
    ['in a V3 rule for everything', withRules(['read'], deny('all', [REGEX])), GLOB],
    ['for a host', withRules(['web'], deny('web_fetch', ['.*.paste.example'])), '`*.paste.example`'],
    ['for a URL', withRules(['web'], deny('web_fetch', [String.raw`https://.*\.a\.example/.*`])), '`*.a.example`'],
    ["for a server's tools", withRules([], deny('mcp', ['db/.*'])), '`db/*`'],
    ['in a list of tools', jsonAgent({ tools: ['@db/get_.*'] }), '`@db/get_*`'],
    ['in a resource', jsonAgent({ tools: ['read'], resources: ['file://docs/.*'] }), '`file://docs/**`'],
    ['in an ignore file', { '.kiroignore': `# a\r\n${REGEX}\r\n` }, GLOB],
    ['with no braces in an ignore file', { '.cursorignore': '.*\\.(pem|key)\n' }, '`**/*.pem` and `**/*.key`'],
    ["in Gemini CLI's ignore file", { '.geminiignore': REGEX }, GLOB],
    ['in a ceiling', ceiling(allow('fs_write', [REGEX])), GLOB],
    ["in a ceiling's commands", ceiling(allow('shell', ['npm test( .*)?'])), '`npm test *`'],
    ["in the guard's denies", guard({ capability: 'fs_read', match: [REGEX] }), GLOB],
    ["in the guard's branches", guard({ capability: 'shell', branch: ['release/.*'] }), '`release/*`'],
    ["in the policy's `ignore`", inPolicy({ ignore: [REGEX] }), GLOB],
    [
      "in Claude Code's rules",
      json('.claude/settings.json', { permissions: { deny: [`Read(./${REGEX})`] } }),
      '`Read(./secrets/**)`',
    ],
    [
      "in Claude Code's sandbox",
      json('.claude/settings.json', { sandbox: { filesystem: { denyRead: [REGEX] } } }),
      GLOB,
    ],
    [
      "in Cursor's rules",
      json('.cursor/cli.json', { permissions: { deny: [`Write(${REGEX})`] } }),
      '`Write(secrets/**)`',
    ],
    ["in OpenCode's rules", json('opencode.json', { permission: { read: { '.*\\.pem': 'deny' } } }), '`*.pem`'],
    ["in Codex's profiles", { '.codex/config.toml': `[permissions.a.filesystem]\n"${REGEX}" = "deny"\n` }, GLOB],
    ["in VS Code's edits", json('.vscode/settings.json', { 'chat.tools.edits.autoApprove': { [REGEX]: false } }), GLOB],
  ])('%s', async (_, files, glob) => {
    const findings = (await checkOf(files)).findings.filter(({ rule }) => rule === 'pattern-dialect');
    expect(findings.map(({ message }) => message)).toEqual([expect.stringContaining(`Write ${glob}.`)]);
  });
});

test('a wildcard for hosts is no regex', async () => {
  const { findings } = await checkOf(withRules(['web'], deny('web_fetch', ['paste.*', '192.168.*'])));
  expect(findings.map(({ rule }) => rule)).not.toContain('pattern-dialect');
});

test('the fix mends a deny, and leaves an allow that it would widen', async () => {
  const lists = (denied) => withTool('write', { allowedPaths: ['src/.*'], deniedPaths: [denied] });
  expect(await fixed(lists('secrets/.*'))).toBe(textOf(lists('secrets/**')));
});
