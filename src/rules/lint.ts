import type { Capability } from '../model/capabilities.js';
import type { Hook, Server } from '../model/launch.js';
import type { Access, Agent, Repository, Roster, Workspace } from '../model/model.js';
import type { Action } from '../model/resource-kinds.js';
import type { Fact } from '../common/facts.js';
import type { Origin } from '../common/origin.js';
import type { Edit } from '../syntax/edit.js';
import type { IamDocument } from '../policy/iam-document.js';
import type { TeamPolicy, Waiver } from '../policy/team-policy.js';
import type { Level, RuleId } from './catalogue.js';
import type { Store } from '../patterns/store.js';

export interface Fix {
  title: Fact;
  edit: Edit;
}

/** What a lint reports. */
export interface Hit {
  origin: Origin;
  /** What is wrong. */
  fact: Fact;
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
  /** It is about access that the base lacked. No older finding and no waiver covers that. */
  isNewAccess?: boolean;
}

/** A hit, with what it is about and what the review makes of it. */
export interface Finding extends Hit {
  rule: RuleId;
  level: Level;
  workspace: string;
  agent: string | null;
  /** Whether the base was free of it. */
  introduced: boolean;
  /** Whether the pull request adds or edits text that has no effect. */
  ineffectiveEdit: boolean;
  waiver: Waiver | undefined;
  approved: boolean;

  /** Stays the same when lines move or the file is renamed. */
  fingerprint: string;
}

export interface Surroundings {
  store: Store;
  repository: Repository & { ownPolicy: TeamPolicy };
  /** In a review, what the repository is held against. */
  base?: Repository | undefined;
  /** The policy in force, which in a review comes from the base branch. */
  policy: TeamPolicy;

  /** The IAM policies of the roles. */
  documents: IamDocument[];
  /** Whether a file is to be looked at. */
  isAffected: (path: string) => boolean;
}

export interface Scope<W extends Workspace = Workspace> extends Surroundings {
  workspace: W;
}

/** Whatever grants access: an agent under one engine, a permissions file, or the editor's settings. */
export interface Holder {
  access: Access;
  capabilities: readonly Capability[];
  agent?: Agent;
}

/** The code of a rule. It looks at whichever of these it needs. `W` is a vendor's own kind of workspace. */
export interface Lint<W extends Workspace = Workspace> {
  id: RuleId;
  /** Every configuration file, agents too. */
  file?(file: W['files'][number], scope: Scope<W>): Hit[];
  agentFile?(file: W['agentFiles'][number], scope: Scope<W>): Hit[];
  /** Every agent that loads, once for each engine. */
  agent?(agent: Agent, roster: Roster, scope: Scope<W>): Hit[];
  holder?(holder: Holder, scope: Scope<W>): Hit[];
  /** Every enabled hook and server, of the workspace and of its agents. */
  launch?(launch: Hook | Server, scope: Scope<W>): Hit[];
  workspace?(scope: Scope<W>): Hit[];
  repository?(surroundings: Surroundings): Hit[];
}
