import type { Change } from '../compare/change.js';
import type { Difference } from '../compare/difference.js';
import type { ChangeKind, TeamPolicy } from './team-policy.js';
import { strictest, type Threshold } from './thresholds.js';

function kindsOfDifference(what: Difference): ChangeKind[] {
  switch (what.kind) {
    case 'climb':
    case 'fall':
    case 'incomparable':
    case 'agent-removed':
    case 'agent-unread':
    case 'resource':
    case 'resource-incomparable':
      return ['grant'];
    case 'falls-back':
    case 'default-agent': {
      // Only the worst gain of each topic is kept, so a new hook may stand for a lost guard too.
      const bringsCommands = what.gains.some((gain) => kindsOfDifference(gain)[0] !== 'grant');
      return bringsCommands ? ['grant', 'protection', 'command'] : ['grant'];
    }
    case 'started':
    case 'stopped':
    case 'cut-short':
    case 'tightened':
      return ['command'];
    case 'runner-settings':
      return what.decidesCalls ? ['protection', 'command'] : ['command'];
    case 'launch-changed':
    case 'pinned':
    case 'pin-moved':
      return what.launch.guard ? ['protection', 'command'] : ['command'];
    case 'firing':
      return ['more', 'less', 'confirmed', 'unconfirmed'].includes(what.how) ? ['command'] : ['protection'];
    case 'matcher-incomparable':
      return what.guard ? ['protection'] : ['command'];
    case 'guarded':
    case 'guard-lost':
    case 'guard-switch':
    case 'run-sandbox':
      return ['protection'];
    case 'script':
      return what.decidesCalls ? ['protection'] : ['script'];
    case 'switch':
      return what.isProtection ? ['protection'] : ['grant'];
    case 'run-exposed':
    case 'run-less-exposed':
    case 'run-removed':
    case 'run-unresolved':
      return ['run'];
    default:
      return [];
  }
}

/** The main kind first. A change must pass as each of them, and one that has none always needs approval. */
export function kindsOf({ what, audience }: Pick<Change, 'what' | 'audience'>): ChangeKind[] {
  if (audience?.kind === 'hidden-files') return ['protection'];
  const kinds = kindsOfDifference(what);
  return audience?.kind === 'run' ? ['run', ...kinds.filter((kind) => kind === 'protection')] : kinds;
}

/** `given` is a threshold from outside the file, which holds where it is stricter. */
export const thresholdOf = (
  policy: TeamPolicy,
  kind: ChangeKind | undefined,
  given: Threshold | undefined,
): Threshold => strictest((kind && policy.kinds[kind]?.failOn) ?? policy.failOn, given);

/** Undefined means anyone with write access. */
export const approversOf = (policy: TeamPolicy, kind: ChangeKind | undefined): readonly string[] | undefined =>
  (kind && policy.kinds[kind]?.approvers) ?? policy.approvers;
