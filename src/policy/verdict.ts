import type { Change } from '../compare/change.js';
import { isListed } from '../compare/listing.js';
import { kindsOf, thresholdOf } from './kinds.js';
import { CHANGE_KINDS, type ChangeKind, type TeamPolicy } from './team-policy.js';
import { type Threshold, THRESHOLDS } from './thresholds.js';

/** A change to the gate itself, which no threshold excuses. */
export const concernsTheGate = ({ capability }: Change): boolean => capability === 'policy' || capability === 'gate';

/** The kinds as which a change blocks. Undefined stands for having no kind. `given` is a threshold from outside the file. */
export function blockingKinds(
  change: Change,
  policy: TeamPolicy,
  given: Threshold | undefined,
): (ChangeKind | undefined)[] {
  const { direction, severity, approved } = change;
  if (approved || direction === 'narrower' || isListed(change)) return [];
  const kinds = kindsOf(change);
  if (kinds.length === 0) {
    const onlyReports = [undefined, ...CHANGE_KINDS].every((kind) => thresholdOf(policy, kind, given) === 'never');
    return onlyReports ? [] : [undefined];
  }
  const weight = THRESHOLDS.indexOf(direction === 'unknown' ? 'critical' : (severity ?? 'critical'));
  return kinds.filter((kind) => weight >= THRESHOLDS.indexOf(thresholdOf(policy, kind, given)));
}

export const findingBlocks = (
  finding: { level: string; introduced: boolean; approved: boolean },
  failOn: Threshold,
): boolean => failOn !== 'never' && finding.level === 'error' && finding.introduced && !finding.approved;
