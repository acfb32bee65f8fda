import type { ReadableVendor } from '../load/vendor.js';
import type { Rule } from '../rules/rule.js';

/** A maker of agents. Each part past its tables is loaded on first use. */
export interface Vendor extends ReadableVendor {
  /** Those about its own files and syntax. */
  lints(): Promise<readonly Rule[]>;
}
