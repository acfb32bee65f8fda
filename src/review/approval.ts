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
  | 'in-a-comment'
  | 'bot'
  | 'author'
  | 'not-listed'
  | 'team-unreadable'
  | 'unverified'
  | 'no-access';

export interface Attempt {
  login: string;
  objection: Objection;
}

/** An approval with what its reviewer saw: that commit, against its own merge base. */
export interface ApprovedCommit extends Sides<Tree> {
  approval: Approval;
}

export type ApprovalRules = Pick<TeamPolicy, 'approvers' | 'selfApproval'>;

export const approvalRulesOf = (policy: TeamPolicy, kind: ChangeKind | undefined): ApprovalRules => ({
  approvers: approversOf(policy, kind),
  selfApproval: policy.selfApproval,
});

/** Whoever may approve a grant may approve the error that it brings. */
export const kindOfFinding = ({ aboutGrants }: Finding): ChangeKind | undefined => (aboutGrants ? 'grant' : undefined);
