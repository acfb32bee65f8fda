// Holds the comparison of servers, hooks, delegates and runs against the plain model, and against `explain`.
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { RANK } from '../../src/model/clauses.js';
import { explain } from '../../src/review/explain.js';
import { deleted } from '../support/files.js';
import { seeded } from '../support/generators.js';
import { reviewOf, workspaceOf } from '../support/in-memory.js';
import { COMMANDS, factsOf, hasServer, IDS, SERVER_TOOLS } from '../support/naive-workspace.js';
import { editedWorld, filesOfWorld } from '../support/world-generators.js';

const ACTIONS = [
  ...COMMANDS.map((text) => ['shell', text]),
  ...SERVER_TOOLS.map((tool) => ['mcp', tool]),
  ...IDS.map((id) => ['subagent', id]),
];

/** `explain` takes any server to exist, so the tools of one that is not there are left out. */
async function climbsByExplain(worlds, ids) {
  const workspaces = await Promise.all(worlds.map((world) => workspaceOf(filesOfWorld(world))));
  const climbs = [];
  for (const [id, capability, resource] of ids.flatMap((each) => ACTIONS.map((action) => [each, ...action]))) {
    const [before, after] = await Promise.all(
      workspaces.map((workspace) => explain(workspace, id, capability, resource)),
    );
    for (const [index, { engine, decision }] of after.entries()) {
      const isThere = capability !== 'mcp' || hasServer(worlds[1], id, engine, resource);
      if (isThere && RANK[decision] > RANK[before[index].decision])
        climbs.push(`${id} ${engine} ${capability} ${resource}`);
    }
  }
  return climbs;
}

test('no action climbs, nothing starts and no guard goes unless the review blocks', async () => {
  const [directions, kinds] = [new Set(), new Set()];
  await fc.assert(
    fc.asyncProperty(editedWorld, async (worlds) => {
      const [base, head] = worlds.map(filesOfWorld);
      const { direction } = await reviewOf(base, { ...deleted(base), ...head });
      const ids = IDS.filter((id) => worlds.every((world) => world[id]));
      const [before, after] = worlds.map((world) => factsOf(world, ids));
      const raised = [...after].filter(([fact, rank]) => rank > (before.get(fact) ?? 0)).map(([fact]) => fact);
      directions.add(direction);
      for (const fact of raised) kinds.add(fact.split(/[ ,]/)[0]);
      if (direction === 'same' || direction === 'narrower')
        expect([...raised, ...(await climbsByExplain(worlds, ids))]).toEqual([]);
    }),
    seeded(270),
  );
  expect([...directions]).toEqual(expect.arrayContaining(['narrower', 'same', 'wider']));
  expect([...kinds].sort()).toEqual(['access', 'delegate', 'guard', 'hook', 'run', 'server', 'workflow']);
}, 0x7fffffff);
