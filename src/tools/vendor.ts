import type { Fact } from '../common/facts.js';
import type { Vendor } from '../review/vendor.js';
import type { RecordReader, Runtime } from './guard/runtime.js';
import type { LiveEngine } from './live/live.js';
import type { VendorEdits } from './repair/vendor-edits.js';

/** A file that `init` writes. */
export interface StarterFile {
  path: string;
  template: string;
  /** What it changes for everyone who works in the repository. */
  effect?: Fact;
}

/** A vendor whose files the tools can write, and whose agents they can watch as they run. */
export interface VendorWithTools extends Vendor {
  starterFiles: readonly StarterFile[];
  /** From a workspace: the file that holds the guard's hook. */
  guardHookPath: string;
  /** The agent that runs when no other is chosen. It has no file. */
  defaultAgentId: string;
  edits(): Promise<VendorEdits>;
  guard(): Promise<Runtime>;
  /** The files of a small change that shows what a review does. */
  demo(): Promise<Record<'base' | 'head', Record<string, string>>>;
  live(): Promise<LiveEngine>;
  records(): Promise<RecordReader>;
}
