import type { Agent } from '../access/model.js';
import type { Origin } from '../common/origin.js';
import type { AgentFile } from '../kiro/agent-file.js';
import type { ConfigFile } from '../kiro/config-file.js';
import type { Repository } from '../kiro/repository.js';
import type { KiroWorkspace } from '../kiro/workspace.js';
import type { Solver } from '../patterns/solver.js';
import type { TeamPolicy } from '../policy/team-policy.js';

export const LEVELS = ['error', 'warning', 'notice'] as const;
export type Level = (typeof LEVELS)[number];

/** What a rule reports. The engine adds the subject, and applies levels and waivers. */
export interface Hit {
  origin: Origin;
  /** What is wrong, and what to write instead. */
  message: string;
  /** Tells this hit from the rule's others in the same agent or file. It must survive moves and respellings. */
  key?: string;
  /** In place of the rule's own. */
  level?: Level;
}

export interface Surroundings {
  repository: Repository;
  policy: TeamPolicy;
  solver: Solver;
}

export interface Scope extends Surroundings {
  workspace: KiroWorkspace;
}

/** A rule looks at whichever of these it needs. */
export interface Rule {
  id: string;
  level: Level;
  summary: string;
  /** Every configuration file, agents too. */
  file?: (file: ConfigFile, scope: Scope) => Hit[];
  agentFile?: (file: AgentFile, scope: Scope) => Hit[];
  /** Every agent that loads, once for each engine. */
  agent?: (agent: Agent, scope: Scope) => Hit[];
  repository?: (surroundings: Surroundings) => Hit[];
}
