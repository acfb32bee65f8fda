import type { Origin } from '../common/origin.js';
import type { Language } from '../patterns/language.js';
import type { ScriptRef } from '../shell/scripts.js';
import type { Capability } from './capabilities.js';
import type { Clauses } from './clauses.js';
import type { Hook, ScriptState, Server } from './launch.js';

const SEVERITIES = ['low', 'medium', 'high', 'critical'] as const;
export type Severity = (typeof SEVERITIES)[number];
export const severityRank = (severity: Severity | undefined): number => (severity ? SEVERITIES.indexOf(severity) : -1);

export type Access = (capability: Capability) => Clauses;

/** Another way that a file may be meant or run. A change must be harmless under each one. */
export interface Reading {
  /** Says when this reading holds; also its name. */
  note: string;
  access: Access;
}

/** Files that an agent loads at its start. */
export interface Resource {
  origin: Origin;
  /** As written, from the workspace. */
  glob: string;
  paths: () => Language;
}

export interface Agent {
  id: string;
  engine: string;
  /** Where the engine finds it. Empty for a built-in agent. */
  path: string;
  origin: Origin;
  description: string;
  access: Access;
  readings: Reading[];
  hooks: Hook[];
  servers: Server[];
  /** Whether it also meets the servers of the workspace. */
  seesSharedServers: boolean;
  resources: Resource[];
}

/** The agents that one engine sees in a workspace. */
export interface Roster {
  engine: string;
  agents: ReadonlyMap<string, Agent>;
  /** What an id resolves to when no file provides it. */
  fallback: Agent;
  /** Files in the place of an agent that the engine does not load, by path. The label says why. */
  refused: ReadonlyMap<string, Origin>;
  /** Ids that start an agent set up like `fallback`. */
  builtInDelegates: readonly string[];
  /** Whether a delegate runs under its parent's rules and can start others, or runs alone under its own. */
  delegatesInherit: boolean;
}

/** Rules that belong to no agent, such as a permissions file. */
export interface RuleSet {
  /** Rule sets of one kind can replace each other. */
  kind: string;
  path: string;
  /** Completes "… can run commands". */
  subject: string;
  origin: Origin;
  capabilities: readonly Capability[];
  access: Access;
  /** What holds without this file. */
  baseline: Access;
}

/** A setting with ordered values, where a higher rank permits more. */
export interface Switch {
  name: string;
  /** The `capability` of its changes. */
  topic: string;
  /** Where it has no effect, it has no rank. */
  rank: number | undefined;
  /** The rank when the switch is absent, and what that means. */
  unset: { rank: number | undefined; state: string; value: string };
  /** The setting and its value, in a word each. */
  setting: string;
  value: string;
  /** A clause, such as "the sandbox is off". */
  state: string;
  severity: Severity;
  origin: Origin;
}

/** Something that cannot be judged. While it stays as it is, it stands in nobody's way. */
export interface Doubt {
  path: string;
  /** Changes when the thing does. */
  content: string;
  /** Whether it may be in force, so that taking it away is in doubt too. */
  mayApply: boolean;
  /** Whether it may define or start an agent, under any id. */
  mayNameAgents?: boolean;
  reason: string;
  origin: Origin;
}

/** A file or a key that the vendor's tool is not known to read. */
export interface Unanalysed {
  what: string;
  key: string;
  content: string;
  origin: Origin;
}

export interface AgentName {
  id: string;
  origin: Origin;
}

/** All that decides access when an agent is started in one folder. */
export interface Workspace {
  root: string;
  /** The files that it was built from, relative to the root. */
  paths: readonly string[];
  rosters: Roster[];
  defaultAgent: AgentName | undefined;
  /** Other places that start an agent by its id. */
  references: AgentName[];
  ruleSets: RuleSet[];
  ignoreFiles: readonly string[];
  /** What ignore files keep from being read. */
  hidden: () => Clauses;
  switches: Switch[];
  hooks: Hook[];
  servers: Server[];
  /** What the workspace's servers offer and approve. */
  serverTools: Access;
  script: (script: ScriptRef) => ScriptState;
  /** Files that do not load, by their path in the repository. The label says why. */
  failures: ReadonlyMap<string, Origin>;
  /** Where each link that stays in the repository leads, as model paths. */
  links: ReadonlyMap<string, string>;
  unanalysed: () => Unanalysed[];
  doubts: Doubt[];
  /** Names the content of a file, by its path in the repository. */
  contentOf: (path: string) => string;
  /** Some real files below a folder, relative to the root. */
  filesUnder: (folder: string, most?: number) => readonly string[];
}

export const agentsIn = ({ rosters }: Pick<Workspace, 'rosters'>): Agent[] =>
  rosters.flatMap(({ agents }) => [...agents.values()]);

/** Every hook and server, of the workspace and of its agents. */
export const launchesIn = (workspace: Workspace): (Hook | Server)[] =>
  [workspace, ...agentsIn(workspace)].flatMap(({ hooks, servers }) => [...hooks, ...servers]);
