// What the guard needs to know of a vendor while an agent runs. It is kept apart from `Vendor`, which loads far more.
import type { Capability } from '../../model/capabilities.js';
import type { Environment } from '../../policy/argument-patterns.js';

/** A call that an agent is about to make, or has made. */
export interface ToolCall {
  tool: string;
  input: unknown;
  engine: string;
  /** Where the tool runs, as the vendor names it. That may be a subfolder of the workspace. */
  folder: string | undefined;
}

export interface HookEvent extends ToolCall {
  session: string | undefined;
  /** These two are set if the vendor tells them. Otherwise the guard looks them up. */
  agent?: string;
  workspace?: string | undefined;
  /** What to print to have a person asked, if this engine can. */
  askWith: ((reason: string) => string) | undefined;
}

/** What a call reaches below its path, if that is a folder. */
export interface Reach {
  /** A listing shows names, a search reads contents, and a move or a deletion takes everything. */
  extent: 'names' | 'contents' | 'everything';
  /** From the folder, with no braces. Absent means all files. */
  globs?: string[] | undefined;
  except?: string[];
  /** Whether a glob with no slash matches at any depth. */
  isUnanchored?: boolean;
  /** The name of the files, in gitignore's syntax, that list what the tool leaves out. */
  ignoreFile?: string | undefined;
  /** The names of files that rank above those, so that a `!` in one can bring anything back. */
  overridingFiles?: readonly string[];
  /** Whether the path is a second reading of the input, which counts only if something is there. */
  isGuess?: boolean;
  /** For the end of a move: the path whose files arrive there. */
  filledFrom?: string | undefined;
}

/** One thing that a call does, as its input states it. */
export interface Request {
  capability: Capability;
  resource: string;
  /** Whether it may act on any resource of its capability, since the input does not say which. */
  isAny?: boolean;
  reach?: Reach | undefined;
  /** What to show in place of its path or folder, which may hold a secret. */
  shownAs?: string | undefined;
  /** The folder that a command starts in. */
  folder?: string | undefined;
  /** Whether a command is for a shell of Windows. */
  isForWindows?: boolean;
  /** Whether the engine passed the name through `foldedName`, so that patterns must be folded too. */
  isFolded?: boolean;
}

/** A tool's name as some engines hand it on, which loses its case and its punctuation. */
export const foldedName = (name: string): string => name.toLowerCase().replace(/[^a-z\d*/]/g, '_');

/** Where a vendor whose events name no agent records the agent of each session. */
export interface SessionFiles {
  /** From the vendor's home folder. */
  folder: string;
  /** From `folder`. */
  fileOf(workspace: string, session: string): string;
  agentIn(data: unknown): string | undefined;
}

export interface Runtime {
  /** Undefined if it is no event before a tool call. */
  eventOf(data: unknown, environment: Environment): HookEvent | undefined;
  /** The agent whose roles hold those that have none of their own. */
  lendsRoles?: string;
  /** `servers` are the names of those that may be running. The environment of a past call is not known. */
  requestsOf(
    call: ToolCall,
    servers: readonly string[],
    environment?: Environment,
  ): Request[] | 'unknown-tool' | 'unreadable';
  /** For a tool such as `grep`, which reads or writes files under rules of its own: the capability of those rules. */
  ownCapabilityOf?(tool: string, family: Capability): Capability | undefined;
  /** A folder that holds one of these is a workspace. */
  workspaceMarks: readonly string[];
  /** From a workspace: the folders and files that may declare a hook or a server, and how those files end. */
  configPlaces: readonly string[];
  configEnding: RegExp;
  /** The folder of the user's own settings and records. */
  homeOf(environment: Environment, userHome: string): string;
  /** What can turn the guard off or mislead it: from the workspace and the repository's root, and from that folder. */
  protectedPaths: Record<'inProject' | 'inHome', readonly string[]>;
  sessions?: SessionFiles;
  /** From the home folder: the file that declares the user's own servers. */
  serversFile?: string;
  serversKey: string;
  /** From the repository's root: the folder in which the vendor makes git worktrees for its agents. */
  worktreesFolder?: string;
  /** Whether a file outside the repository is one that the vendor has its agents use in every session. */
  isWorkingFile?(use: FileUse, session: string | undefined): boolean;
}

/** Its paths are real ones. That of a folder which is searched ends in a slash. */
export interface FileUse {
  path: string;
  isWritten: boolean;
  /** The vendor's home folder. */
  home: string;
}

/** `ran` is all that a record says of a call that was neither refused nor seen to be approved. */
export type CallOutcome = 'ran' | 'approved' | 'refused';

/** A call as the vendor's own record of a session has it. */
export interface PastCall extends ToolCall {
  session: string;
  agent: string;
  /** In ISO 8601. */
  time: string | undefined;
  /** The workspace, as the record names it. */
  folder: string;
}

/** The vendor's home folder, to be read. Paths are from there. */
export interface RecordStore {
  names(folder: string): string[];
  text(file: string): string | undefined;
  eachLine(file: string, take: (line: string) => void): Promise<void>;
}

export interface RecordListener {
  isHere(folder: string): boolean;
  /** Returns a callback for the call's outcome, which a later line may give. The input need not be kept. */
  onCall(call: PastCall): (outcome: CallOutcome) => void;
  onUnreadable(): void;
}

export type RecordReader = (store: RecordStore, listener: RecordListener) => Promise<void>;
