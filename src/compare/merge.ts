import { groupBy, type NonEmpty, unique, uniqueBy } from '../common/collections.js';
import { placeless } from '../common/origin.js';
import { byImportance, type Change, type Draft, isReplacement, lineOf, spotOf } from './change.js';
import type { Difference } from './difference.js';

/** One cause in one subject, under whichever engines it holds. */
function rowOf(workspace: string, drafts: NonEmpty<Draft>): Change {
  const [worst = drafts[0], ...others] = drafts.toSorted(byImportance);
  const ordered = [worst, ...others];
  const examples = uniqueBy(
    ordered.flatMap((draft) => draft.examples ?? []),
    ({ capability, location, resource }) =>
      isReplacement(worst.what) ? `${capability} ${resource}` : `${capability} ${spotOf(location)}`,
  );
  return {
    workspace,
    agent: worst.agent ?? null,
    agents: worst.agent === undefined ? [] : [worst.agent],
    engines: unique(drafts.flatMap((draft) => draft.engine ?? [])).sort(),
    capability: worst.capability,
    direction: worst.direction,
    severity: worst.severity ?? null,
    audience: worst.audience,
    run: worst.run,
    what: worst.what,
    baseline: worst.baseline,
    examples,
    location: worst.location,
    otherLocations: [],
    reachedBy: [],
    approved: false,
    onceMerged: false,
  };
}

export function mergeByCause(workspace: string, drafts: Draft[]): Change[] {
  const keyOf = ({ agent, direction, cause, audience, what }: Draft) =>
    placeless([agent, direction, cause ?? [audience, what]]);
  return [...groupBy(drafts, keyOf).values()].map((group) => rowOf(workspace, group));
}

/** One edit can be written in either format, and gain the same. */
const gistOf = (what: Difference) => ('gains' in what ? { ...what, gains: what.gains.map(({ kind }) => kind) } : what);

/** One edit made to many agents, or seen from many workspaces, is one row. */
export function mergeAlike(changes: Change[]): Change[] {
  const keyOf = ({ agent, direction, severity, audience, what, baseline, run, examples, location }: Change) =>
    placeless([
      direction,
      severity,
      audience,
      gistOf(what),
      baseline,
      run,
      agent === null ? lineOf(location) : examples.map(({ resource }) => resource),
    ]);
  return [...groupBy(changes, keyOf).values()].map((group) => {
    const [first, ...others] = group;
    if (others.length === 0) return first;
    const nameOf = (change: Change, id: string) =>
      change.workspace === first.workspace ? id : `${id} (${change.workspace})`;
    const agents = unique(group.flatMap((change) => change.agents.map((id) => nameOf(change, id))));
    return {
      ...first,
      agents,
      engines: unique(group.flatMap((change) => change.engines)).sort(),
      otherLocations: uniqueBy(
        group.map((change) => change.location),
        lineOf,
      ).slice(1),
      reachedBy: unique(group.flatMap((change) => change.reachedBy)).filter((id) => !agents.includes(id)),
    };
  });
}
