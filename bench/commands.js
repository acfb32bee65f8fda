// Runs every command once among 10, 100 and 1,000 agents, and checks its answer.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { allow, jsonAgent, policyFile } from '../__tests__/support/files.js';
import { GitRepo, scratchFolder } from '../__tests__/support/git-repo.js';
import { many } from '../__tests__/support/many.js';
import { recordV3Session } from '../__tests__/support/kiro-records.js';
import { CLI, node, probe } from './measure.js';
import { team } from './team.js';

const SIZES = [10, 100, 1000];
const TARGET = '1 s at 10; 10 s and 400 MB at 1,000';
const POLICY_PATH = '.github/agent-fence.yml';

/** A policy file has room for at least this many generated roles. Past its limit, the command stops and says so. */
const ROLES_THAT_FIT = 700;

const perAgent = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const occurrences = (text, pattern) => text.match(pattern)?.length ?? 0;
const distinctAgents = (text) => new Set(text.match(/\bagent\d+\b/g)).size;

const roleOf = (n) => ({
  agents: [`agent${n}`],
  ceiling: [
    allow('fs_read', ['./**']),
    allow('fs_write', [`services/s${n}/**`, `docs/s${n}/**`]),
    allow('shell', ['git *', `make test-${n} *`]),
    { capability: 'all', effect: 'ask' },
  ],
});

/** Each agent has a role and a test of its own. */
const governedTeam = (count) => ({
  ...team(count),
  ...policyFile({
    roles: Object.fromEntries(perAgent(count, (n) => [`role${n}`, roleOf(n)])),
    tests: perAgent(count, (n) => ({ agent: `agent${n}`, allow: { shell: ['git status'] } })),
  }),
});

/** Each agent has two misspelt keys that can be fixed, and a third whose fix would widen it. */
const carelessTeam = (count) =>
  many(count, (n) =>
    jsonAgent(
      {
        tools: ['read', 'shell'],
        descripton: `Works on service ${n}`,
        toolsSettings: { shell: { allowedCommands: [`make test-${n}`], deniedComands: ['sudo .*'] } },
        alowedTools: ['read', 'shell'],
      },
      `agent${n}`,
    ),
  );

function recordCalls({ repo, env, count }) {
  for (let n = 0; n < count; n++) {
    recordV3Session({ kiroHome: env.KIRO_HOME, repo }, `sess_${n}`, `agent${n}`, [
      ['execute_bash', { command: 'git status' }],
      ['fs_write', { path: `services/s${n}/a.ts`, text: 'export {};' }],
    ]);
  }
}

/** Has the guard log one call, and repeats its line ten times for each agent. */
function logCalls({ repo, env, count }) {
  const event = { session_id: 'sess_1', hook_event_name: 'PreToolUse', cwd: repo.folder, tool_name: 'execute_bash' };
  const input = JSON.stringify({ ...event, tool_input: { command: 'git status' } });
  assert.equal(node(repo.folder, [CLI, 'guard', '--agent', 'agent1'], { env, input }).status, 0);
  const log = path.join(env.AGENT_FENCE_HOME, readdirSync(env.AGENT_FENCE_HOME)[0], 'log.jsonl');
  const line = readFileSync(log, 'utf8');
  writeFileSync(log, perAgent(count, (n) => line.replaceAll('agent1', `agent${n}`).repeat(10)).join(''));
}

/** `found` counts something in the answer, which must come to `expected`: by default, one for each agent. */
const COMMANDS = [
  {
    line: 'check',
    files: carelessTeam,
    options: ['--format', 'json'],
    status: 1,
    found: ({ stdout }) => JSON.parse(stdout).findings.filter(({ rule }) => rule === 'unknown-key').length,
    expected: (count) => 3 * count,
  },
  {
    line: 'check --fix',
    files: carelessTeam,
    found: ({ stderr }) => occurrences(stderr, /^Fixed /gm),
    expected: (count) => 2 * count,
  },
  {
    line: 'explain',
    options: ['agent1', 'shell', 'sudo ls'],
    found: ({ stdout }) => occurrences(stdout, /`sudo \*`/),
    expected: () => 1,
  },
  { line: 'list', found: ({ stdout }) => distinctAgents(stdout) },
  { line: 'docs', found: ({ read }) => distinctAgents(read('docs/agent-access.md')) },
  { line: 'docs --format html', found: ({ read }) => distinctAgents(read('docs/agent-access.html')) },
  {
    line: 'test',
    options: ['--format', 'json'],
    found: ({ stdout }) => JSON.parse(stdout).results.filter(({ passed }) => passed).length,
    expected: (count) => 2 * count,
  },
  {
    line: 'test --generate --ceilings',
    files: team,
    found: ({ read }) => Math.min(occurrences(read(POLICY_PATH), /ceiling:/g), ROLES_THAT_FIT),
    expected: (count) => Math.min(count, ROLES_THAT_FIT),
  },
  {
    line: 'migrate',
    found: ({ stdout }) => occurrences(stdout, /^(exact|narrower|partial) /gm),
    expected: (count) => count / 2,
  },
  { line: 'tighten', prepare: recordCalls, found: ({ stdout }) => distinctAgents(stdout) },
  {
    line: 'tighten --lower-ceilings',
    prepare: recordCalls,
    found: ({ stdout }) => distinctAgents(stdout),
  },
  {
    line: 'new',
    options: ['reviewer', '--template', 'code-reviewer'],
    found: ({ read }) => occurrences(read(POLICY_PATH), /ceiling"?:/g),
    expected: (count) => count + 1,
  },
  {
    line: 'init',
    files: team,
    found: ({ read }) => occurrences(read('.github/workflows/agent-fence.yml'), /^jobs:/gm),
    expected: () => 1,
  },
  {
    line: 'guard install',
    found: ({ repo }) => distinctAgents(repo.git('diff', '--name-only')),
    expected: (count) => count / 2,
  },
  { line: 'log', prepare: logCalls, options: ['--format', 'json'], found: ({ stdout }) => distinctAgents(stdout) },
];

/** Each command starts from the files as they were committed. */
function cleanCheckout(repositories, files, count) {
  const key = `${files.name} ${count}`;
  if (!repositories.has(key)) repositories.set(key, new GitRepo(files(count)));
  const repo = repositories.get(key);
  repo.checkOut('main');
  repo.git('reset', '-q', '--hard');
  repo.git('clean', '-qfd');
  return repo;
}

function measure(command, repo, count) {
  const { line, options = [], status = 0, prepare, found, expected = () => count } = command;
  const env = { AGENT_FENCE_HOME: scratchFolder(), KIRO_HOME: scratchFolder() };
  prepare?.({ repo, env, count });
  const result = probe(repo.folder, [CLI, ...line.split(' '), ...options], { env });
  assert.equal(result.status, status, `${line}: ${result.stderr}`);
  const read = (file) => readFileSync(path.join(repo.folder, file), 'utf8');
  assert.equal(found({ ...result, repo, read }), expected(count), line);
  return `${(result.milliseconds / 1000).toFixed(2)} s, ${result.megabytes} MB`;
}

const PATTERNS = 900;

function agentWithPatterns(count) {
  const third = (make) => perAgent(count / 3, make);
  return jsonAgent({
    tools: ['write', 'shell'],
    toolsSettings: {
      shell: {
        allowedCommands: third((n) => `tool${n} (build|test)( .*)?`),
        deniedCommands: third((n) => `.*tool${n} .*--force.*`),
      },
      write: { allowedPaths: third((n) => `services/s${n}/*.ts`) },
    },
  });
}

const MIGRATE_PATTERNS = {
  line: 'migrate',
  found: ({ stdout }) => occurrences(stdout, /^(exact|narrower|partial) /gm),
  expected: () => 1,
};

export const COMMANDS_HEAD = ['Command', ...SIZES.map((count) => `${count.toLocaleString('en')} agents`), 'Target'];

/** The rows whose name holds `only`, or all of them for `commands`. */
export function measureCommands(only) {
  const isChosen = (name) => only === 'commands' || name.includes(only);
  const repositories = new Map();
  const rows = COMMANDS.filter(({ line }) => isChosen(line)).map((command) => [
    `\`${command.line}\``,
    ...SIZES.map((count) => measure(command, cleanCheckout(repositories, command.files ?? governedTeam, count), count)),
    TARGET,
  ]);
  const name = `\`migrate\`, one agent with ${PATTERNS} patterns`;
  if (!isChosen(name)) return rows;
  const repo = cleanCheckout(repositories, agentWithPatterns, PATTERNS);
  return [...rows, [name, measure(MIGRATE_PATTERNS, repo, PATTERNS), '', '', '10 s and 400 MB']];
}
