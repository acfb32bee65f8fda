// Times the guard's decision in a session that has begun, with 1,000 agents and a log that is nearly full.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { allow, policyFile } from '../__tests__/support/files.js';
import { GitRepo, scratchFolder } from '../__tests__/support/git-repo.js';
import { CLI, medians, node } from './measure.js';
import { team } from './team.js';

const ceilingOf = (n) => [
  allow('fs_read', ['./**'], ['**/.env']),
  allow('fs_write', [`services/s${n}/**`, `docs/s${n}/**`]),
  allow('shell', ['git status', 'git diff *', 'git log *', `make test-${n} *`]),
  allow('mcp', ['desk/*']),
];
const POLICY = policyFile({
  roles: Object.fromEntries(
    Array.from({ length: 1000 }, (_, n) => [`role${n}`, { agents: [`agent${n}`], ceiling: ceilingOf(n) }]),
  ),
  guard: {
    maxCalls: 10_000,
    deny: [{ branch: ['release/*'], capability: 'fs_write', match: ['./**'] }],
    arguments: [{ tool: 'desk/reply', allow: { to: ['*@shop.example'] } }],
  },
});
const CALLS = [
  ['a file to write', 0, 'fs_write', { path: 'services/s1/a.ts', text: 'export {};' }],
  ['two commands', 0, 'execute_bash', { command: 'git status && make test-1 -j2' }],
  ['a command with a redirect', 0, 'execute_bash', { command: 'git diff > docs/s1/change.diff' }],
  ['a search', 0, 'grep_search', { query: 'total', includePattern: 'services/**/*.ts' }],
  ['a command that it refuses', 2, 'execute_bash', { command: 'git push --force' }],
  ["an MCP tool's arguments", 0, 'mcp_desk_reply', { to: 'help@shop.example' }],
];

function fillLog(home) {
  const folder = path.join(home, readdirSync(home)[0]);
  const line = readFileSync(path.join(folder, 'log.jsonl'), 'utf8');
  for (const name of ['log-1', 'log-2', 'log-3', 'log-4', 'log-5', 'log-6', 'log'])
    writeFileSync(path.join(folder, `${name}.jsonl`), line.repeat(7e6 / line.length));
}

export function measureGuard(runs) {
  const repo = new GitRepo({ ...team(1000), ...POLICY });
  repo.checkOut('main');
  const env = { AGENT_FENCE_HOME: scratchFolder(), KIRO_HOME: scratchFolder() };
  const decide = ([name, status, tool_name, tool_input], session_id = 'sess_1', more = {}) => {
    const input = JSON.stringify({
      session_id,
      hook_event_name: 'PreToolUse',
      cwd: repo.folder,
      tool_name,
      tool_input,
    });
    assert.equal(
      node(repo.folder, [CLI, 'guard', '--agent', 'agent1'], { env: { ...env, ...more }, input }).status,
      status,
      name,
    );
  };
  decide(CALLS[0]);
  fillLog(env.AGENT_FENCE_HOME);
  let sessions = 1;
  return [
    ...CALLS.map((call) => [call[0], () => decide(call)]),
    ['the first call of a session', () => decide(CALLS[0], `sess_${++sessions}`)],
    [
      'the first call after the policy changed',
      () => decide(CALLS[0], 'sess_1', { AGENT_FENCE_HOME: scratchFolder() }),
    ],
  ].map(([name, contender]) => {
    const [bare, guard] = medians(runs, () => node(repo.folder, ['-e', '0']), contender);
    return [name, Math.round(guard), Math.round(bare), (guard / bare).toFixed(1)].map(String);
  });
}
