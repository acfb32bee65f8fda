import type { Fact } from '../../common/facts.js';
import type { Written } from '../../common/origin.js';
import type { Agent } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import type { Clause } from '../../model/clauses.js';
import type { PermissionRule } from '../../model/engine.js';
import type { AgentSource, Workspace } from '../../model/model.js';
import type { Action } from '../../model/resource-kinds.js';
import type { Language } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import type { Wildcard } from '../../patterns/to-wildcards.js';
import type { FormFile } from '../editor/agent-form.js';

// The ways in which a vendor's files are rewritten. `repair/` proves each result before it is written.

/** New texts by their paths from the repository's root. Null is no file. */
export type FileEdits = Map<string, string | null>;

/** An entry that could not be translated exactly, with an action whose decision changes. */
export interface Shift {
  source: Written;
  action: Action;
  after: 'ask' | 'deny';
}

/** One file in a newer form. */
export interface Migration {
  name: string;
  path: string;
  files: FileEdits;
  shifts: Shift[];
  notes: Fact[];
  /** Whether the engine may ignore some of what is written. A note then says what to do. */
  isPartial?: boolean;
  /** Why it stays as it is. */
  obstacle?: Fact;
}

/** A pattern of a file: what it matches, and where it is written. */
export type Entry = Pick<Clause, 'match' | 'source'>;

/** Writes any entry in the dialect of roles and of the newest engine. */
export interface RulePatterns {
  languageOf(wildcards: Wildcard[]): Language;
  /** As much of the entry as can be said without leaving `bound`. */
  within(entry: Entry, bound: Language): Wildcard[];
  /** All of the entry, and as little beyond `bound` as can be. */
  around(entry: Entry, bound: Language): Wildcard[];
  /** The same patterns for a rule's `exclude`. */
  asExclusions(wildcards: Wildcard[]): string[];
  rules(effect: string, wildcards: Wildcard[]): PermissionRule[];
}

/** What a file allows, as one engine reads it. Patterns are given in the dialect of roles. */
export interface GrantList {
  agent: Agent;
  /** What a pattern would allow once it stood here. */
  languageOf(capability: Capability, pattern: string): Language;
  /** Whether an entry stands in this list. Without this, all that the agent's files allow does. */
  holds?(entry: Written): boolean;
  /** A pattern as it is written here, if not as a rule of a role. */
  entryFor?(capability: Capability, pattern: string): string;
  /** Whether what the engine allows by itself needs no new entry. */
  reliesOnDefaults?: boolean;
}

export interface AddedGrants {
  list: GrantList;
  capability: Capability;
  effect: 'allow' | 'deny';
  patterns: string[];
}

export interface Grants {
  path: string;
  lists: GrantList[];
  rewrite(dropped: readonly Written[], added: readonly AddedGrants[]): string;
}

/** A folder in which a vendor's program is started. */
export interface HookSite {
  root: string;
  /** Undefined if it has none of the vendor's files yet, or the policy leaves the vendor out. */
  workspace: Workspace | undefined;
  /** By its path from the repository's root. Undefined if there is none. */
  read: (path: string) => string | undefined;
}

export interface GuardEdits {
  /** The files as they must be for the guard to run. With no `failsClosed`, for it not to. */
  guardHooks(site: HookSite, failsClosed: boolean | undefined): FileEdits;
  /** One for each file that is in force under this id. */
  grantsInFiles(workspace: Workspace, id: string): Grants[];
  /** A command that ran, as the rule that allows it names it. */
  commandAsJudged?(workspace: Workspace, command: string): string;
  /** Whether the file of a redirect needs a rule for files. */
  judgesRedirects?: boolean;
}

export interface VendorEdits extends GuardEdits {
  agentMigrations(workspace: Workspace, isWanted: (id: string) => boolean): Migration[];
  hookMigrations(workspace: Workspace): Migration[];
  /** Undefined for a file that does not parse. */
  formOf(workspace: Workspace, source: AgentSource): FormFile | undefined;
  rulePatterns(store: Store, capability: Capability): RulePatterns;
}
