// The same server, hook or rule written for several tools is one row, which names them. So is a script that they share.
import { groupBy, type NonEmpty, unique, uniqueBy } from '../common/collections.js';
import { placeless } from '../common/origin.js';
import { type Change, lineOf } from '../compare/change.js';
import { agentIdOf } from '../model/vendor-ids.js';
import type { Judged } from '../review/report.js';
import { approvedByText } from './server-advice.js';

/** Undefined for a change that is told by itself. */
function keyOf(change: Judged<Change>): string | undefined {
  const { agent, vendor, audience, what, examples, direction, severity, blocking, approved, onceMerged } = change;
  const isOfWholeTool = agent === null ? audience?.kind !== 'run' : agent === agentIdOf(vendor.id);
  const verdict = [direction, severity, blocking, approved, onceMerged, approvedByText(change)];
  if (what.kind === 'script') return placeless([verdict, what.path, what.task, what.how, what.decidesCalls]);
  if (what.kind === 'guard-switch') return placeless([verdict, what.path]);
  if (!isOfWholeTool || examples.length === 0) return undefined;
  const actions = examples.map(({ resource, after }) => `${resource} ${after}`).sort();
  return placeless([verdict, change.workspace, agent === null, audience, change.capability, what.kind, actions]);
}

function joined(group: NonEmpty<Judged<Change>>): Judged<Change> {
  const [first] = group;
  const locations = group.flatMap(({ location, otherLocations }) => [location, ...otherLocations]);
  return {
    ...first,
    tools: group.map(({ vendor }) => vendor.title),
    agents: group.flatMap(({ agents }) => agents),
    otherLocations: uniqueBy(locations, lineOf).slice(1),
  };
}

export const acrossTools = (changes: Judged<Change>[]): Judged<Change>[] =>
  [...groupBy(changes, (change) => keyOf(change) ?? change).values()].flatMap((group) =>
    group.length > 1 && unique(group.map(({ vendor }) => vendor.id)).length === group.length ? joined(group) : group,
  );
