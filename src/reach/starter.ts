// How a vendor's program is started, and what a start of it is before its agent is looked up.
import type { Exposure } from '../ci/openness.js';
import type { Fact } from '../common/facts.js';
import type { Origin } from '../common/origin.js';
import type { Access, Agent } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import type { Clauses } from '../model/clauses.js';
import type { Server } from '../model/launch.js';
import type { VendorName, Workspace } from '../model/model.js';
import type { RunPlace } from '../model/run.js';
import type { Store } from '../patterns/store.js';
import type { Call } from '../shell/call.js';
import type { Signs } from './prefilter/signs.js';

/** What the words of a run say of its access. */
export interface RunOptions {
  agent: string | undefined;
  /** Undefined leaves it to the vendor's release. */
  engine: string | undefined;
  /** The flag that approves every prompt. */
  trustsAllBy: string | undefined;
  trustedTools: string[];
  hasEmptyTrustList: boolean;
  /** Wildcards for commands. */
  trustedCommands: string[];
  /** The flag that makes it refuse to start with no sandbox. */
  sandboxedBy: string | undefined;
  /** Whatever else its flags say of access, in the vendor's own terms. Of two with one name, the later may count. */
  settings: [name: string, value: string][];
  /** The files and folders that it is given as configuration. */
  files: [flag: string, path: string, holds?: 'servers'][];
  /** JSON that gives it MCP servers, with the words among `unresolved` that stand for those. */
  serverLists?: { text: string; words: string[] }[];
  /** Words whose meaning is not known. */
  unresolved: string[];
}

export const noOptions = (): RunOptions => ({
  agent: undefined,
  engine: undefined,
  trustsAllBy: undefined,
  trustedTools: [],
  hasEmptyTrustList: false,
  trustedCommands: [],
  sandboxedBy: undefined,
  settings: [],
  files: [],
  unresolved: [],
});

export function addServerList(options: RunOptions, text: string, words: string[]): void {
  (options.serverLists ??= []).push({ text, words });
}

/** What a step that uses a vendor's action starts. */
export interface ActionStart {
  options: RunOptions;
  /** Entries of its inputs that let more people start it, or give its token more. */
  grants: string[];
  /** Matches the events on which the action itself refuses anyone who has no write access. */
  checksWriteAccessOn?: RegExp | undefined;
  /** Why its unresolved words cannot be judged. */
  doubt: Fact;
}

export interface Starter extends Signs {
  vendor: VendorName;
  /** Matches plain text that may set the program up for a later start. */
  setUpMention: RegExp;
  /** The address of the vendor's own install script. */
  installer: string;
  /** The vendor's own package of the program. */
  npmPackage?: string | undefined;
  /** Variables that hold the workspace in a hook's command, and those that move the user's own settings. */
  rootVariables: readonly string[];
  homeVariables: readonly string[];
  /** The variable that approves every prompt, as a flag would. */
  trustVariable?: string | undefined;
  /** The files and folders that configure the program when one of those variables names a path of the repository. */
  placesInHome(variable: string, path: string): string[];
  /** Whether a review reads a file of the repository as the vendor's own. */
  judges(path: string): boolean;
  /** Each is undefined unless it starts the program. */
  inCommand(words: readonly string[]): RunOptions | undefined;
  /** `words` are those of all the literal texts in a program. */
  inSource(words: readonly string[]): RunOptions | undefined;
  inAction(uses: string, inputs: Map<string, string>): ActionStart | undefined;
  /** Whether a call sets the program up outside the repository's files, which changes what a later run may do. */
  altersSetUp(call: Call): boolean;
  /** The server that such a call adds by a command of the program, in the form of `serverLists`. */
  serverAddedBy(words: readonly string[]): string | undefined;
  /** The servers in one of a run's `serverLists`. */
  serversIn(workspace: Workspace, text: string): Server[];
  /** An agent's access, where a run's flags change the rules themselves. */
  accessIn?(workspace: Workspace, agent: Agent, start: PlacedStart): Access;
  /** An agent's clauses as they are under a run's flags. */
  underFlags(store: Store, start: AgentStart, engine: string, capability: Capability, clauses: Clauses): Clauses;
  /** The flag that approves every prompt of the shell. */
  shellTrustIn(store: Store, options: RunOptions): string | undefined;
}

export interface AgentStart {
  vendor: VendorName;
  options: RunOptions;
  origin: Origin;
  /** The scripts that lead from the hook or the job to it. */
  chain: readonly string[];
  /** The folders that it may start in. */
  folders: string[];
  /** Why its unresolved words cannot be judged. */
  doubt: Fact;
  /** A more exact reason for each of those words. */
  reasons?: ReadonlyMap<string, Fact>;
}

export interface PlacedStart extends AgentStart {
  place: RunPlace;
  exposure?: Exposure;
}
