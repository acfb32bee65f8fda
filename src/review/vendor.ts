import type { Fact } from '../common/facts.js';
import type { ReadableVendor } from '../load/vendor.js';
import type { Rule } from '../rules/rule.js';
import type { RecordReader, Runtime } from '../tools/guard/runtime.js';
import type { LiveEngine } from '../tools/live/live.js';
import type { VendorEdits } from '../tools/repair/vendor-edits.js';

/** A file that `init` writes. */
export interface StarterFile {
  path: string;
  template: string;
  /** What it changes for everyone who works in the repository. */
  effect?: Fact;
}

/** A maker of agents. Each part past its tables is loaded on first use. */
export interface Vendor extends ReadableVendor {
  /** Those about its own files and syntax. */
  lints(): Promise<readonly Rule[]>;
  starterFiles: readonly StarterFile[];
  /** From a workspace: the file that holds the guard's hook. */
  guardHookPath: string;
  edits(): Promise<VendorEdits>;
  guard(): Promise<Runtime>;
  /** The files of a small change that shows what a review does. */
  demo(): Promise<Record<'base' | 'head', Record<string, string>>>;
  live(): Promise<LiveEngine>;
  records(): Promise<RecordReader>;
}
