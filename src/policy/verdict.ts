import type { Change } from '../core/compare/change.js';
import { type Threshold, THRESHOLDS } from './thresholds.js';

/** A change to the gate itself, which no threshold excuses. */
export const concernsTheGate = ({ capability }: Change): boolean => capability === 'policy' || capability === 'gate';

export function changeBlocks(change: Change, failOn: Threshold): boolean {
  const { direction, severity, approved } = change;
  if (failOn === 'never' || approved || direction === 'narrower') return false;
  if (direction === 'unknown' || concernsTheGate(change)) return true;
  return THRESHOLDS.indexOf(severity ?? 'critical') >= THRESHOLDS.indexOf(failOn);
}

export const findingBlocks = (
  finding: { level: string; introduced: boolean; approved: boolean },
  failOn: Threshold,
): boolean => failOn !== 'never' && finding.level === 'error' && finding.introduced && !finding.approved;
