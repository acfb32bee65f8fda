// The inventory of many repositories, as plain JSON. Every format is made from this alone, so merged parts serve as
// well as a whole run. Secrets are masked in it, but its texts are the repositories' own and must be escaped where shown.
import type { Severity } from '../../model/severity.js';
import type { ServerEntry } from '../../policy/servers/entry.js';
import type { Column, Extent } from '../inventory/cells.js';

/** The questions that are answered for every agent and run. */
export const POWERS = ['any-command', 'push', 'secrets'] as const;

export type Power = (typeof POWERS)[number];

/** How an agent or a run may do something with no prompt. */
export interface Route {
  /** False if that could be neither shown nor ruled out. */
  certain: boolean;
  /** By its own rules, a delegate's, a command that runs anything, or a grant that holds at times, such as a skill's. */
  through: 'itself' | 'delegate' | 'command' | 'grant';
  /** Whether it is a command that runs in a sandbox, which may stop what it does. */
  sandboxed: boolean;
  /** The same in a few words, with names in backticks. */
  how: string;
  /** The line that allows it. Null for a vendor's default. */
  path: string | null;
  line: number | null;
}

/** Where something is written. */
export interface Located {
  vendor: string;
  /** The workspace's folder, which is empty for the root. */
  workspace: string;
  path: string;
  line: number;
}

/** What an agent and a run have in common. Each field holds the most that any engine allows. */
export interface Actor extends Located {
  engines: string[];
  risk: Severity;
  /** Completes "it can …". */
  reason: string;
  /** `shell` stands where a command that needs no prompt can do more than the tool may. */
  access: Record<Column, Extent | 'shell'>;
  /** Null for what it cannot do unprompted. */
  powers: Record<Power, Route | null>;
  /** The answer to `--can`. Null if that was not asked. */
  can: Route | null;
}

export interface AgentRecord extends Actor {
  id: string;
  description: string;
  roles: string[];
}

export interface RunRecord extends Actor {
  /** The workflow's file and job, the hook, or the script. */
  name: string;
  startedIn: 'job' | 'hook' | 'step' | 'file';
  job: string | null;
  /** Null for the vendor's default agent. */
  agent: string | null;
  /** The flag that approves every command, and the tools that other flags trust. */
  trust: string[];
  events: string[];
  /** The events that anyone can cause. */
  openEvents: string[];
  /** What the job's token may write. Null outside CI, and where the repository's settings decide. */
  writableScopes: string[] | null;
  /** The names of the secrets that its job holds. */
  secrets: string[];
  /** False if some flag is not known, so that it may be able to do more. */
  resolved: boolean;
}

export interface ServerRecord extends Located {
  name: string;
  /** Null for one of the whole workspace. */
  agent: string | null;
  /** `own` is the repository's code, and `program` is whatever the machine has under that name. */
  kind: 'package' | 'git' | 'own' | 'program' | 'remote';
  package: string | null;
  version: string | null;
  url: string | null;
  /** Null if it downloads nothing. */
  pinned: boolean | null;
  /** The command or the URL. */
  target: string;
  /** The entry of `servers.approved` that would approve it, or else why there is none. */
  entry: ServerEntry | null;
  unlistable: string | null;
}

export interface HookRecord extends Located {
  name: string;
  agent: string | null;
  trigger: string;
  matcher: string;
  /** Whether it can stop a tool call. */
  guard: boolean;
  target: string;
}

/** A file that does not load or cannot be judged, so that the record may lack what it holds. */
export interface UnloadedRecord {
  path: string;
  reason: string;
}

/** An error under the organisation's policy. */
export interface BreachRecord {
  rule: string;
  agent: string | null;
  message: string;
  path: string;
  line: number;
}

export interface RepositoryRecord {
  /** No two repositories of a report have the same. */
  name: string;
  /** Null for one that was read from GitHub. */
  folder: string | null;
  /** Null for an empty repository, and for one that cannot be read. */
  commit: string | null;
  /** Whether a workflow runs agent-fence on pull requests. */
  gate: boolean;
  /** Why it cannot be read. Its lists are then empty. */
  error: string | null;
  agents: AgentRecord[];
  runs: RunRecord[];
  servers: ServerRecord[];
  hooks: HookRecord[];
  unloaded: UnloadedRecord[];
  breaches: BreachRecord[];
}

/** One of `count` parts, from 1. */
export interface Shard {
  index: number;
  count: number;
}

export interface OrganisationReport {
  schemaVersion: 1;
  /** What `--can` asked. The report then holds only the agents and runs that may do it. */
  can: string | null;
  /** The file of `--org-policy`, and a digest of its text. */
  orgPolicy: { name: string; digest: string } | null;
  /** A digest of the organisation, repositories and folders that were named. The shards of one run share it. */
  selection: string;
  shard: Shard | null;
  /** Why there may be more repositories than these, in sentences with names in backticks. Each format shows them. */
  caveats: string[];
  /** In the order of their names. */
  repositories: RepositoryRecord[];
}

/** What is found in one commit. */
export type Contents = Omit<RepositoryRecord, 'name' | 'folder' | 'commit' | 'error'>;

export const noContents = (): Contents => ({
  gate: false,
  agents: [],
  runs: [],
  servers: [],
  hooks: [],
  unloaded: [],
  breaches: [],
});
