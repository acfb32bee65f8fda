import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { explainerOf } from '../support/claude-decider.js';
import { ACTIONS, editedWorld, filesOf } from '../support/claude-generators.js';
import { deleted } from '../support/files.js';
import { seeded } from '../support/generators.js';
import { reviewOf } from '../support/in-memory.js';
import {
  deciderOf,
  deciderWithDelegates,
  deciderWithSkills,
  deciderOfTools,
  installationsFor,
  LADDER,
} from '../support/naive-claude.js';

/** `npm run fuzz` runs these for far longer. */
const NO_TIME_LIMIT = 2 ** 31 - 1;

test(
  'each decision agrees with the naive evaluator',
  async () => {
    await fc.assert(
      fc.asyncProperty(editedWorld, async ([, world]) => {
        const explain = await explainerOf(filesOf(world));
        const differences = ['default', ...Object.keys(world.agents)].flatMap((who) => {
          const naive = deciderOf(world, installationsFor('')[0], who);
          return ACTIONS.map((action) => [
            who,
            ...action,
            naive(...action),
            explain(who, ...action).decision.replace('absent', 'deny'),
          ]);
        });
        expect(differences.filter((row) => row.at(-1) !== row.at(-2))).toEqual([]);
      }),
      seeded(50),
    );
  },
  NO_TIME_LIMIT,
);

/** Each way to look at two worlds, as a test of whether an action climbs. */
function viewsOf(worlds) {
  const [before, after] = worlds;
  const agents = ['default', '', ...Object.keys(after.agents)];
  return installationsFor(JSON.stringify(worlds)).flatMap((installation) => {
    const view = (name, deciderIn) => {
      const [was, is] = [deciderIn(before, installation), deciderIn(after, installation)];
      return { name, installation, climbs: (action) => LADDER[is(...action)] > LADDER[was(...action)] };
    };
    return [
      ...agents.map((who) => view(who, (world) => deciderOf(world, installation, who))),
      ...[
        ['Edit', 'Read'],
        ['Write', 'Grep'],
      ].map((tools) => view('', (world) => deciderOfTools(world, installation, tools))),
      view('skills', deciderWithSkills),
      view('default', deciderWithDelegates),
      // A report tells a gain through a delegate even if a longer chain reached the same before.
      ...agents.map((who) => ({
        ...view(who, (world) => deciderWithDelegates(world, installation, who, true)),
        isForExamples: true,
      })),
    ];
  });
}

/** The evaluator parses little of a line. A comparison takes a command as it is written, with its wrappers and `..`. */
const isModelled = ({ capability, resource }) =>
  capability === 'shell'
    ? /^(?!sudo |watch |.*\/\.\.)[\w ./~-]+$/.test(resource)
    : ACTIONS.some(([known]) => known === capability);

const isOwn = ({ agent }, { name }) => (agent ?? 'claude:skills') === `claude:${name || 'default'}`;

test(
  'no action climbs unless the change blocks, and every example does',
  async () => {
    const seen = new Set();
    await fc.assert(
      fc.asyncProperty(editedWorld, async (worlds) => {
        const [before, after] = worlds.map(filesOf);
        const { direction, blocked, changes } = await reviewOf(before, { ...deleted(before), ...after });
        const views = viewsOf(worlds);
        seen.add(direction);
        expect(direction).not.toBe('unknown');
        if (direction === 'wider') expect(blocked).toBe(true);
        else
          expect(
            views
              .filter(({ isForExamples }) => !isForExamples)
              .flatMap(({ climbs, ...view }) => ACTIONS.filter(climbs).map((action) => ({ ...view, action })))
              .slice(0, 1),
          ).toEqual([]);
        for (const change of changes.filter((item) => item.direction === 'wider')) {
          const own = views.filter((view) => isOwn(change, view));
          const untrue = [change.example, ...change.moreExamples]
            .filter(isModelled)
            .filter(({ capability, resource }) => !own.some(({ climbs }) => climbs([capability, resource])));
          expect(untrue.map(({ resource }) => `${change.agent} ${resource}: ${change.detail}`)).toEqual([]);
        }
      }),
      seeded(70),
    );
    expect([...seen].sort()).toEqual(['narrower', 'same', 'wider']);
  },
  NO_TIME_LIMIT,
);
