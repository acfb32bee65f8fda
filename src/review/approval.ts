// An approval, and who may give one.
import { approversOf } from '../policy/kinds.js';
import type { ChangeKind, TeamPolicy } from '../policy/team-policy.js';
import type { Finding } from '../rules/rule.js';
import type { Tree } from '../tree/tree.js';
import type { Sides } from './input.js';

export interface Approval {
  approver: string;
  /** The commit that was reviewed. */
  commit: string;
  submittedAt: string;
  url: string;
}

/** Why an attempt to approve does not count. */
export type Objection =
  | 'dismissed'
  | 'requests-changes'
  | 'no-line'
  | 'line-not-alone'
  | 'later-dismissed'
  | 'later-changes'
  | 'no-commit'
  | 'commit-gone'
  | 'edits-unknown'
  | 'edited'
  | 'retargeted'
  | 'after-merge'
  | 'edited-after-merge'
  | 'in-a-comment'
  | 'bot'
  | 'author'
  | 'not-admin'
  | 'not-listed'
  | 'not-in-team'
  | 'team-unreadable'
  | 'unverified'
  | 'no-access'
  | 'access-lost'
  | 'pusher'
  | 'own-push-gone'
  | 'push-unrecorded';

export interface Attempt {
  login: string;
  objection: Objection;
}

/** A push that the approver made, or may have made. Each commit stands against its own merge base. */
export interface OwnPush {
  /** Undefined if there was nothing before it, or if that is not known. */
  before: Sides<Tree> | undefined;
  after: Sides<Tree>;
  /** Called if the approval is refused for something that this push brought. */
  onRefused: () => void;
}

/** An approval with what its reviewer saw: that commit, against its own merge base. */
export interface ApprovedCommit extends Sides<Tree> {
  approval: Approval;
  /** The commit that GitHub has since moved the review to, if it has. */
  movedTo?: Sides<Tree> | undefined;
  /** The approval does not cover what these brought. */
  ownPushes?: OwnPush[];
}

export type ApprovalRules = Pick<TeamPolicy, 'approvers' | 'selfApproval'>;

export const approvalRulesOf = (policy: TeamPolicy, kind: ChangeKind | undefined): ApprovalRules => ({
  approvers: approversOf(policy, kind),
  selfApproval: policy.selfApproval,
});

/** Whoever may approve a grant may approve the error that it brings. */
export const kindOfFinding = ({ aboutGrants }: Finding): ChangeKind | undefined => (aboutGrants ? 'grant' : undefined);
