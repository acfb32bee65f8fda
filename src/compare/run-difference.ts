import type { Opening } from '../ci/openness.js';
import type { Fact } from '../common/facts.js';

/** What can differ about a run, other than its access. */
export type OfRuns =
  /** `command` shows that the run can start any program, if it can. */
  | { kind: 'run-exposed'; openings: Opening[]; command: string | undefined }
  | { kind: 'run-less-exposed' | 'run-removed' }
  | { kind: 'run-sandbox'; isNeeded: boolean }
  | { kind: 'run-unresolved'; reason: Fact };
