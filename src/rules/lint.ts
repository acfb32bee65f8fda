import type { Capability } from '../core/access/capabilities.js';
import type { Hook, Server } from '../core/access/launch.js';
import type { Access, Agent, Roster } from '../core/access/model.js';
import type { Origin } from '../core/common/origin.js';
import type { Solver } from '../core/patterns/solver.js';
import type { Edit } from '../core/syntax/edit.js';
import type { AgentFile } from '../kiro/agents/agent-file.js';
import type { ConfigFile } from '../kiro/files/config-file.js';
import type { Repository } from '../kiro/files/repository.js';
import type { KiroWorkspace } from '../kiro/files/workspace.js';
import type { IamDocument } from '../policy/iam-document.js';
import type { Mistake, TeamPolicy } from '../policy/team-policy.js';

export const LEVELS = ['error', 'warning', 'notice'] as const;
export type Level = (typeof LEVELS)[number];

export interface Action {
  capability: string;
  resource: string;
}

export interface Fix {
  title: string;
  edit: Edit;
}

/** What a rule reports. The engine adds the subject, applies levels and waivers, and proves the fix. */
export interface Hit {
  origin: Origin;
  /** What is wrong, and what to write instead. */
  message: string;
  /** Tells this hit from the rule's others in the same agent or file. It must survive moves and respellings. */
  key?: string;
  /** In place of the rule's own. */
  level?: Level | undefined;
  example?: Action;
  fix?: Fix | undefined;
  /** The text that has no effect. A pull request that adds or edits it is told so. */
  idle?: string;
  /** The same condition in a harmless spelling. It is never reported, but on the base it counts as already there. */
  latent?: boolean;
  /** A grant of everything. On the base, it already holds whatever narrower grant the rule finds on the head. */
  blanket?: boolean;
}

export interface Surroundings {
  repository: Repository;
  /** The policy in force, which in a review comes from the base branch. */
  policy: TeamPolicy;
  /** Those of the commit's own policy file. */
  policyMistakes: Mistake[];
  /** The IAM policies of the roles. */
  documents: IamDocument[];
  solver: Solver;
}

export interface Scope extends Surroundings {
  workspace: KiroWorkspace;
}

/** Whatever grants access: an agent under one engine, a permissions file, or the editor's settings. */
export interface Holder {
  access: Access;
  capabilities: readonly Capability[];
  agent?: Agent;
}

/** A rule looks at whichever of these it needs. */
export interface Lint {
  id: string;
  level: Level;
  /** If some of its hits are louder than `level`. */
  loudest?: Level;
  summary: string;
  /** Of the rules with this mark, only the first in the list reports any one grant. */
  aboutGrants?: boolean;
  /** Every configuration file, agents too. */
  file?: (file: ConfigFile, scope: Scope) => Hit[];
  agentFile?: (file: AgentFile, scope: Scope) => Hit[];
  /** Every agent that loads, once for each engine. */
  agent?: (agent: Agent, roster: Roster, scope: Scope) => Hit[];
  holder?: (holder: Holder, scope: Scope) => Hit[];
  /** Every enabled hook and server, of the workspace and of its agents. */
  launch?: (launch: Hook | Server, scope: Scope) => Hit[];
  workspace?: (scope: Scope) => Hit[];
  repository?: (surroundings: Surroundings) => Hit[];
}
