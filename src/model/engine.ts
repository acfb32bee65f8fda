import type { Store } from '../patterns/store.js';
import type { Capability } from './capabilities.js';
import type { Clause, Clauses } from './clauses.js';
import type { Agent, Workspace } from './model.js';

/** One simple command of a line, or any other resource, with the clause that decides it. */
export interface Decided {
  resource: string;
  decidedBy: Clause;
}

/** A rule as a role's ceiling and a template write it. */
export interface PermissionRule {
  capability: string;
  effect: string;
  match?: string[] | undefined;
  exclude?: string[] | undefined;
}

/** An agent before it has a name or an engine. */
export interface AgentOutline {
  description: string;
  tools: string[];
  rules: PermissionRule[];
  prompt: string;
}

/** One way in which a vendor runs agents. Whatever differs between such ways is asked of it. */
export interface Engine {
  name: string;
  /** The vendor's releases whose behaviour the model follows. */
  modelledOn?: string;
  /** Ids that start an agent set up like the default one. */
  builtInDelegates: readonly string[];
  /** Whether a delegate runs under its parent's rules and can start others, or runs alone under its own. */
  delegatesInherit: boolean;
  /** Whether the workspace's own hooks run beside an agent's. */
  runsWorkspaceHooks: boolean;
  /** The decision for each simple command of a line, as this engine splits it. The strictest is the line's. */
  decideCommandLine(store: Store, clauses: Clauses, line: string): Decided[];
  /** What the workspace's own files add to an agent's. */
  fromWorkspace(workspace: Workspace, agent: Agent, capability: Capability): Clause[];
  /** A new agent's file, with its path from the workspace. */
  write(name: string, outline: AgentOutline): Promise<{ path: string; text: string }>;
}
