import { expect, test } from '@jest/globals';
import { allow, ask, ciJob, defaultAgentFile, deleted, inFolder, jsonAgent, policyFile } from '../support/files.js';
import { factsOf } from '../support/in-memory.js';

const reader = (id, more) => jsonAgent({ tools: ['read'], ...more }, id);
const writer = (id) => jsonAgent({ tools: ['read', 'write'] }, id);
const guarded = (id, as) =>
  reader(id, { hooks: { preToolUse: [{ matcher: '*', command: `agent-fence guard --agent ${as}` }] } });

const READS = [allow('fs_read')];
const role = (agents, ceiling = READS) => ({ agents, ceiling });
const testOf = (agent) => ({ agent, deny: { shell: ['ls', 'git push'] } });
const waiver = (more) => ({ rule: 'role-mismatch', reason: 'Known', expires: '2099-01-01', ...more });
const allAbout = (id) => ({
  requireRole: true,
  roles: { [id]: role([id]), all: role(['other'], [ask('fs_write'), ...READS]) },
  tests: [testOf(id)],
  waivers: [waiver({ agent: id }), waiver({ path: `.kiro/agents/${id}.json` })],
  guard: { deny: [{ agents: [id], capability: 'shell' }] },
});
const onlyOther = { requireRole: true, roles: { all: allAbout('a').roles.all }, guard: {} };
const inRole = (...agents) => ({ roles: { r: role(agents) } });
const starting = (id) => ({
  roles: { lead: role(['other'], [ask('fs_write'), allow('subagent', [id]), ...READS]) },
  tests: [{ agent: 'other', deny: { subagent: [id] } }],
});

const GONE = deleted(reader('a'));
const RENAMED = { ...GONE, ...reader('b') };

async function outcomeOf(before, after, edits, files) {
  const base = { ...reader('a'), ...writer('other'), ...files, ...policyFile(before) };
  const { changes, findings } = await factsOf(base, { ...edits, ...policyFile(after) });
  return [
    ...new Set([
      ...changes.flatMap(({ what }) => what.weakening?.kind ?? []),
      ...findings.filter(({ blocking }) => blocking).map(({ rule }) => rule),
    ]),
  ];
}

test.each([
  ['a rename', allAbout('a'), allAbout('b'), RENAMED],
  ['a deletion', allAbout('a'), onlyOther, GONE],
  ['a deletion from a shared role', inRole('a', 'c'), inRole('c'), GONE, reader('c')],
  ['a rename within a pattern', inRole('a*'), inRole('a*'), { ...GONE, ...reader('ab') }],
  ['a rename that other agents are tested on', starting('a'), starting('b'), RENAMED],
  [
    'a move to another workspace',
    { waivers: [waiver({ path: '.kiro/agents/a.json' })] },
    { waivers: [waiver({ path: 'api/.kiro/agents/a.json' })] },
    { ...GONE, ...inFolder('api', reader('a')) },
  ],
  [
    'two renames of agents with the same access',
    { tests: [testOf('a')] },
    { tests: [testOf('z')] },
    { ...GONE, ...deleted(reader('c')), ...reader('z', { description: 'A' }), ...reader('y', { description: 'C' }) },
    { ...reader('a', { description: 'A' }), ...reader('c', { description: 'C' }) },
  ],
  ['a rename with its guard', inRole('a'), inRole('b'), { ...GONE, ...guarded('b', 'b') }, guarded('a', 'a')],
])('%s weakens nothing', async (_, ...change) => {
  expect(await outcomeOf(...change)).toEqual([]);
});

test.each([
  ['a rename out of a role', ['drops-role'], inRole('a'), {}, RENAMED],
  ['a rename that the policy misses', ['misses-rename'], inRole('a'), inRole('a'), RENAMED],
  ['a rename out of a pattern', ['misses-rename'], inRole('a*'), inRole('a*'), RENAMED],
  [
    'a rename into a laxer role',
    ['raises-ceiling'],
    inRole('a'),
    { roles: { r: role(['b'], [allow('all')]) } },
    RENAMED,
  ],
  ['a rename past the ceiling', ['role-ceiling'], inRole('a'), inRole('b'), { ...GONE, ...writer('b') }],
  ['a rename without its tests', ['drops-test'], { tests: [testOf('a')] }, {}, RENAMED],
  ['a rename without its guard settings', ['denies-less'], allAbout('a'), { ...allAbout('b'), guard: {} }, RENAMED],
  [
    'a rename that doubles a waiver',
    ['adds-waiver'],
    { waivers: [waiver({ agent: 'a' })] },
    { waivers: [waiver({ agent: 'a' }), waiver({ agent: 'b' })] },
    RENAMED,
  ],
  [
    'a rename whose guard keeps the old id',
    ['shrinks-role'],
    inRole('a'),
    inRole('b'),
    { ...GONE, ...guarded('b', 'a') },
    guarded('a', 'a'),
  ],
  ['a copy', ['shrinks-role'], inRole('a'), inRole('b'), reader('b')],
  ['a deletion with a shared role', ['drops-role'], inRole('a', 'c'), {}, GONE, reader('c')],
  ['a deletion with a pattern', ['drops-role'], inRole('a*'), {}, GONE],
  ['a deletion beside new agents', ['drops-role'], inRole('a'), {}, { ...GONE, ...writer('b'), ...writer('c') }],
  ['a deletion of the default agent', ['drops-role'], inRole('a'), {}, GONE, defaultAgentFile('a')],
  [
    'a deletion of an agent that a job starts',
    ['drops-role'],
    inRole('a'),
    {},
    GONE,
    ciJob('kiro-cli chat --no-interactive --agent a hi'),
  ],
  ["a deletion with another agent's tests", ['drops-test'], { tests: [testOf('a'), testOf('other')] }, {}, GONE],
  ['a deletion that leaves its tests', ['boundary-test'], { tests: [testOf('a')] }, { tests: [testOf('a')] }, GONE],
  ['a file that no longer loads', ['drops-role'], inRole('a'), {}, { '.kiro/agents/a.json': '{' }],
])('%s is held up by %j', async (_, reasons, ...change) => {
  expect(await outcomeOf(...change)).toEqual(expect.arrayContaining(reasons));
});
