import { uniqueBy } from '../../core/common/collections.js';
import type { TeamPolicy } from '../../policy/team-policy.js';
import type { ApprovedCommit } from '../../review/approvals.js';
import { ifRefused } from '../github/api.js';
import { type Approvals, findApprovals } from '../github/approvals.js';
import { Approvers } from '../github/approvers.js';
import type { PullRequest } from '../github/pull-request.js';
import { type Job, pullUrl } from './job.js';

const MOST_APPROVED_COMMITS = 10;

/** Looks up a pull request's approvals when a review asks for them, and keeps what it learnt for the comment. */
export class ApprovalLookup {
  found: Approvals = { valid: [], attempts: [] };
  authorMayApprove = false;

  /** `tip` is the commit of the base branch that each approved commit's merge base is taken from. */
  constructor(
    private readonly job: Job,
    private readonly pull: PullRequest,
    private readonly tip: string,
  ) {}

  readonly approvedCommits = async (policy: TeamPolicy): Promise<ApprovedCommit[]> => {
    const { api, remote } = this.job;
    const approvers = new Approvers(api, this.pull, policy);
    this.found = await findApprovals(api, this.pull.number, approvers, pullUrl(this.job, this.pull.number));
    this.authorMayApprove = await approvers.authorMayApprove();

    const approved: ApprovedCommit[] = [];
    for (const approval of uniqueBy(this.found.valid, ({ commit }) => commit).slice(-MOST_APPROVED_COMMITS)) {
      const base = await remote.mergeBase(this.tip, approval.commit).catch(ifRefused(undefined, [404, 422]));
      if (base === undefined)
        this.found.attempts.push({
          login: approval.approver,
          objection: 'commit-gone',
        });
      else approved.push({ approval, ...(await remote.sides(base, approval.commit)) });
    }
    return approved;
  };
}
