import type { Clause } from './clauses.js';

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
