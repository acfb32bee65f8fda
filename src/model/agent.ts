import type { Fact, Flaw } from '../common/facts.js';
import { placeless, type Written } from '../common/origin.js';
import type { Origin } from '../common/position.js';
import type { Language } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import type { Document } from '../syntax/node.js';
import type { Capability } from './capabilities.js';
import type { Clause, Clauses } from './clauses.js';
import type { AgentOutline, Decided } from './engine.js';
import type { Hook, Server } from './launch.js';

export type Access = (capability: Capability) => Clauses;

/** Another way that a file may be meant or run. A change must be harmless under each one. */
export interface Reading {
  /** Says when this reading holds, and so names it. */
  note: Fact;
  access: Access;
  /** Whether it is compared only with the same reading of the other version, and never with that version as it loads. */
  needsBoth?: boolean;
  /** Whether what is lost under it is reported too, since some grants show nowhere else. */
  showsLosses?: boolean;
}

/** An agent's version of another's reading. */
export const sameReading = ({ readings }: Agent, { note }: Reading): Reading | undefined =>
  readings.find((reading) => placeless(reading.note) === placeless(note));

/** Files that an agent loads at its start. */
export interface Resource {
  origin: Written;
  /** As written, from the workspace. */
  glob: string;
  paths: () => Language;
}

export interface Agent {
  id: string;
  /** What another agent starts it by, if that is not its id. Empty if none can. */
  name?: string;
  engine: Engine;
  /** Where the engine finds it. Empty for a built-in agent. */
  path: string;
  origin: Origin;
  description: string;
  access: Access;
  /**
   * A number for all that its file says of a capability. Where two agents of one engine agree on it, so do their clauses,
   * but for the rules that the engine has them share.
   */
  statedAbout: (capability: Capability) => number;
  /** The capabilities for which its file may allow something. */
  mayAllow: () => readonly Capability[];
  readings: Reading[];
  hooks: Hook[];
  servers: Server[];
  /** Whether it also meets the servers of the workspace. */
  seesSharedServers: boolean;
  resources: Resource[];
  /** Whether it is a page that only a title and the like in its front matter make an agent, as may happen to a README. */
  isDocument?: boolean;
}

export const nameOfAgent = ({ id, name = id }: Agent): string => name;

/** The agents that one engine sees in a workspace. */
export interface Roster {
  engine: Engine;
  agents: ReadonlyMap<string, Agent>;
  /** The vendor's own agents beside its default one. A file with the same id takes the place of one. */
  builtIn: ReadonlyMap<string, Agent>;
  /** What any other id resolves to. */
  fallback: Agent;
  /** Files in the place of an agent that the engine does not load, by path. */
  refused: ReadonlyMap<string, Flaw>;
}

/** The agent that an id starts. */
export const agentWithId = ({ agents, builtIn, fallback }: Roster, id = ''): Agent =>
  agents.get(id) ?? builtIn.get(id) ?? fallback;

/** What a workspace's own files say of every agent. */
export interface SharedAccess {
  /** What the vendor's own ignore files keep from being read. */
  hidden: () => Clauses;
  /** What the workspace's servers offer and approve. */
  serverTools: Access;
}

/** One way in which a vendor runs agents. Whatever differs between such ways is asked of it. */
export interface Engine {
  name: string;
  /** Ids that start an agent set up like the default one. */
  builtInDelegates: readonly string[];
  /** Whether a delegate runs under its parent's rules and can start others, or runs alone under its own. */
  delegatesInherit: boolean;
  /**
   * Whether the workspace's settings make the roster's `fallback`, and every agent runs under those same rules. An edit
   * to them is then told once, and an agent that does not load is simply gone.
   */
  sharesRules?: boolean;
  /** Whether the workspace's own hooks run beside an agent's. */
  runsWorkspaceHooks: boolean;
  /**
   * The decision for each simple command of a line, as this engine splits it. The strictest is the line's. `access`
   * serves an engine that also judges the files which a line names.
   */
  decideCommandLine(store: Store, clauses: Clauses, line: string, access: Access): Decided[];
  /** What the workspace's own files add to an agent's. */
  fromWorkspace(workspace: SharedAccess, agent: Agent, capability: Capability): Clause[];
  /** An older engine's access, as this one states it once it takes the agent over. Undefined where it has no counterpart. */
  carriedOver?(store: Store, older: Access, capability: Capability): Clauses | undefined;
  /** A new agent's file, with its path from the workspace. It is laid out like one of `others`. */
  write?(name: string, outline: AgentOutline, others: readonly Document[]): Promise<{ path: string; text: string }>;
}
