import type { Engine } from '../model/engine.js';
import type { Repository } from '../model/model.js';
import type { Fact } from '../common/facts.js';
import type { Store } from '../patterns/store.js';
import type { Tree } from '../tree/tree.js';
import type { Lint } from '../rules/lint.js';
import type { LiveEngine } from '../tools/live/live.js';
import type { RecordReader } from '../tools/guard/runtime.js';
import type { VendorEdits } from '../tools/repair/vendor-edits.js';

export interface ModelReader {
  /** One model for each tree. A file that they share is one object in them. */
  read(trees: readonly Tree[], wantsProse: (path: string) => boolean): Promise<Repository[]>;
}

/** A file that `init` writes. */
export interface StarterFile {
  path: string;
  template: string;
  /** What it changes for everyone who works in the repository. */
  effect?: Fact;
}

/** A maker of agents: all that a review needs to know of its files and engines. */
export interface Vendor {
  /** The newest comes last. */
  engines: readonly Engine[];
  reader(store: Store, engines: readonly Engine[], isIgnored: (path: string) => boolean): ModelReader;
  /** Those about its own files and syntax. */
  lints(): Promise<readonly Lint[]>;
  starterFiles: readonly StarterFile[];
  /** From a workspace: the file that holds the guard's hook. */
  guardHookPath: string;
  edits(): Promise<VendorEdits>;
  live(): Promise<LiveEngine>;
  records(): Promise<RecordReader>;
}
