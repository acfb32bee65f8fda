import { beforeAll, describe, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { allow, policyFile } from '../support/files.js';
import { bash, guardedClaude, settingsFile } from '../support/guarded-claude.js';
import { shellCall } from '../support/guarded.js';

const [PASSED, REFUSED] = [0, 2];
const write = (file_path) => ['Write', { file_path, content: 'x' }];
const read = (file_path) => ['Read', { file_path }];
const grep = (more) => ['Grep', { pattern: 'key', ...more }];
const as = (agent_type) => ({ agent_id: 'a1', agent_type });
const SCRATCH = '/tmp/claude-1000/-shop';

const FILES = {
  ...settingsFile({}),
  ...policyFile({
    roles: {
      dev: {
        agents: ['claude:default'],
        ceiling: [
          allow('fs_read', ['./**']),
          allow('fs_write', ['src/**']),
          allow('shell', ['git status', 'make *']),
          { capability: 'shell', match: ['git push'], effect: 'ask' },
          allow('web_fetch', ['docs.example']),
          allow('mcp', ['desk/read_*', 'my.db/*']),
          allow('subagent', ['Explore']),
        ],
      },
      critic: { agents: ['claude:critic'], ceiling: [allow('fs_read', ['./**'])] },
      admin: { agents: ['claude:admin'] },
      kiro: { agents: ['*'], ceiling: [allow('shell', ['ls'])] },
    },
    guard: {
      extraTools: ['RemoteTrigger'],
      deny: [
        { capability: 'fs_read', match: ['**/.env'] },
        { agents: ['claude:default'], capability: 'shell', match: ['make deploy'] },
        { branch: ['frozen'], capability: 'fs_write' },
      ],
    },
  }),
  '.gitignore': '.env\n.claude/worktrees\n',
  'src/a.ts': '',
};

describe('one session', () => {
  let shop;
  beforeAll(() => {
    shop = guardedClaude(FILES);
    shop.write('api/.env', 'KEY=1');
    shop.repo.git('worktree', 'add', '-q', '-b', 'fix', '.claude/worktrees/fix');
    shop.repo.git('worktree', 'add', '-q', '-b', 'frozen', '.claude/worktrees/old');
  });

  test.each(
    [
      [bash('make build && git status')],
      [['Monitor', { command: 'make watch' }]],
      [['Monitor', { ws: { url: 'wss://docs.example/feed' } }]],
      [['PowerShell', { command: 'git status' }]],
      [write('@/src/b.ts')],
      [bash('make all > out.txt'), { cwd: '@/src' }],
      [['NotebookEdit', { notebook_path: '@/src/a.ipynb' }]],
      [['LSP', { operation: 'hover', filePath: 'src/a.ts' }]],
      [grep()],
      [grep({ glob: '*.{ts,tsx} !*.md', path: '@' })],
      [['Glob', { pattern: '**/*.ts' }]],
      [['Glob', { pattern: '*.py', path: `${SCRATCH}/sess_1/scratchpad` }]],
      [['WebFetch', { url: 'https://docs.example/a', prompt: 'Sum up.' }]],
      [['Agent', { subagent_type: 'Explore' }]],
      [['Skill', { skill: 'deploy' }]],
      [['mcp__desk__read_ticket', {}]],
      [['mcp__my_db__query', {}]],
      [['ReadMcpResourceTool', { server: 'my.db', uri: 'db://tables' }]],
      [['TodoWrite', { todos: [] }]],
      [['RemoteTrigger', {}]],
      [['SubagentHandback', { message: 'Done.' }], as('critic')],
      [bash('make build'), as('Explore')],
      [bash('make deploy'), as('admin')],
      [write('~/.claude/plans/tidy.md'), as('critic')],
      [read('~/.claude/projects/-shop/sess_1/tool-results/a.txt')],
      [write(`${SCRATCH}/sess_1/scratchpad/a.py`)],
      [write('@/.claude/worktrees/fix/src/a.ts'), { cwd: '@/.claude/worktrees/fix' }],
    ].map(([call, more = {}]) => [call, more]),
  )('%j %j passes in silence', async (call, more) => {
    expect(await shop.call(call, more)).toMatchObject({ status: PASSED, stdout: '', stderr: '' });
  });

  test.each(
    [
      ['ceiling', bash('make build; ls')],
      ['ceiling', bash('make all > ../out.txt'), { cwd: '@/src' }],
      ['ceiling', ['Monitor', { command: 'ls', ws: { url: 'wss://docs.example' } }]],
      ['ceiling', ['Monitor', { ws: { url: 'wss://other.example' } }]],
      ['unreadable', ['PowerShell', { command: 'make "a\\"; ls; "b"\\"' }]],
      ['ceiling', ['MultiEdit', { file_path: '@/src/../README.md' }]],
      ['ceiling', ['NotebookEdit', { notebook_path: '@/a.ipynb' }]],
      ['deny', ['LSP', { filePath: 'api/.env' }]],
      ...['.env', '.e\\nv', '[./]env'].map((glob) => ['deny', grep({ glob })]),
      ['ceiling', grep({ path: ' /etc' })],
      ['deny', grep({ glob: '!*.md *' })],
      ['deny', grep({ glob: 'api/.e*', path: '@/api' })],
      ['deny', grep({ path: '@/api/.env' })],
      ['ceiling', ['Glob', { pattern: '/etc/*' }]],
      ['ceiling', ['WebSearch', { query: 'a' }]],
      ['ceiling', ['Task', { prompt: 'Push.' }]],
      ['ceiling', ['Workflow', {}]],
      ['ceiling', ['SendMessage', { to: 'admin' }]],
      ['ceiling', ['mcp__desk__close_ticket', {}]],
      ['unknown-tool', ['Artifact', {}]],
      ['unknown-tool', ['constructor', {}]],
      ['unreadable', ['Bash', { command: ['ls'] }]],
      ['ceiling', bash('make build'), as('critic')],
      ['ceiling', bash('ls'), as('general-purpose')],
      ['deny', bash('make deploy'), as('plugin:helper')],
      ['ceiling', write('~/.claude/plans/../CLAUDE.md')],
      ['ceiling', write('~/.claude/projects/-shop/memory/MEMORY.md')],
      ['ceiling', read('~/.claude/projects/-shop/sess_2/tool-results/a.txt')],
      ['ceiling', write(`${SCRATCH}/sess_2/scratchpad/a.py`)],
      ['ceiling', write('@/.claude/worktrees/fix/README.md')],
      ['ceiling', write('@/.claude/worktrees/none/src/a.ts')],
      ['deny', write('@/.claude/worktrees/old/src/a.ts')],
      ...[
        '@/.claude/settings.json',
        '@/.claude/settings.local.json',
        '~/.claude/settings.json',
        '@/.github/agent-fence.yml',
        '@/.claude/worktrees/fix/.claude/settings.json',
      ].map((file) => ['self-protection', write(file), as('admin')]),
    ].map(([reason, call, more = {}]) => [reason, call, more]),
  )('%s refuses %j %j', async (reason, call, more) => {
    expect(await shop.call(call, more)).toMatchObject({ status: REFUSED, stdout: '' });
    expect(JSON.parse(readFileSync(`${shop.stateFolder()}/log.jsonl`, 'utf8').trim().split('\n').at(-1)).reason).toBe(
      reason,
    );
  });

  test("a ceiling's ask has a person asked, and is a refusal in CI", async () => {
    const { stdout } = await shop.call(bash('git push'));
    expect(JSON.parse(stdout).hookSpecificOutput).toMatchObject({
      hookEventName: 'PreToolUse',
      permissionDecision: 'ask',
    });
    expect((await shop.call(bash('git push'), {}, { CI: 'true' })).status).toBe(REFUSED);
  });

  test("a Kiro agent that cannot be identified is not held to Claude Code's roles", async () => {
    const { status } = await shop.sh('agent-fence guard', shop.eventOf(shellCall('ls'), { session_id: 'sess_9' }));
    expect(status).toBe(PASSED);
  });
});

test.each([
  ['an `.ignore` file brings it back', '.ignore', '!.env\n'],
  ['it lies in another repository', 'api/.git/HEAD', ''],
])('a search reaches a file that git ignores if %s', async (_, ...file) => {
  const shop = guardedClaude(FILES);
  shop.write('api/.env', 'KEY=1');
  shop.write(...file);
  expect((await shop.call(grep())).stderr).toContain('reaches `api/.env`');
});

test("rules start at Claude Code's project, wherever the agent has moved", async () => {
  const shop = guardedClaude({ ...FILES, 'web/.claude/settings.json': '{}', 'web/src/a.ts': '' });
  const inWeb = { CLAUDE_PROJECT_DIR: shop.inCheckout('web') };
  expect((await shop.call(write('@/web/src/a.ts'), { cwd: '@/web' })).status).toBe(REFUSED);
  expect((await shop.call(write('@/web/src/a.ts'), { cwd: '/' }, inWeb)).status).toBe(PASSED);
});

test.each([
  ['enforce', REFUSED],
  ['observe', PASSED],
])('in the mode %s, an event that cannot be read exits %d', async (mode, status) => {
  const shop = guardedClaude(policyFile({ guard: { mode } }));
  expect((await shop.sh('agent-fence guard --vendor claude', '{"tool_name":')).status).toBe(status);
});

test("the log names Claude Code's agents and their risky calls, and keeps no argument of a skill", async () => {
  const shop = guardedClaude(settingsFile({}));
  await shop.call(bash('git push --force'), as('helper'));
  await shop.call(write('@/.mcp.json'), as('default'));
  await shop.call(['SlashCommand', { command: '/login hunter2' }]);
  expect(await shop.calls()).toMatchObject([
    { agent: 'claude:helper', tool: 'Bash' },
    { agent: 'claude:agents/default' },
    { agent: 'claude:default', actions: [{ capability: 'skill', resource: 'login' }] },
  ]);
  expect((await shop.run('log', '--format', 'markdown')).stdout).toMatch(
    /What Claude Code's agents did.*Risky calls.*git push --force.*\.mcp\.json/s,
  );
});
