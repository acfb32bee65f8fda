import type { Fact } from '../common/facts.js';
import type { Origin } from '../common/origin.js';

/** One way in which a newer policy asks less than an older. */
export interface Weakening {
  fact: Fact;
  /** The line in the newer policy, or failing that in the older. */
  now?: Origin | undefined;
  then?: Origin | undefined;
  /** What an approval must match, beside the fact. */
  content?: unknown;
}
