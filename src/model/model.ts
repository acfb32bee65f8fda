import { groupBy, memoizeWeakly, type NonEmpty, unique } from '../common/collections.js';
import type { Fact, Flaw } from '../common/facts.js';
import type { Origin, Written } from '../common/origin.js';
import type { Language } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Tree } from '../tree/tree.js';
import type { Access, Agent, Engine, Roster, SharedAccess } from './agent.js';
import type { Capability } from './capabilities.js';
import type { Clauses } from './clauses.js';
import type { Code } from './code.js';
import type { ConfigFile, Stray } from './config-file.js';
import type { Hook, Launch, Server } from './launch.js';
import type { Risk } from './risks.js';
import type { Run } from './run.js';
import type { Severity } from './severity.js';
import { isMainVendor } from './vendor-ids.js';

/** Rules that belong to no agent, such as a permissions file. */
export interface RuleSet {
  /** Says where they hold. Rule sets of one kind can replace each other. */
  holds: Fact;
  path: string;
  origin: Origin;
  capabilities: readonly Capability[];
  access: Access;
  /** What holds without this file. */
  baseline: Access;
  /** Whether they hold only during a task that a person has started or agreed to. */
  isTemporary?: boolean;
  /** For one that joins several files: what each of them grants. */
  parts?: RuleSet[];
}

/** A setting's value: one of the usual states, or its own text. */
export type SettingValue = 'on' | 'off' | 'unset' | 'listed' | 'unlisted' | 'empty' | { text: string };

export interface SwitchState {
  /** A higher rank permits more. Where the setting has no effect, it has none. */
  rank: number | undefined;
  value: SettingValue;
  /** What follows from it. */
  state: Fact;
}

/** A setting with ordered values. */
export interface Switch extends SwitchState {
  name: string;
  /** For a file whose name has no meaning: that name, and the switch's own without it. */
  inAnyFile?: { file: string; name: string } | undefined;
  /** The `capability` of its changes. */
  topic: string;
  setting: string;
  /** Whether it confines agents, as against granting them something. */
  isProtection: boolean;
  /** The name of a switch that, while it is set, stands for this one too. */
  coveredBy?: string | undefined;
  /** For an entry of a list: what it names. One that the other entries of the list cover comes and goes unnoticed. */
  entry?: { list: string; language: Language } | undefined;
  /** For a setting of which no value is known to be safer than another: a name for its value. Another at its rank is wider. */
  version?: string | undefined;
  /** What holds when the switch is absent. */
  unset: SwitchState;
  severity: Severity;
  origin: Origin;
  /** False for a default, whose origin is only its file. */
  isWritten: boolean;
}

/** Something that cannot be judged. While it stays as it is, it stands in nobody's way. */
export interface Doubt extends Flaw {
  path: string;
  /** Changes when the thing does. */
  content: string;
  /** Whether it may be in force, so that taking it away is in doubt too. */
  mayApply: boolean;
  /** Whether it may define or start an agent, under any id. */
  mayNameAgents?: boolean;
}

/** A file, or a key in one, that the vendor's tool is not known to read. */
export interface Unanalysed {
  key: string | undefined;
  /** Tells it from the others in its workspace. */
  identity: string;
  content: string;
  origin: Origin;
}

/** Ignore files of one name, which hide paths together. */
export interface IgnoreSet {
  name: string;
  /** Whether only a setting makes it count. Such sets hide in the same place, so one can stand in for another. */
  isListed: boolean;
  /** The only engine that honours it. */
  engine?: string;
  /** From the workspace. */
  files: readonly string[];
  /** `placeOf` gives the folder that a file is to be taken in, or none to leave it out. */
  hidden: (placeOf?: (folder: string) => string | undefined) => Clauses;
}

/** A place that starts an agent by its id. */
export interface AgentName {
  id: string;
  origin: Written;
}

/** A file in the place of an agent. */
export interface AgentSource {
  file: ConfigFile;
  /** The id that the file has, or means to have. */
  id: string;
  /** What each engine makes of it, also where another file wins its id. */
  agents: readonly Agent[];
  /** Whether any engine can load it. */
  loads: boolean;
  /** The paths that it names outright, from the workspace. */
  namedPaths: readonly string[];
}

/** A maker of agents. */
export interface VendorName {
  id: string;
  /** Every sentence takes the name from here. */
  title: string;
  /** Whether the guard and `tighten` work for it. */
  hasGuard?: boolean;
}

/** All that decides access when an agent is started in one folder. */
export interface Workspace extends SharedAccess {
  vendor: VendorName;
  store: Store;
  tree: Tree;
  root: string;
  files: readonly ConfigFile[];
  strays: readonly Stray[];
  agentFiles: readonly AgentSource[];
  rosters: Roster[];
  defaultAgent: AgentName | undefined;
  /** Other places that start an agent by its id. */
  references: AgentName[];
  runs: readonly Run[];
  ruleSets: RuleSet[];
  ignoreSets: readonly IgnoreSet[];

  switches: Switch[];
  hooks: Hook[];
  servers: Server[];

  /** What holds in the same folder with no file at all. */
  blank: () => Pick<Workspace, 'rosters' | 'switches'>;
  /** Risks beyond the catalogue's, which depend on what is configured. */
  risks: (capability: Capability) => Risk[];
  /** The code behind a command that is enabled here. */
  codeOf: (launch: Launch) => Code;
  /** Files that do not load, by their path in the repository. */
  failures: ReadonlyMap<string, Flaw>;
  /** Where each link that stays in the repository leads, as model paths. */
  links: ReadonlyMap<string, string>;
  /** The same for links that leave it. */
  linksOut: ReadonlyMap<string, string>;
  unanalysed: () => Unanalysed[];
  doubts: Doubt[];
  /** Names the content of a file, by its path in the repository. */
  contentOf: (path: string) => string;
  /** Some real files below a folder, relative to the root. */
  filesUnder: (folder: string, most?: number) => readonly string[];
}

/** Asks about any change to a path, or with `isEdit` about one that leaves the file's name and mode as they are. */
export type ChangeTest = (path: string, isEdit?: boolean) => boolean;

/** Everything about agents in one commit. */
export interface Repository<W extends Workspace = Workspace> {
  tree: Tree;
  /** The root comes first. */
  workspaces: NonEmpty<W>;
  /** The prompt and instruction files that were asked for. */
  prose: SourceFile[];
  unreadProse: { path: string; reason: Fact }[];
  /** The files whose content went into the model. */
  filesRead: string[];
  /** Whether a file is, or would become, code behind a hook, a server or a run. */
  mayRun: ChangeTest;
}

export const keyOfWorkspace = ({ vendor, root }: Workspace): string => `${vendor.id}\0${root}`;

export const rosterOf = ({ rosters }: Workspace, engine: Engine): Roster | undefined =>
  rosters.find((roster) => roster.engine === engine);

export function agentsIn({ rosters }: Pick<Workspace, 'rosters'>): Agent[] {
  const all: Agent[] = [];
  for (const { agents } of rosters) for (const agent of agents.values()) all.push(agent);
  return all;
}

/** The ids that a workspace's files give, whether or not they load, and those of the agents that its settings make. */
export const agentIdsIn = (workspace: Workspace): string[] =>
  unique([...workspace.agentFiles, ...agentsIn(workspace)].map(({ id }) => id));

/** Each file's rules that belong to no agent. */
export const separateRuleSets = ({ ruleSets }: Workspace): RuleSet[] => ruleSets.flatMap((set) => set.parts ?? set);

/** Under shared rules, what a skill or the like approves is approved for the main agent. */
export const occasionalRules = (workspace: Workspace, { engine, id }: Agent): readonly RuleSet[] =>
  engine.sharesRules && id === rosterOf(workspace, engine)?.fallback.id ? workspace.ruleSets : [];

/** The main vendor's root workspace is in every model, also where the repository has nothing of that vendor's. */
export const isInUse = ({ vendor, files, strays, runs }: Workspace): boolean =>
  !isMainVendor(vendor) || files.length + strays.length + runs.length > 0;

/** Every hook and server, of the workspace and of its agents. */
export function launchesIn(workspace: Pick<Workspace, 'rosters' | 'hooks' | 'servers'>): (Hook | Server)[] {
  const launches: (Hook | Server)[] = [];
  for (const { hooks, servers } of [workspace, ...agentsIn(workspace)])
    if (hooks.length + servers.length > 0) launches.push(...hooks, ...servers);
  return launches;
}

export const serverNamesIn = (workspace: Workspace): string[] =>
  launchesIn(workspace).flatMap(({ topic, name }) => (topic === 'mcp_server' ? name : []));

const filesByPath = memoizeWeakly((workspaces: Repository['workspaces']) =>
  groupBy(
    workspaces.flatMap(({ files }) => files),
    ({ source }) => source.path,
  ),
);

/** By its path in the repository. */
export const modelFileAt = ({ workspaces }: Repository, path: string): ConfigFile | undefined =>
  filesByPath(workspaces).get(path)?.[0];
