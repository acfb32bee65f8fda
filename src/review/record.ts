// What `history` tells of a branch: the commits that changed access, and who approved them.
import type { NonEmpty } from '../common/collections.js';
import type { Change } from '../compare/change.js';
import type { Approval, Attempt } from './approval.js';

export interface CommitFacts {
  id: string;
  /** The committer's own day, as YYYY-MM-DD. */
  date: string;
  /** When it was committed, in UTC. */
  time: string;
  author: string;
  subject: string;
}

export interface MergedPull {
  number: number;
  url: string;
  author: string | null;
  base: string;
  mergedAt: string;
}

/**
 * `unconfirmed` means that an approval may have counted, and GitHub keeps no record that would tell.
 * `lookup-failed` means that GitHub did not answer, or not to this token.
 */
export type ApprovalStatus =
  'approved' | 'partly-approved' | 'not-approved' | 'not-needed' | 'unconfirmed' | 'lookup-failed';

export interface ApprovalRecord {
  status: ApprovalStatus;
  pull: MergedPull | undefined;
  /** Those that cover some of it. */
  approvals: Approval[];
  /** The keys of the changes that they cover. */
  covered: string[];
  refused: Attempt[];
  /** The commit would not pass by itself, but its pull request did as a whole. */
  isOfWholePull?: boolean;
  /** The pull request was made for a branch of another name. */
  isOtherBase?: boolean;
  /** GitHub's activity feed did not name everyone who pushed. */
  lacksPushers?: boolean;
  /** For a merge that was pushed: the pull requests that it brings in, and the range that holds them. */
  brings?: { pulls: number[]; range: string };
  /** What stopped the lookup. */
  error?: unknown;
}

export interface Step {
  commit: CommitFacts;
  /** The worst first. */
  changes: NonEmpty<Change>;
  /** Only if GitHub was asked about it. */
  approval?: ApprovalRecord;
}

export interface BranchRecord {
  range: string;
  since: string | undefined;
  commitsRead: number;
  /** The clone is shallow, and lacks some of the commits that were asked for. */
  isCut: boolean;
  hasApprovals: boolean;
  steps: Step[];
}
