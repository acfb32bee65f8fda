import type { Change } from '../compare/change.js';
import { type Threshold, THRESHOLDS } from './team-policy.js';

/** Where several places set a threshold, the strictest holds. With none, any widening blocks. */
export function strictest(...thresholds: (Threshold | undefined)[]): Threshold {
  return THRESHOLDS.find((threshold) => thresholds.includes(threshold)) ?? 'low';
}

/** Changes to the judge itself, which no threshold excuses. */
const SELF_GUARDED = ['policy', 'gate'];

export function changeBlocks({ direction, severity, capability }: Change, failOn: Threshold): boolean {
  if (failOn === 'never' || direction === 'narrower') return false;
  if (direction === 'unknown' || SELF_GUARDED.includes(capability)) return true;
  return THRESHOLDS.indexOf(severity ?? 'critical') >= THRESHOLDS.indexOf(failOn);
}

export const findingBlocks = (finding: { level: string; introduced: boolean }, failOn: Threshold): boolean =>
  failOn !== 'never' && finding.level === 'error' && finding.introduced;
