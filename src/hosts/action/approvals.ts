import { lazy, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { Reruns, Situation } from '../../report/guidance.js';
import type { Approval, ApprovalRules, ApprovedCommit, Attempt, Objection } from '../../review/approval.js';
import { holdsIn, type Report } from '../../review/report.js';
import { ifRefused } from '../github/api.js';
import { failedAttempts, findCandidates } from '../github/approvals.js';
import { Approvers } from '../github/approvers.js';
import { readHistory } from '../github/pull-history.js';
import type { PullRequest } from '../github/pull-request.js';
import type { Comment } from '../github/summary-comment.js';
import { BranchHistory } from './branch-history.js';
import { type Job, pullUrl } from './job.js';

const MOST_APPROVALS = 10;

/** Looks up a pull request's approvals when a review asks for them, and keeps what it learnt for the comment. */
export class ApprovalLookup {
  readonly #attempts: Attempt[] = [];
  readonly #valid: Approval[] = [];
  readonly #approvers: Approvers;
  readonly #branch: BranchHistory;
  readonly #history = lazy(() => readHistory(this.job.api, this.pull.number).catch(ifRefused(undefined)));
  readonly #candidates = lazy(() =>
    findCandidates(this.job.api, this.pull.number, pullUrl(this.job, this.pull.number), this.#history),
  );

  /** `tip` is the commit of the base branch that each approved commit's merge base is taken from. */
  constructor(
    private readonly job: Job,
    private readonly pull: PullRequest,
    tip: string,
  ) {
    this.#approvers = new Approvers(job.api, pull);
    this.#branch = new BranchHistory(job, pull, tip, async () => (await this.#history())?.events ?? []);
  }

  /** What an approval by someone who may give one stands for. */
  async #resolve(named: Approval, rules: ApprovalRules): Promise<ApprovedCommit | Objection> {
    const login = named.approver;
    const commit = await this.#branch.commitSeenBy(named);
    const [sides, namedSides] = await Promise.all([this.#branch.sidesOf(commit), this.#branch.sidesOf(named.commit)]);
    if (!commit || !sides || !namedSides) return 'commit-gone';
    const movedTo = commit === named.commit ? undefined : namedSides;
    const ownPushes = (await this.#approvers.maySelfApprove(login, rules))
      ? []
      : await this.#branch.pushesOf(login, (objection) => this.#attempts.push({ login, objection }));
    return ownPushes ? { approval: { ...named, commit }, ...sides, movedTo, ownPushes } : 'own-push-gone';
  }

  readonly approvedCommits = async (rules: ApprovalRules): Promise<ApprovedCommit[]> => {
    const allowed: Approval[] = [];
    for (const { user, outcome } of await this.#candidates()) {
      const objection = typeof outcome === 'string' ? outcome : await this.#approvers.objectionTo(user, rules);
      if (objection) this.#attempts.push({ login: user.login, objection });
      else if (typeof outcome !== 'string') allowed.push(outcome);
    }

    const approved: ApprovedCommit[] = [];
    for (const approval of allowed.slice(-MOST_APPROVALS)) {
      const outcome = await this.#resolve(approval, rules);
      if (typeof outcome === 'string') this.#attempts.push({ login: approval.approver, objection: outcome });
      else approved.push(outcome);
    }
    this.#valid.push(...approved.map(({ approval }) => approval));
    // Two approvals of one commit cover the same, unless something is left out of one.
    return uniqueBy(approved, ({ approval, movedTo, ownPushes = [] }) =>
      movedTo || ownPushes.length > 0 ? approval.url : approval.commit,
    );
  };

  /** What the comment needs to say who can approve, and why someone's approval did not count. */
  async situation(report: Report, comments: Comment[] = [], reruns?: Reruns): Promise<Situation> {
    const answers = await Promise.all(
      uniqueBy(holdsIn(report), canonical).map(({ rules }) =>
        this.#approvers.maySelfApprove(this.pull.user?.login, rules),
      ),
    );
    return {
      repositoryUrl: this.job.settings.repositoryUrl,
      pullUrl: pullUrl(this.job, this.pull.number),
      authorMayApprove: answers.every(Boolean),
      attempts: await failedAttempts(this.#attempts, this.#valid, comments, report.commits.head ?? ''),
      pushRecords: this.#branch.records,
      reruns,
    };
  }
}
