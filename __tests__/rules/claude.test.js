// The mistakes in Claude Code's files, and the valid files that look like them.
import { describe, expect, test } from '@jest/globals';
import { checkOf, fixed, testRule } from '../support/rule-tests.js';

const settings = (data) => ({ '.claude/settings.json': data });
const rules = (permissions) => settings({ permissions });
const deny = (...list) => rules({ deny: list });
const allow = (...list) => rules({ allow: list });
const page = (path, fields) => ({ [path]: `---\n${fields}\n---\nHelp.\n` });
const subagent = (fields, file = 'a') => page(`.claude/agents/${file}.md`, `name: a\ndescription: Helps\n${fields}`);
const skill = (fields) => page('.claude/skills/a/SKILL.md', fields);
const hook = (event, matcher, more) =>
  settings({ hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command: 'exit 2', ...more }] }] } });
const guard = (matcher, more) => hook('PreToolUse', matcher, more);
const server = (fields) => ({ '.mcp.json': { mcpServers: { docs: fields } } });
const job = (run) => ({
  '.github/workflows/a.yml': `on: push\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n      - run: ${run}\n`,
});

describe('dead-rule', () =>
  testRule('dead-rule', {
    finds: {
      'a deny for Write': [deny('Write(/infra/**)'), { level: 'error', fix: expect.anything() }],
      'one beside a deny for Edit': [deny('Write(/infra/**)', 'Edit(/infra/**)'), { level: 'notice' }],
      'one beside a deny for Read': [deny('Write(.env)', 'Read(.env)'), { level: 'notice' }],
      'one beside a mere ask': [rules({ deny: ['Write(a)'], ask: ['Edit(a)'] }), { level: 'error' }],
      'a glob in allow': [allow('mcp__*'), { level: 'warning' }],
      "a skill's rule": [skill('allowed-tools: Read Write(docs/**)'), { level: 'warning' }],
    },
    spares: {
      'bare names': deny('Write', 'Write(*)', 'mcp__*'),
      'the tools of a server': allow('mcp__docs__get_*'),
      'a test of a field': deny('Agent(model:opus)', 'Bash(command:*)'),
      'a heading': deny('// Secrets', 'Read(.env)'),
    },
  }));

test.each([
  ['pattern-dialect', 'warning', '`Read(//home/dana/**)`', deny('Read(/home/dana/**)')],
  ['pattern-dialect', 'warning', '`Read(~/.ssh/**)`', deny('Read($HOME/.ssh/**)')],
  ['pattern-dialect', 'warning', '`Edit(//c/Windows/**)`', deny('Edit(C:\\Windows\\**)')],
  ['pattern-dialect', 'warning', '`Bash(git push *main)`', deny('Bash(git push:*main)')],
  ['pattern-dialect', 'warning', '`Bash(git push*)`', deny('Bash(^git push.*)')],
  ['pattern-dialect', 'warning', '`Bash(git push origin)`', deny('Bash(git push:origin)')],
  ['unknown-key', 'warning', '`preEditHook`', hook('preEditHook')],
  [
    'destructive-command',
    'notice',
    '`defaultMode: acceptEdits`',
    rules({ defaultMode: 'acceptEdits', deny: ['Edit(/**)'] }),
  ],
  ['unknown-key', 'notice', '`disabled`', server({ command: 'docs-mcp', disabled: false })],
  ['weak-deny', 'warning', '`Bash(git push *)`', rules({ allow: ['Bash(git push *)'], deny: ['Bash(git push)'] })],
  ['shadowed-rule', 'warning', 'or remove this', rules({ deny: ['Bash(aws *)'], allow: ['Bash(aws s3 ls)'] })],
  [
    'shadowed-rule',
    'warning',
    'of `.claude/settings.json`',
    { ...deny('Bash(make *)'), ...skill('allowed-tools: Bash(make a)') },
  ],
  ['shadowed-rule', 'warning', 'protects these paths', allow('Edit(/.claude/hooks/**)')],
  ['unknown-tool', 'warning', 'Did you mean `Bash`', deny('bash(sudo *)')],
  ['unknown-tool', 'warning', '`mcp__server__tool`', subagent('tools: Read, git')],
  ['unknown-tool', 'notice', "no tool of Claude Code's", allow('Telescope')],
  ['unknown-key', 'error', 'belongs in `permissions`', settings({ deny: ['Bash(sudo *)'] })],
  ['unknown-key', 'error', '`Read(path)`', settings({ ignorePatterns: ['.env'] })],
  ['unknown-key', 'error', 'Did you mean `tools`', subagent('allowedTools: Read, Grep')],
  ['unknown-key', 'warning', 'Did you mean `tools`', subagent('allowedTools: Bash, Edit')],
  ['unknown-key', 'error', 'Did you mean `PreToolUse`', hook('preToolUse', 'Bash')],
  ['unknown-key', 'warning', '`.mcp.json`', settings({ mcpServers: { docs: { command: 'docs-mcp' } } })],
  ['unknown-key', 'warning', 'Did you mean `allowed-tools`', skill('allowed_tools: Read')],
  ['unknown-key', 'notice', 'ignores it.', settings({ _denyComment: 'See the handbook.' })],
  ['invalid-config', 'error', 'none of its denies', settings('{\n  // Secrets\n  "permissions": {}\n}\n')],
  ['invalid-config', 'error', '"type": "http"', server({ url: 'https://docs.test/mcp' })],
  ['invalid-config', 'notice', 'its documentation', subagent('color: red: dark')],
  ['not-loaded', 'warning', 'hides nothing', { '.claudeignore': '.env\n' }],
  ['not-loaded', 'warning', 'only from `.mcp.json`', { '.claude/mcp.json': {} }],
  ['not-loaded', 'warning', 'Only a plugin', { '.claude/hooks/hooks.json': {} }],
  ['not-loaded', 'warning', 'NAME/SKILL.md', page('.claude/skills/deploy.md', 'name: deploy')],
  ['not-loaded', 'warning', 'no `name`', page('.claude/agents/a.md', 'tools: Read')],
  ['not-loaded', 'warning', 'first line', { '.claude/agents/a.md': '\n---\nname: a\n---\n' }],
  ['not-loaded', 'warning', 'managed settings', settings({ allowManagedHooksOnly: true })],
  ['not-loaded', 'warning', "user's own settings", settings({ sandbox: { network: { strictAllowlist: true } } })],
  ['not-loaded', 'warning', 'cannot be `auto`', rules({ defaultMode: 'auto' })],
  ['not-loaded', 'warning', 'earlier ones ask nothing', subagent('permissionMode: bypassPermissions')],
  ['dead-guard', 'error', 'Put a rule in `if`', guard('Bash(git push*)')],
  ['dead-guard', 'error', 'Did you mean `Bash`', guard('bash')],
  ['dead-guard', 'error', '`mcp__docs__.*`', guard('mcp__docs')],
  ['dead-guard', 'error', '`mcp__.*`', guard('mcp__')],
  ['dead-guard', 'warning', 'Did you mean `Edit`', guard('Bash|edit')],
  ['dead-guard', 'error', 'not one permission rule', guard('Bash', { if: 'Bash(rm *)|Bash(mv *)' })],
  ['dead-guard', 'error', 'does not set', guard('Bash', { command: 'case "$TOOL_INPUT" in *push*) exit 2;; esac' })],
  ['dead-guard', 'warning', 'background', guard('Bash', { async: true })],
  ['dead-hook', 'warning', 'no tool call for `if`', hook('Stop', undefined, { if: 'Bash(git *)' })],
  ['dead-hook', 'warning', 'ignores `matcher`', hook('UserPromptSubmit', 'deploy')],
  ['dead-hook', 'warning', 'fits nothing on `SessionStart`', hook('SessionStart', 'start')],
  ['dead-hook', 'warning', 'does not set', hook('PostToolUse', 'Edit', { command: 'gofmt -w $CLAUDE_FILE_PATHS' })],
  ['void-allowlist', 'warning', 'offers all of `Bash`', subagent('tools: Read, Bash(git diff *)')],
  ['void-allowlist', 'warning', 'only skips prompts', skill('description: A read-only audit\nallowed-tools: Grep')],
  ['void-allowlist', 'warning', '`--tools`', job('claude -p a --dangerously-skip-permissions --allowedTools Read')],
  ['unused-approval', 'warning', 'nobody has trusted', { ...allow('Bash(make test)'), ...job('claude -p a') }],
  ['trust-all-in-ci', 'warning', '`--allowedTools`', job('claude -p a --dangerously-skip-permissions')],
  ['duplicate-agent', 'warning', 'Claude Code may use', { ...subagent(''), ...subagent('', 'b') }],
  ['bypassable-deny', 'warning', '`base64 .env`', rules({ deny: ['Read(.env)'], allow: ['Bash(base64 *)'] })],
  ['unrestricted-shell', 'warning', '`allowed-tools`', skill('allowed-tools: Bash')],
  ['unrestricted-shell', 'error', '`defaultMode', rules({ allow: ['Bash(git *)'], defaultMode: 'bypassPermissions' })],
])('%s gives one %s that says %s', async (rule, level, words, files) => {
  const { findings } = await checkOf(files);
  expect(findings.filter((finding) => finding.rule === rule)).toMatchObject([
    { level, message: expect.stringContaining(words) },
  ]);
});

test.each([
  ['a deny that only a built-in command gets around', deny('Read(.env)', 'Edit(/infra/**)')],
  ['a folder of the project that is named like a system one', { ...deny('Edit(/etc/**)'), 'etc/app.ini': '' }],
  ['servers with no key around them', { '.mcp.json': { docs: { command: 'docs-mcp' } } }],
  ['tasks with a colon', allow('Bash(npm run test:* --watch)')],
  ['an old name beside a new one', guard('Edit|MultiEdit|Write')],
  ["another tool's name beside Claude Code's", guard('Bash|shell')],
  ['a regex for the tools of servers', guard('mcp__.*__write.*')],
  ['a variable that the hook fills', guard('Bash', { command: 'TOOL_INPUT=$(cat); test -n "$TOOL_INPUT" || exit 2' })],
  ['a guard whose failure blocks', guard('Bash', { command: 'exit 1', onFailure: 'block' })],
  ['the agents that a main one may start', subagent('tools: Read, Agent(a, b)')],
  ['a key that the local file may set', { '.claude/settings.local.json': { useAutoModeDuringPlan: true } }],
  ['a page about the skills', { '.claude/skills/README.md': '# Skills\n' }],
  ['servers that a run is given', { '.claude/mcp.json': {}, ...job('claude -p a --mcp-config .claude/mcp.json') }],
  ['a run with allows of its own', { ...allow('Bash(make test)'), ...job('claude -p a --allowedTools Read') }],
])('nothing is found in %s', async (_, files) => expect((await checkOf(files)).findings).toEqual([]));

test.each([
  [deny('Write(/infra/**)', 'Grep(keys/**)'), { deny: ['Edit(/infra/**)', 'Read(keys/**)'] }],
  [deny('git push --force', 'Bash(sudo)*'), { deny: ['Bash(git push --force *)', 'Bash(sudo*)'] }],
  [deny('Bash(command:rm *)', 'bash(mv *)'), { deny: ['Bash(rm *)', 'Bash(mv *)'] }],
  [rules({ ask: ['WebFetch(https://a.test/*)'] }), { ask: ['WebFetch(domain:a.test)'] }],
  [deny('WebSearch:*'), { deny: ['WebSearch'] }],
  [allow('Write(/docs/**)'), { allow: ['Write(/docs/**)'] }],
  [settings({ deny: ['Read(.env)'] }), { deny: ['Read(.env)'] }],
  [settings({ ask: ['Read(a)'], permissions: { deny: ['Read(b)'] } }), { ask: ['Read(a)'], deny: ['Read(b)'] }],
])('`--fix` turns %j into %j', async (files, permissions) =>
  expect(JSON.parse(await fixed(files))).toEqual({ permissions }),
);

test("`--fix` renames a subagent's `allowedTools`", async () =>
  expect(await fixed(subagent('allowedTools: Read, Grep'))).toContain('\ntools: Read, Grep\n'));
