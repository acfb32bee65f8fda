// What the guard needs to know of a vendor while an agent runs. It is kept apart from `Vendor`, which loads far more.
import type { Capability } from '../../model/capabilities.js';
import type { Environment } from '../../policy/argument-patterns.js';

/** A call that an agent is about to make, or has made. */
export interface ToolCall {
  tool: string;
  input: unknown;
  engine: string;
}

export interface HookEvent extends ToolCall {
  session: string | undefined;
  /** Where the tool runs, as the vendor names it. That may be a subfolder of the workspace. */
  folder: string | undefined;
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

export interface Runtime {
  /** Undefined if it is no event before a tool call. */
  eventOf(data: unknown): HookEvent | undefined;
  /** `servers` are the names of those that may be running. The environment of a past call is not known. */
  requestsOf(
    call: ToolCall,
    servers: readonly string[],
    environment?: Environment,
  ): Request[] | 'unknown-tool' | 'unreadable';
  /** For a tool such as `grep`, which reads or writes files under rules of its own: the capability of those rules. */
  ownCapabilityOf(tool: string, family: Capability): Capability | undefined;
  /** A folder that holds one of these is a workspace. */
  workspaceMarks: readonly string[];
  /** From a workspace: the folders and files that may declare a hook or a server, and how those files end. */
  configPlaces: readonly string[];
  configEnding: RegExp;
  /** The folder of the user's own settings and records. */
  homeOf(environment: Environment, userHome: string): string;
  /** From that folder: where sessions are recorded. */
  sessionsFolder: string;
  /** From `sessionsFolder`. */
  sessionFile(workspace: string, session: string): string;
  /** From the home folder: the file that declares the user's own servers, and the key that holds them. */
  serversFile: string;
  serversKey: string;
  /** The agent that a session's file names. */
  agentIn(data: unknown): string | undefined;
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
