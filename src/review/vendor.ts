import type { Engine } from '../core/access/engine.js';
import type { Repository } from '../core/access/model.js';
import type { Fact } from '../core/common/facts.js';
import type { Store } from '../core/patterns/store.js';
import type { Tree } from '../core/tree/tree.js';
import type { RuleReader } from '../policy/ceilings.js';
import type { Lint } from '../rules/lint.js';
import type { LiveEngine } from './live.js';
import type { RecordReader } from './runtime.js';
import type { VendorEdits } from './vendor-edits.js';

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
export interface Vendor extends Pick<RuleReader, 'coveredByRule'> {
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
