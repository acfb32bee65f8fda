import type { Flaw } from '../common/facts.js';
import type { Engine } from '../model/agent.js';
import type { ConfigFile, Stray } from '../model/config-file.js';
import type { Launch } from '../model/launch.js';
import type { VendorName, Workspace } from '../model/model.js';
import type { Store } from '../patterns/store.js';
import type { TrustReader } from '../reach/loose/starts.js';
import type { PlacedStart, Starter } from '../reach/starter.js';
import type { Tree } from '../tree/tree.js';
import type { Layout } from './layout.js';

/** One workspace's files, parsed. */
export interface Parsed<Kind extends string = string> {
  store: Store;
  tree: Tree;
  root: string;
  /** The names of the engines that are judged. */
  engines: readonly string[];
  files: ConfigFile<Kind>[];
  /** The names of all its configuration files, also of the agents that a review leaves out. */
  names: readonly string[];
  strays: Stray[];
}

type Stated =
  | 'agentFiles'
  | 'rosters'
  | 'defaultAgent'
  | 'ruleSets'
  | 'ignoreSets'
  | 'hidden'
  | 'switches'
  | 'hooks'
  | 'servers'
  | 'serverTools'
  | 'risks'
  | 'unanalysed'
  | 'doubts';

/** What a workspace's files state. */
export interface Lowered extends Pick<Workspace, Stated> {
  /** Why a file does not load, if that is a cause for doubt. */
  failureOf: (file: ConfigFile) => Flaw | undefined;
  /** The paths of the prompts that its agents name. */
  prompts: string[];
  /** The variables that every hook and server is given. */
  environment?: Launch['environment'];
  /** The starts of agents that its own files declare. */
  starts: PlacedStart[];
}

/** The code that gives a vendor's files their meaning. It reads nothing itself. */
export interface VendorModel {
  /** The newest comes last. */
  engines: readonly Engine[];
  /** The paths of further files whose text `lower` needs. */
  reads(parsed: Parsed): string[];
  lower(parsed: Parsed): Lowered;
  /** Loaded only where there is a command or a CI job to look at. */
  starter(): Promise<Starter>;
}

export interface EngineRelease {
  name: string;
  /** The vendor's releases whose behaviour the model follows. */
  modelledOn: string;
}

/** All that it takes to read a vendor's files. */
export interface ReadableVendor extends VendorName {
  engines: readonly EngineRelease[];
  layout: Layout;
  model(): Promise<VendorModel>;
  /** Loaded only for a file that the layout's `mention` matches. */
  trust(): Promise<TrustReader>;
}

/** What is looked at. */
export interface Sight {
  /** The vendor whose root workspace comes first in every model. It is empty if that vendor is not judged. */
  main: ReadableVendor;
  /** Those that are judged, and those whose changed files are only named. */
  vendors: readonly ReadableVendor[];
  unjudged: readonly ReadableVendor[];
  /** The names of a vendor's engines that are judged. */
  enginesOf: (vendor: ReadableVendor) => string[];
  isIgnored: (path: string) => boolean;
}
