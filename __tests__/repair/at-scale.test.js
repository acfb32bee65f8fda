// Edits of many agents are proved and written together, with the result that each would have had alone.
import { expect, jest, test } from '@jest/globals';
import { parse } from 'yaml';
import { parsePolicy, readPolicy } from '../../src/policy/read-policy.js';
import { Analysis } from '../../src/review/analysis.js';
import { SourceFile } from '../../src/syntax/source-file.js';
import { fixAll } from '../../src/tools/repair/fix-all.js';
import { proveNoWider } from '../../src/tools/repair/prove.js';
import { extendPolicy } from '../../src/tools/scaffold/extend-policy.js';
import { kiro } from '../../src/vendors/kiro/vendor.js';
import { allow, jsonAgent } from '../support/files.js';
import { treeOf } from '../support/in-memory.js';
import { many } from '../support/many.js';

async function opened(files) {
  const tree = await treeOf(files);
  const analysis = new Analysis(await readPolicy(tree), { vendors: [kiro] });
  return [analysis, await analysis.read(tree)];
}

/** To respell `alowedTools` would widen an agent that has a shell. Every other agent has it. */
const careless = (n) =>
  jsonAgent(
    { tools: ['shell'], ...(n % 2 === 0 && { alowedTools: ['shell'] }), descripton: 'A', promt: 'B' },
    `agent${n}`,
  );

test('more agents take no more comparisons, and each gets the fixes that widen nothing', async () => {
  const comparisons = [];
  for (const count of [2, 24]) {
    const [analysis, start] = await opened(many(count, careless));
    const compare = jest.spyOn(analysis, 'compare');
    const { revision, applied } = await fixAll(analysis, start);
    expect(applied).toHaveLength(2 * count);
    for (let n = 0; n < count; n++) {
      const agent = JSON.parse(revision.tree.loadedText(`.kiro/agents/agent${n}.json`));
      expect(agent).toMatchObject({ description: 'A', prompt: 'B' });
      expect(agent.allowedTools).toBeUndefined();
    }
    comparisons.push(compare.mock.calls.length);
  }
  expect(comparisons[1]).toBe(comparisons[0]);
});

const asText = (files) => Object.fromEntries(Object.entries(files).map(([path, data]) => [path, JSON.stringify(data)]));
const shell = (allowedCommands, id) =>
  jsonAgent({ tools: ['shell'], toolsSettings: { shell: { allowedCommands } } }, id);
const parent = (description) => jsonAgent({ description, tools: ['subagent'], allowedTools: ['subagent'] }, 'parent');
const servers = (mcpServers) => ({ '.kiro/settings/mcp.json': { mcpServers } });

test.each([
  ['a delegate, and not its parent', [parent('New'), shell(['make', 'rm .*'], 'a'), shell([], 'b')], [1]],
  ['each agent that got the same edit', [shell(['.*'], 'a'), parent('New'), shell(['.*'], 'b')], [0, 2]],
  ['a shared file, and no agent', [shell([], 'a'), servers({ desk: { command: 'desk' } }), parent('New')], [1]],
  ['nothing where all narrow', [shell([], 'a'), shell([], 'b')], []],
])('a proof leaves out %s', async (_, edits, leftOut) => {
  const files = asText({ ...parent('Old'), ...shell(['make'], 'a'), ...shell(['make'], 'b'), ...servers({}) });
  const proposals = edits.map((edit) => ({ files: new Map(Object.entries(asText(edit))) }));
  const { revision, objections } = await proveNoWider(...(await opened(files)), proposals);
  for (const [index, proposal] of proposals.entries()) {
    const [[path, text]] = proposal.files;
    expect(objections.has(proposal)).toBe(leftOut.includes(index));
    expect(revision.tree.loadedText(path)).toBe(leftOut.includes(index) ? files[path] : text);
  }
});

const roleOf = (id, commands = ['a, b']) => ({ name: id, agent: id, ceiling: [allow('shell', commands)] });
const testOf = (id) => ({ agent: id, allow: { shell: ['x: [y]'] } });

test.each([
  ['no sections', 'version: 1 # kept\n'],
  ['empty sections', 'roles: {}\ntests: [] # kept\n'],
  ['blocks', 'roles:\r\n    old:\r\n        agents: [old] # kept\r\ntests:\r\n- agent: old\r\nversion: 1'],
  ['brackets on several lines', 'roles: {\n  old: {agents: [old]}, # kept\n}\ntests: [\n  {agent: old}\n]\n'],
])('roles and tests are added to a policy with %s', (_, before) => {
  const ids = ['a', 'b', 'c'];
  const { text } = extendPolicy(
    before,
    ids.map((id) => roleOf(id)),
    ids.map(testOf),
  );
  const old = parse(before);
  expect(parse(text)).toEqual({
    ...old,
    roles: { ...old.roles, ...many(3, (n) => ({ [ids[n]]: { agents: [ids[n]], ceiling: roleOf('').ceiling } })) },
    tests: [...(old.tests ?? []), ...ids.map(testOf)],
  });
  expect(text).toContain('# kept');
});

test('a policy takes only the roles that leave it readable', async () => {
  const commands = Array.from({ length: 50 }, (_, n) => `${'x'.repeat(1000)} ${n}`);
  const all = Array.from({ length: 12 }, (_, n) => roleOf(`agent${n}`, commands));
  const { text, roles } = extendPolicy('version: 1\n', all, []);
  expect(roles).toEqual({ items: all.slice(0, 9), isAll: false });
  expect(text.length).toBeLessThan(512 * 1024);
  expect((await parsePolicy(new SourceFile('policy.yml', text))).mistakes).toEqual([]);
});
