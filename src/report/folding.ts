// One edit made in many places, with its own folder or file in each, is one row.
import { groupBy, type NonEmpty, unique } from '../common/collections.js';
import type { Change } from '../compare/change.js';
import type { Judged } from '../review/report.js';
import { subjectOf } from './phrases.js';
import { code, codes } from './quote.js';
import { summaryOf } from './wording/summaries.js';

/** So few read better as rows of their own. */
const MOST_UNFOLDED = 3;

function likenessOf(change: Judged<Change>): string {
  const { what, agent, direction, severity, blocking, baseline, engines, capability, onceMerged } = change;
  const gist =
    what.kind === 'script'
      ? [what.how, what.launch?.guard]
      : [summaryOf(change), 'culprit' in what && what.culprit?.source.key];
  return JSON.stringify([
    agent === null,
    direction,
    severity,
    blocking,
    onceMerged,
    baseline?.kind,
    engines,
    capability,
    gist,
  ]);
}

/** Each group is one row, in the place of its first change. */
export function foldAlike(changes: Judged<Change>[]): NonEmpty<Judged<Change>>[] {
  const groups = [...groupBy(changes, likenessOf).values()].flatMap((group) =>
    group.length > MOST_UNFOLDED ? [group] : group.map((change): NonEmpty<Judged<Change>> => [change]),
  );
  const places = new Map(changes.map((change, place) => [change, place]));
  return groups.sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}

/** The first change of a group, told of all its agents. */
export const standingFor = (group: NonEmpty<Judged<Change>>): Judged<Change> => ({
  ...group[0],
  agents: unique(group.flatMap(({ agents }) => agents)),
  workspace: group.every(({ workspace }) => workspace === group[0].workspace) ? group[0].workspace : '',
});

/** What tells one change of a group from the others. */
export function instanceText(change: Change): string {
  const { what, examples, location } = change;
  const edit = 'culprit' in what ? what.culprit?.source.pattern : undefined;
  const actions = examples.slice(0, 3).map(({ resource }) => resource);
  const shown = edit !== undefined && examples.length === 1 ? code(edit) : codes(actions);
  return (
    [subjectOf(change) || code(`${location.path}:${location.line}`), shown].filter(Boolean).join(': ') +
    (examples.length > 3 ? ` and ${examples.length - 3} more` : '')
  );
}
