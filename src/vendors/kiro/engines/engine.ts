import type { Access, Agent, Engine } from '../../../model/agent.js';
import type { Problem } from '../../../model/config-file.js';
import type { Store } from '../../../patterns/store.js';
import type { Document, Node } from '../../../syntax/node.js';
import type { KiroFile } from '../files/formats.js';
import type { EngineName } from './names.js';

/** A file in the place of an agent, as each engine is shown it. */
export interface Candidate {
  store: Store;
  file: KiroFile;
  document: Document;
  id: string;
  /** Whether V3 takes its V2 lists as rules. */
  upgraded: boolean;
  /** What V2's schema says of a JSON file's data. An upgrade depends on it too. */
  dataProblems: Problem[];
  /** Whether the prompt file that it names, if any, is there. */
  hasPrompt: boolean;
}

export interface Loading {
  problems: Problem[];
  /** Asked only if no problem is fatal. */
  build: (root: Node) => Pick<Agent, 'access' | 'readings' | 'servers' | 'seesSharedServers'>;
}

export interface KiroEngine extends Engine {
  name: EngineName;
  /** Undefined if it never looks at this path. */
  load(candidate: Candidate): Loading | undefined;
  /** Of two files with one id, whether it keeps the first. */
  prefers(path: string, rival: string): boolean;
  /** The access of the agent that anyone can already use, given its fields. */
  defaultAccess(store: Store, fields: Node): Access;
}
