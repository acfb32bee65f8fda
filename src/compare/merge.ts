import { groupBy, type NonEmpty, unique, uniqueBy } from '../common/collections.js';
import { placeless } from '../common/origin.js';
import type { Workspace } from '../model/model.js';
import { byImportance, type Change, type Draft, isReplacement, lineOf, spotOf } from './change.js';

/** The worst draft speaks for the row. The others add their engines and examples. */
function rowOf({ vendor, root }: Home, drafts: NonEmpty<Draft>): Change {
  const [worst = drafts[0], ...others] = drafts.toSorted(byImportance);
  const ordered = [worst, ...others];
  const examples = uniqueBy(
    ordered.flatMap((draft) => draft.examples ?? []),
    ({ capability, location, resource }) =>
      isReplacement(worst.what) ? `${capability} ${resource}` : `${capability} ${spotOf(location)}`,
  );
  return {
    vendor,
    workspace: root,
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
    listings: worst.listings,
    approved: false,
    onceMerged: false,
  };
}

type Home = Pick<Workspace, 'vendor' | 'root'>;

/** One cause in one agent is one row, under whichever engines it holds. */
export function mergeByCause(workspace: Home, drafts: Draft[]): Change[] {
  const keyOf = ({ agent, direction, cause, audience, what, listings }: Draft) =>
    JSON.stringify([agent, direction, cause ?? placeless([audience, what, listings])]);
  return [...groupBy(drafts, keyOf).values()].map((group) => rowOf(workspace, group));
}

/** Quick to make, and enough to tell most changes apart. */
function outlineOf({ vendor, agent, direction, severity, what, examples, location }: Change): string {
  const target = agent === null ? lineOf(location) : examples.map(({ resource }) => resource);
  return JSON.stringify([vendor.id, direction, severity, what.kind, target]);
}

function detailsOf({ audience, what, baseline, run, listings }: Change): string {
  // An edit gains the same whichever engine's format it is written in, so only the kinds of its gains count.
  const gist = 'gains' in what ? { ...what, gains: what.gains.map(({ kind }) => kind) } : what;
  return placeless([audience, gist, baseline, run, listings]);
}

function joined(changes: NonEmpty<Change>): Change {
  const [first] = changes;
  if (changes.length === 1) return first;
  const nameOf = ({ workspace }: Change, id: string) => (workspace === first.workspace ? id : `${id} (${workspace})`);
  const agents = new Set(changes.flatMap((change) => change.agents.map((id) => nameOf(change, id))));
  const locations = changes.map(({ location }) => location);
  return {
    ...first,
    agents: [...agents],
    engines: unique(changes.flatMap(({ engines }) => engines)).sort(),
    otherLocations: uniqueBy(locations, lineOf).slice(1),
    reachedBy: unique(changes.flatMap(({ reachedBy }) => reachedBy)).filter((id) => !agents.has(id)),
  };
}

/** One edit made to many agents, or seen from many workspaces, is one row. */
export function mergeAlike(changes: Change[]): Change[] {
  const keys = new Map<Change, string>();
  for (const [outline, group] of groupBy(changes, outlineOf))
    for (const change of group) keys.set(change, group.length > 1 ? outline + detailsOf(change) : outline);
  return [...groupBy(changes, (change) => keys.get(change)).values()].map(joined);
}
