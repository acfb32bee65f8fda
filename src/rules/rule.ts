import type { Fact } from '../common/facts.js';
import type { Origin } from '../common/origin.js';
import type { Access, Agent, Roster } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import type { Hook, Launch, Server } from '../model/launch.js';
import type { Repository, VendorName, Workspace } from '../model/model.js';
import type { Action } from '../model/resource-kinds.js';
import type { Store } from '../patterns/store.js';
import type { IamDocument } from '../policy/iam-document.js';
import type { TeamPolicy, Waiver } from '../policy/team-policy.js';
import type { Edit } from '../syntax/edit.js';
import type { Level } from './levels.js';
import type { Message } from './message.js';

export interface Fix {
  title: string;
  edit: Edit;
}

/** What a check reports. */
export interface Hit {
  origin: Origin;
  message: Message;
  /** The value to change, if that is not the one at `origin`. */
  mendedAt?: Origin | undefined;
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
  /** A grant of everything. If the base has it, a narrower grant on the head is not new. */
  blanket?: boolean;
  /** It is about access that the base lacked. No older finding and no waiver covers that. */
  isNewAccess?: boolean;
}

/** A hit, with all that a report needs to know of its rule, and what the review makes of it. */
export interface Finding extends Hit {
  rule: string;
  level: Level;
  /** The rule's own level. */
  defaultLevel: Level;
  aboutGrants: boolean;
  beyondApproval: boolean;
  /** Undefined for a finding about the whole repository, such as one in the policy file. */
  vendor: VendorName | undefined;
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

/** A server that fits no entry. */
export interface Unlisted {
  /** Equal for servers that run the same thing. */
  key: string;
  /** The entry that would approve it, as a line of YAML, or else why there is none. */
  remedy: string | Fact;
}

/** Undefined for a server that is on the list. */
export type FindUnlisted = (server: Launch) => Unlisted | undefined;

/** What every check is given. */
export interface Surroundings {
  store: Store;
  repository: Repository & { ownPolicy: TeamPolicy };
  /** In a review, the other side. */
  base?: Repository | undefined;
  /** The policy in force, which in a review comes from the base branch. */
  policy: TeamPolicy;
  /** The IAM policies of the roles. */
  documents: IamDocument[];
  /** Undefined unless the policy refuses the servers that it does not list. */
  findUnlisted?: FindUnlisted | undefined;
  /** Whether a file is to be checked. */
  isAffected: (path: string) => boolean;
}

export interface Scope<W extends Workspace = Workspace> extends Surroundings {
  workspace: W;
}

/** Whatever grants access: an agent under one engine, a permissions file, or the editor's settings. */
export interface Holder {
  access: Access;
  capabilities: readonly Capability[];
  agent?: Agent | undefined;
}

/** A rule has a check for each kind of thing that it looks at. `W` is a vendor's own kind of workspace. */
export interface Checks<W extends Workspace = Workspace> {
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

export interface Rule<W extends Workspace = Workspace> {
  id: string;
  level: Level;
  /** If some of its findings are louder than `level`. */
  loudest?: Level;
  summary: string;
  /** Of the rules with this mark, only the first that runs reports any one grant. */
  aboutGrants?: boolean;
  /** It enforces a limit that the team wrote down, so the policy file must change and no approval clears it. */
  beyondApproval?: boolean;
  /**
   * The id of the only vendor whose workspaces it checks. A vendor may refine a general rule under the same id: in its
   * workspaces, each of its checks then runs in place of the general one of that kind, and may call it.
   */
  vendor?: string;
  check: Checks<W>;
}
