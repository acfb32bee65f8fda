import type { Opening } from '../ci/openness.js';
import type { Handing } from '../ci/preparation.js';
import type { Fact } from '../common/facts.js';

/** What can differ about a run, other than its access. */
export type OfRuns =
  /** `command` shows that the run can start any program, if it can. */
  | { kind: 'run-exposed'; openings: Opening[]; command: string | undefined }
  /** It `isProven` if one of the handings is known to hand more. */
  | { kind: 'run-prepared'; handings: Handing[]; isProven: boolean; command: string | undefined }
  | { kind: 'run-less-exposed' | 'run-removed' }
  | { kind: 'run-sandbox'; isNeeded: boolean }
  | { kind: 'run-unresolved'; reason: Fact };
