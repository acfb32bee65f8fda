// One edit made in many places, with its own folder or file in each, is one row.
import { type NonEmpty, unique } from '../common/collections.js';
import { placeless } from '../common/origin.js';
import type { Change } from '../compare/change.js';
import type { Climb, Difference } from '../compare/difference.js';
import { plain } from '../model/clauses.js';
import type { Judged } from '../review/report.js';
import { code, codes } from '../wording/quote.js';
import { runTitle } from '../wording/terms.js';
import { acrossTools } from './across-tools.js';
import { foldGroups } from './fold-groups.js';
import { subjectOf } from './phrases.js';
import { approvedByText } from './server-advice.js';

function gistOfClimb({ capability, before, after, risk, throughDelegate }: Climb): unknown {
  const isOnlyUnforced = before === 'forcedAsk' && after === 'ask';
  const gain = isOnlyUnforced ? [capability] : (risk ?? [capability, before === 'absent']);
  return [gain, plain(after), throughDelegate];
}

/** What a row's sentence says of a difference. It must hold for every change of the row. */
function gistOf(what: Difference): unknown {
  switch (what.kind) {
    case 'climb':
      return gistOfClimb(what);
    case 'fall':
      return [what.capability, what.left === 'absent', what.left === 'deny'];
    case 'incomparable':
      return what.capability;
    case 'default-agent':
      return what.is;
    case 'resource':
      return what.isOutside;
    case 'started':
      return [what.remote, what.launches.length];
    case 'launch-changed':
      return what.remote;
    case 'pinned':
      return [what.package, what.version];
    case 'pin-moved':
      return [what.package, what.from, what.version];
    case 'firing':
    case 'guard-switch':
      return what.how;
    case 'script':
      return [what.how, what.launch?.guard];
    case 'guard-lost':
      return what.isOwnGuard;
    case 'doubt':
      return what.path;
    case 'falls-back':
    case 'task-unjudged':
    case 'resource-incomparable':
    case 'matcher-incomparable':
    case 'cut-short':
    case 'run-unresolved':
    case 'gate-changed':
    case 'gate-namesake':
      return undefined;
    default:
      // A kind that is not listed folds only with its equals.
      return what;
  }
}

/** Runs fold with one another, but one that anyone can start never hides behind one that they cannot. */
function gistOfAudience({ what, audience, run }: Change): unknown {
  if (what.kind === 'script') return undefined;
  return run && audience?.kind === 'run' && what.kind === 'climb' ? ['run', run.openEvents.length > 0] : audience;
}

function kindOf(change: Judged<Change>): string {
  const { what, agent, audience, direction, severity, blocking, baseline, engines, capability, onceMerged } = change;
  const verdict = [direction, severity, blocking, onceMerged, approvedByText(change)];
  const subject = [agent === null, gistOfAudience(change), baseline?.kind, engines, change.tools];
  const list = 'culprit' in what ? what.culprit?.source.key : undefined;
  // The sentence about hidden files follows from the verdict alone.
  const gist = audience?.kind === 'hidden-files' ? undefined : [what.kind, gistOf(what)];
  return placeless([verdict, subject, capability, list, gist]);
}

export const foldAlike = (changes: Judged<Change>[]): NonEmpty<Judged<Change>>[] =>
  foldGroups(acrossTools(changes), { kindOf, apart: (group) => group.map((change) => [change]) });

/** The first change of a group, told of all its agents. */
export const standingFor = (group: NonEmpty<Judged<Change>>): Judged<Change> => ({
  ...group[0],
  agents: unique(group.flatMap(({ agents }) => agents)),
  workspace: group.every(({ workspace }) => workspace === group[0].workspace) ? group[0].workspace : '',
});

const MOST_ACTIONS = 3;

/** What tells one change of a group from the others. */
export function instanceText(change: Change): string {
  const { what, examples, location, audience } = change;
  if (audience?.kind === 'run' && what.kind === 'climb') return runTitle(audience.place);
  const subject = subjectOf(change) || code(`${location.path}:${location.line}`);
  if (examples.length === 0) return subject;
  const edit = 'culprit' in what ? what.culprit?.source.pattern : undefined;
  if (edit !== undefined && examples.length === 1) return `${subject}: ${code(edit)}`;
  const actions = examples.slice(0, MOST_ACTIONS).map(({ resource }) => resource);
  const rest = examples.length > MOST_ACTIONS ? ` and ${examples.length - MOST_ACTIONS} more` : '';
  return `${subject}: ${codes(actions)}${rest}`;
}
