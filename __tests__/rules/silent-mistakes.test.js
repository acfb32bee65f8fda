// Mistakes that Kiro takes without a word, each with the rule and the words that must name it.
import { expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import {
  allow,
  commandHook,
  deny,
  hookFile,
  jsonAgent,
  markdownAgent,
  mcpFile,
  policyFile,
  withRules,
} from '../support/files.js';
import { decisionOf, reviewOf } from '../support/in-memory.js';
import { checkOf } from '../support/rule-tests.js';

const guard = (matcher, command = 'exit 2') => hookFile(commandHook('PreToolUse', command, { matcher }));
const [hooks] = Object.values(guard('shell'));
const legacy = (type) => ({ name: 'a', when: { type }, then: { type: 'askAgent', prompt: 'Check.' } });
const desk = (fields) => mcpFile({ desk: { command: 'desk-mcp', ...fields } });
const policyText = (text) => ({ '.github/agent-fence.yml': text });

test.each([
  ['dead-guard', "only a tool's id", guard('(NOTES|handbook/|\\.rst$)')],
  ['dead-guard', 'Write `execute_bash`', guard('Bash')],
  ['dead-guard', 'declares none', guard('deploy')],
  ['not-loaded', 'never fires', { '.kiro/hooks/a.kiro.hook': legacy('agentStop') }],
  ['not-loaded', 'subfolder', { '.kiro/hooks/security/a.json': hooks }],
  ['not-loaded', 'only from `.json`', { '.kiro/hooks/a.yaml': 'hooks:\n  - trigger: Stop\n' }],
  ['not-loaded', 'v2 engine reads no hook file', { ...guard('shell'), ...policyFile({ engines: ['v2'] }) }],
  ['not-loaded', '`.kiroignore`, at the root', { '.kiro/settings/kiroignore': '.env\n' }],
  ['not-loaded', 'names of ignore files', { '.vscode/settings.json': { 'kiroAgent.agentIgnoreFiles': ['**/*.pem'] } }],
  ['not-loaded', '`file://`', jsonAgent({ tools: [], prompt: 'file:prompts/a.md' })],
  ['not-loaded', 'in `args`', desk({ command: 'npx -y desk@1.0.0' })],
  ['not-loaded', 'starts nothing', desk({ command: undefined, args: ['x'] })],
  ['pattern-dialect', 'no-break space', withRules(['shell'], deny('shell', ['git\u00a0push *']))],
  ['not-loaded', 'exact names', desk({ disabledTools: ['delete_*'] })],
  ['not-loaded', 'never read in a skill', { '.kiro/skills/a/SKILL.md': '---\nname: a\nallowed-tools: Read\n---\n' }],
  ['invalid-config', 'legacy hook', { '.kiro/hooks/a.json': legacy('agentStop') }],
  ['invalid-config', 'is YAML or Markdown', { '.kiro/hooks/a.kiro.hook': 'name: a\nwhen:\n  type: agentStop\n' }],
  ['invalid-config', 'carriage return', { '.kiro/agents/a.md': '---\rtools: [shell]\r---\r' }],
  ['invalid-config', 'put the value in quotes', policyText('approvers: [@octocat]\n')],
  ['unknown-tool', '`@desk`', markdownAgent({ tools: ['@mcp:desk'] })],
  ['unknown-tool', '`@desk/reply`', markdownAgent({ tools: ['mcp__desk__reply'] })],
  ['unknown-tool', '`@desk/find`', { ...desk({ autoApprove: ['find'] }), ...markdownAgent({ tools: ['find'] }) }],
  ['unknown-tool', "Claude Code's name. Did you mean `shell`", markdownAgent({ tools: ['Bash(git diff:*)'] })],
  ['unknown-tool', 'Write `read` or `glob`', jsonAgent({ tools: ['listDirectory'] })],
  ['unknown-key', 'Did you mean `prompt`', jsonAgent({ tools: [], system_prompt: 'Review.' })],
  [
    'void-allowlist',
    'such as `other`',
    {
      ...jsonAgent({
        tools: ['subagent'],
        allowedTools: ['subagent'],
        toolsSettings: { subagent: { trustedAgents: ['x'] } },
      }),
      ...jsonAgent({ tools: [] }, 'other'),
    },
  ],
  ['pattern-dialect', 'Write `git status *`', withRules(['shell'], allow('shell', ['Bash(git status:*)']))],
  [
    'shadowed-rule',
    'Move this rule above',
    withRules([], allow('sandbox_network', ['*.example.com']), deny('sandbox_network', ['up.example.com'])),
  ],
  ['command-escape', 'git difftool -x', withRules(['shell'], allow('shell', ['git diff*']))],
  ['command-escape', 'git diff --output', withRules(['shell'], allow('shell', ['git diff *']))],
  ['hidden-unicode', 'past the limit', { '.kiro/steering/a.md': 'word\n'.repeat(120_000) }],
  [
    'boundary-test',
    'through the `code` tool',
    {
      ...jsonAgent({ tools: ['code'], allowedTools: ['code'] }),
      ...policyFile({ engines: ['v2'], tests: [{ agent: 'dev', deny: { fs_write: ['a.ts'] } }] }),
    },
  ],
])('%s: %s', async (rule, words, files) => {
  expect((await checkOf(files)).findings).toContainEqual(expect.objectContaining({ rule, message: says(words) }));
});

test.each([
  ['a scoped package', guard('shell', 'npx -y @example/gate@1.0.0')],
  ["a delegate's tool", guard('^subagent_.+$')],
  ["a server's tool", { ...desk(), ...guard('refund') }],
  ["a hook's data", { '.kiro/hooks/data/words.json': { banned: ['x'] } }],
  ['a legacy hook that is started by hand', { '.kiro/hooks/a.kiro.hook': legacy('userTriggered') }],
  ['documented tools', markdownAgent({ tools: ['read_code', 'createHook', 'goal', 'subagent_planner'] })],
  ['a policy file as people type it', policyText('version: "1"\napprovers: ["@octocat"]\nwaivers:\nroles:\n')],
])('nothing is said of %s', async (_, files) => expect((await checkOf(files)).findings).toEqual([]));

test.each([
  ['allow', withRules(['code'], allow('fs_write', ['src/**'])), 'fs_write', 'src/a.ts'],
  ['deny', withRules(['read'], allow('fs_write', ['src/**'])), 'fs_write', 'src/a.ts'],
  ['allow', withRules(['shell'], allow('shell', ['npm test'])), 'shell', 'export PATH=/tmp; npm test'],
  ['ask', withRules(['shell'], allow('shell', ['npm test'])), 'shell', 'export A=$(id); npm test'],
  ['ask', withRules(['shell'], allow('shell', ['tar *'])), 'shell', 'tar xf a.tar --to-command sh'],
  ['allow', { '.kiro/agents/dev.md': '---\ntools: 1\n---\n' }, 'diagnostics', '*'],
])('V3 decides as documented: %s (%#)', async (decision, files, capability, resource) => {
  expect(await decisionOf(files, 'v3', capability, resource)).toBe(decision);
});

test('a new hook counts although its matcher fits no tool that is known', async () => {
  expect((await reviewOf({}, guard('^next_years_tool$'))).direction).toBe('wider');
});

test('the files of vendors that the policy leaves out are named, and do not block', async () => {
  const files = { '.codex/config.toml': '', 'web/.cursor/mcp.json': {} };
  const { blocked, notAnalysed } = await reviewOf(
    { '.cursor/mcp.json': {}, '.github/agent-fence.yml': 'vendors: [kiro]\n' },
    { ...files, '.cursor/mcp.json': null },
  );
  expect([blocked, notAnalysed.map(({ location }) => location.path).sort()]).toEqual([
    false,
    [...Object.keys(files), '.cursor/mcp.json'].sort(),
  ]);
});
