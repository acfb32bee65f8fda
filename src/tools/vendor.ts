import type { Fact } from '../common/facts.js';
import type { Vendor } from '../review/vendor.js';
import type { RecordReader, Runtime } from './guard/runtime.js';
import type { LiveEngine } from './live/live.js';
import type { GuardEdits, VendorEdits } from './repair/vendor-edits.js';

/** A file that `init` writes. */
export interface StarterFile {
  path: string;
  template: string;
  /** What it changes for everyone who works in the repository. */
  effect?: Fact;
}

/** A vendor whose agents the guard can hold, and whose grants `tighten` can narrow. */
export interface GuardedVendor extends Vendor {
  /** From a workspace: the file that holds the guard's hook. */
  guardHookPath: string;
  /** The agent that runs when no other is chosen. */
  defaultAgentId: string;
  edits(): Promise<GuardEdits>;
  guard(): Promise<Runtime>;
  /** Its own records of sessions, which add to the guard's log. */
  records?(): Promise<RecordReader>;
}

/** A vendor whose agents the tools can also write and run. */
export interface VendorWithTools extends GuardedVendor {
  starterFiles: readonly StarterFile[];
  edits(): Promise<VendorEdits>;
  /** The files of a small change that shows what a review does. */
  demo(): Promise<Record<'base' | 'head', Record<string, string>>>;
  live(): Promise<LiveEngine>;
}
