import { expect, test } from '@jest/globals';
import { foldAlike } from '../../src/report/folding.js';
import { detailOf, headline } from '../../src/report/phrases.js';
import { summaryOf } from '../../src/report/wording/summaries.js';
import { allow, commandHook, deny, hookFile, jsonAgent, markdownAgent } from '../support/files.js';
import { factsOf } from '../support/in-memory.js';

const agentWith = (tools, rules, name) => markdownAgent({ tools, permissions: { rules } }, name);
const serving = (args, name) => jsonAgent({ tools: ['@db'], mcpServers: { db: { command: 'npx', args } } }, name);
const hooked = (commands, name) =>
  jsonAgent({ tools: ['read'], hooks: { stop: commands.map((command) => ({ command })) } }, name);

/** Each gives an agent's file before and after an edit, which differs from agent to agent. */
const EDITS = {
  grant: (name) => [[], [allow('shell', [`make ${name}`])]].map((rules) => agentWith(['shell'], rules, name)),
  revoke: (name) => [[allow('shell', [`make ${name}`])], []].map((rules) => agentWith(['shell'], rules, name)),
  forbid: (name) => [[], [deny('shell', [`make ${name}`])]].map((rules) => agentWith(['shell'], rules, name)),
  hook: (name) => [[], [`make ${name}`]].map((commands) => hooked(commands, name)),
  hooks: (name) => [[], [`make ${name}`, `just ${name}`]].map((commands) => hooked(commands, name)),
  pin: (name) => [[`${name}-mcp`], [`${name}-mcp@1.0.0`]].map((args) => serving(args, name)),
};

async function rowsOf(kinds, agentsOfEach) {
  const edits = kinds.flatMap((kind) => Array.from({ length: agentsOfEach }, (_, n) => EDITS[kind](`${kind}${n}`)));
  const [before, after] = [0, 1].map((side) => Object.assign({}, ...edits.map((edit) => edit[side])));
  return foldAlike((await factsOf(before, after)).changes);
}

test('four edits of a kind are one row, and three are not', async () => {
  expect((await rowsOf(['grant'], 4)).map((row) => row.length)).toEqual([4]);
  expect((await rowsOf(['grant'], 3)).map((row) => row.length)).toEqual([1, 1, 1]);
});

test("a row's sentence holds for every change in it", async () => {
  const rows = await rowsOf(Object.keys(EDITS), 4);
  for (const row of rows) expect(new Set(row.map((change) => summaryOf(change))).size).toBe(1);
  // Each pin names another package, so only those stay apart.
  expect(rows.map((row) => row.length).sort()).toEqual([1, 1, 1, 1, 4, 4, 4, 4, 4]);
});

test('a server that is added for two tools is one row, which names both', async () => {
  const mcpServers = { db: { command: 'npx', args: ['db-mcp@2.0.1'] } };
  const rowsFor = async (forClaude) =>
    foldAlike((await factsOf({}, { '.kiro/settings/mcp.json': { mcpServers }, '.mcp.json': forClaude })).changes);
  const [[row], ...others] = await rowsFor({ mcpServers });
  expect([summaryOf(row), others]).toEqual(['Kiro and Claude Code start a new MCP server', []]);
  expect([row.location, ...row.otherLocations].map(({ path }) => path)).toEqual([
    '.kiro/settings/mcp.json',
    '.mcp.json',
  ]);
  expect(await rowsFor({ mcpServers: { db: { command: 'npx', args: ['other-mcp@1.0.0'] } } })).toHaveLength(2);
});

test('an edit to a script that the hooks of two tools run is one row, which names both', async () => {
  const command = 'sh ci/a.sh';
  const hooks = {
    ...hookFile(commandHook('Stop', command)),
    '.claude/settings.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } },
  };
  const report = await factsOf({ ...hooks, 'ci/a.sh': 'a\n' }, { ...hooks, 'ci/a.sh': 'b\n' });
  const [[row], ...others] = foldAlike(report.changes);
  expect([others, row.otherLocations, headline(report)]).toEqual([[], [], 'Blocked: 1 change cannot be judged']);
  expect(detailOf(row, report)).toContain('It counts for Kiro and Claude Code.');
});
