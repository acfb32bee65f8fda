import { lazy, memoize, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { Reruns, Situation } from '../../report/guidance.js';
import type { Approval, ApprovalRules, ApprovedCommit, Attempt } from '../../review/approval.js';
import { holdsIn, type Report } from '../../review/report.js';
import { ifRefused } from '../github/api.js';
import { failedAttempts, findCandidates } from '../github/approvals.js';
import { Approvers } from '../github/approvers.js';
import type { PullRequest } from '../github/pull-request.js';
import type { Comment } from '../github/summary-comment.js';
import { type Job, pullUrl } from './job.js';

const MOST_APPROVED_COMMITS = 10;

/** Looks up a pull request's approvals when a review asks for them, and keeps what it learnt for the comment. */
export class ApprovalLookup {
  readonly #attempts: Attempt[] = [];
  readonly #valid: Approval[] = [];
  readonly #approvers: Approvers;
  readonly #candidates = lazy(() =>
    findCandidates(this.job.api, this.pull.number, pullUrl(this.job, this.pull.number)),
  );
  readonly #mergeBaseOf = memoize((commit: string) =>
    this.job.remote.mergeBase(this.tip, commit).catch(ifRefused(undefined, [404, 422])),
  );

  /** `tip` is the commit of the base branch that each approved commit's merge base is taken from. */
  constructor(
    private readonly job: Job,
    private readonly pull: PullRequest,
    private readonly tip: string,
  ) {
    this.#approvers = new Approvers(job.api, pull);
  }

  readonly approvedCommits = async (rules: ApprovalRules): Promise<ApprovedCommit[]> => {
    const valid: Approval[] = [];
    for (const { user, outcome } of await this.#candidates()) {
      const objection = typeof outcome === 'string' ? outcome : await this.#approvers.objectionTo(user, rules);
      if (objection) this.#attempts.push({ login: user.login, objection });
      else if (typeof outcome !== 'string') valid.push(outcome);
    }
    this.#valid.push(...valid);

    const approved: ApprovedCommit[] = [];
    for (const approval of uniqueBy(valid, ({ commit }) => commit).slice(-MOST_APPROVED_COMMITS)) {
      const base = await this.#mergeBaseOf(approval.commit);
      if (base === undefined) this.#attempts.push({ login: approval.approver, objection: 'commit-gone' });
      else approved.push({ approval, ...(await this.job.remote.sides(base, approval.commit)) });
    }
    return approved;
  };

  /** What the comment needs to say who can approve, and why someone's approval did not count. */
  async situation(report: Report, comments: Comment[] = [], reruns?: Reruns): Promise<Situation> {
    const answers = await Promise.all(
      uniqueBy(holdsIn(report), canonical).map(({ rules }) => this.#approvers.authorMayApprove(rules)),
    );
    return {
      repositoryUrl: this.job.settings.repositoryUrl,
      pullUrl: pullUrl(this.job, this.pull.number),
      authorMayApprove: answers.every(Boolean),
      attempts: await failedAttempts(this.#attempts, this.#valid, comments, report.commits.head ?? ''),
      reruns,
    };
  }
}
