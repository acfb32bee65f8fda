import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { LIMITS } from '../../src/common/limit-table.js';
import { LIMIT_UNITS } from '../../src/report/wording/limits.js';
import { longIgnoreFile, manyIgnoreFiles, manyWorkflows, tightenedAgents } from '../support/large-inputs.js';
import {
  EXPLODING_REGEX,
  HEAVY,
  PAST_A_LIMIT,
  PAST_A_TOTAL,
  SMALL_PAST_A_LIMIT,
  wrongValues,
} from '../support/extreme-inputs.js';
import { EXTREME_CODE } from '../support/extreme-code.js';
import {
  ciJob,
  commandHook,
  defaultAgentFile,
  deleted,
  hookFile,
  jsonAgent,
  mcpFile,
  policyFile,
  withTool,
} from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';

test('the manual states every limit', () => {
  const page = readFileSync(new URL('../../docs/limits.md', import.meta.url), 'utf8');
  for (const [limit, most] of Object.entries(LIMITS))
    expect(page).toMatch(new RegExp(`^\\| ${LIMIT_UNITS[limit]}.*\\| +${most.toLocaleString('en')} \\|$`, 'im'));
});

test.each(PAST_A_LIMIT)('%s is unknown, and the report says why', async (_, files, edits, reason) => {
  const { direction, blocked, changes } = await reviewOf(files, edits);
  expect({ direction, blocked }).toEqual({ direction: 'unknown', blocked: true });
  expect(JSON.stringify(changes)).toMatch(reason);
});

function expectBlockedBy({ blocked, changes: [first] }, [direction, capability, reason]) {
  expect({ blocked, ...first }).toMatchObject({ blocked: true, direction, capability });
  expect(`${first.summary} ${first.detail}`).toMatch(reason);
}

test.each(HEAVY)('%s is blocked, and the report says why', async (_, files, edits, cause) => {
  expectBlockedBy(await reviewOf(files, edits), cause);
});

test.each(PAST_A_TOTAL)('%s are refused as a whole', async (_, edits, reason) => {
  const { changes, blocked } = await reviewOf({}, edits());
  expect([blocked, changes.map(({ direction }) => direction)]).toEqual([true, ['unknown']]);
  expect(JSON.stringify(changes)).toMatch(reason);
});

test.each(EXTREME_CODE)('%s is blocked, and the report says why', async (_, edits, cause) => {
  expectBlockedBy(await reviewOf({}, edits()), cause);
});

test.each([
  ['a guard', hookFile(commandHook('PreToolUse', 'sh a.sh')), 'other.sh'],
  ['a CI job', ciJob('sh a.sh'), 'a.sh'],
])('where the code behind %s is past a limit, an edit to a file that it uses is unknown', async (_, starter, path) => {
  const files = { ...starter, 'a.sh': `A=x\n${'A=$A$A\n'.repeat(60)}sh other.sh\n`, 'other.sh': '' };
  expect((await reviewOf(files, { [path]: `${files[path]}kiro-cli chat go\n` })).direction).toBe('unknown');
  expect((await reviewOf(files, { 'README.md': 'Hello', 'unused.sh': 'make' })).direction).toBe('same');
});

test('an approval covers input past a total only as it was seen', async () => {
  const edits = wrongValues();
  const approvals = async () => [
    { base: await treeOf({}), head: await treeOf(edits), approval: { approver: 'octocat' } },
  ];
  expect((await reviewOf({}, edits, { approvals })).blocked).toBe(false);
  const later = await reviewOf({}, { ...edits, ...jsonAgent({ tools: ['*'] }) }, { approvals });
  expectBlockedBy(later, ['unknown', 'file', /too large.*findings/]);
});

test.each([
  ['many ignore files', manyIgnoreFiles(40)],
  ['a long ignore file', longIgnoreFile(900)],
  ['many agents', tightenedAgents(40)],
  ['one of many workflows', manyWorkflows(5)],
])('tightening %s stays inside the limits', async (_, [files, edits]) => {
  const { direction, findings } = await reviewOf(files, edits);
  expect([direction, findings.filter(({ level }) => level === 'error')]).toEqual(['narrower', []]);
});

test('a search that runs out of steps ends the same way every time', async () => {
  const [, files, edits] = EXPLODING_REGEX;
  expect(await reviewOf(files, edits)).toEqual(await reviewOf(files, edits));
});

test.each(SMALL_PAST_A_LIMIT)('%s on the base does not stop the review of another agent', async (_, files, edits) => {
  const other = (tools) => jsonAgent({ tools }, 'other');
  const base = { ...files, ...edits, ...other(['read']), ...policyFile({ version: 1 }) };
  expect((await reviewOf(base, other(['read', 'shell']))).direction).toBe('wider');
  expect((await reviewOf(base, { 'README.md': 'Hello' })).blocked).toBe(false);
});

test.each([
  ['an agent is deleted', deleted(jsonAgent({})), 'unknown'],
  ['the default agent is named', defaultAgentFile('unseen'), 'unknown'],
  ['an agent is tightened', jsonAgent({ tools: [] }), 'narrower'],
])('beside an agent file that is too large to read, %s', async (_, edits, direction) => {
  const files = { ...jsonAgent({ tools: ['read'] }), ...jsonAgent({ name: 'dev', prompt: 'x'.repeat(600_000) }, 'z') };
  expect((await reviewOf(files, edits)).direction).toBe(direction);
});

test.each(['.kiro/settings/cli.json', '.kiro/workflows/a.workflow.json', '.github/workflows/a.yml'])(
  'an unreadable %s may start an agent, so deleting one is unknown',
  async (path) => {
    const files = { ...jsonAgent({ tools: ['read'] }), [path]: ' '.repeat(600_000) };
    expect((await reviewOf(files, deleted(jsonAgent({})))).direction).toBe('unknown');
    expect((await reviewOf(files, jsonAgent({ tools: [] }))).direction).toBe('narrower');
  },
);

async function directionsWith(name) {
  const server = { [name]: { command: 'node', args: ['server.js'], env: { [name]: 'x' } } };
  const reader = jsonAgent({ tools: ['read'] });
  return [
    await reviewOf({}, mcpFile(server)),
    await reviewOf({}, jsonAgent({ tools: ['*'], allowedTools: ['*'] }, name)),
    await reviewOf(reader, jsonAgent({ tools: ['read', `@${name}/${name}`], mcpServers: server })),
    await reviewOf(reader, jsonAgent({ tools: ['read'], [name]: { allowedTools: ['*'] } })),
    await reviewOf(reader, jsonAgent({ tools: ['read'], hooks: { [name]: [{ command: 'make' }] } })),
    await reviewOf(reader, jsonAgent({ tools: ['read', name], toolsSettings: { [name]: { [name]: true } } })),
    await reviewOf(withTool('shell', {}), withTool('shell', { allowedCommands: [name] })),
  ].map(({ direction }) => direction);
}

test.each(['__proto__', 'constructor', 'toString'])('%s is a name like any other', async (name) => {
  expect(await directionsWith(name)).toEqual(await directionsWith('ordinary'));
  expect({}.allowedTools).toBeUndefined();
});
