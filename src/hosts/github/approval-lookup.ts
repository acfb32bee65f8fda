import { lazy, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import type { PushRecords } from '../../report/guidance.js';
import type { Approval, ApprovalRules, ApprovedCommit, Attempt, Objection } from '../../review/approval.js';
import { holdsIn, type Report } from '../../review/report.js';
import { type GitHubApi, ifRefused } from './api.js';
import { findCandidates } from './approvals.js';
import { Approvers } from './approvers.js';
import { BranchHistory } from './branch-history.js';
import { readHistory } from './pull-history.js';
import type { PullRequest } from './pull-request.js';
import type { RemoteRepository } from './remote-repository.js';

const MOST_APPROVALS = 10;

export interface Subject {
  pull: PullRequest;
  url: string;
  /** The commit of the base branch that each approved commit's merge base is taken from. */
  tip: string;
  /** The time of its merge, to take the reviews as they stood then. */
  asOf?: string;
}

/** Looks up a pull request's approvals when a review asks for them, and keeps what it learnt for the report. */
export class ApprovalLookup {
  /** Those that did not count, each with the rules that it was held to. */
  readonly attempts: (Attempt & { rules: ApprovalRules })[] = [];
  readonly valid: Approval[] = [];
  readonly pullUrl: string;
  readonly #approvers: Approvers;
  readonly #branch: BranchHistory;

  /** Without it, no review is known to have stood as it does now. */
  readonly #history = lazy(() => {
    const { pull, asOf } = this.subject;
    const history = readHistory(this.source.api, pull.number, asOf);
    return asOf === undefined ? history.catch(ifRefused(undefined)) : history;
  });

  readonly #candidates = lazy(() => {
    const { pull, url, asOf } = this.subject;
    return findCandidates(this.source.api, pull.number, url, this.#history, asOf);
  });

  constructor(
    private readonly source: { api: GitHubApi; remote: RemoteRepository },
    private readonly subject: Subject,
  ) {
    const { api, remote } = source;
    const { pull, url, tip } = subject;
    this.pullUrl = url;
    this.#approvers = new Approvers(api, pull);
    this.#branch = new BranchHistory(api, remote, pull, tip, async () => (await this.#history())?.events ?? []);
  }

  /** Undefined if no approval depended on them. */
  get pushRecords(): PushRecords | undefined {
    return this.#branch.records;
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
      : await this.#branch.pushesOf(login, (objection) => this.attempts.push({ login, objection, rules }));
    return ownPushes ? { approval: { ...named, commit }, ...sides, movedTo, ownPushes } : 'own-push-gone';
  }

  async everyApproval(rules: ApprovalRules): Promise<ApprovedCommit[]> {
    const allowed: Approval[] = [];
    for (const { user, outcome } of await this.#candidates()) {
      const fault = typeof outcome === 'string' ? outcome : undefined;
      // What an edited review once said matters only if its author could approve.
      const isSettled = fault !== undefined && fault !== 'edited-after-merge';
      const objection = isSettled ? fault : ((await this.#approvers.objectionTo(user, rules)) ?? fault);
      if (objection) this.attempts.push({ login: user.login, objection, rules });
      else if (typeof outcome !== 'string') allowed.push(outcome);
    }

    const approved: ApprovedCommit[] = [];
    for (const approval of allowed.slice(-MOST_APPROVALS)) {
      const outcome = await this.#resolve(approval, rules);
      if (typeof outcome === 'string') this.attempts.push({ login: approval.approver, objection: outcome, rules });
      else approved.push(outcome);
    }
    this.valid.push(...approved.map(({ approval }) => approval));
    return approved;
  }

  /** Two approvals of one commit cover the same, unless something is left out of one. */
  readonly approvedCommits = async (rules: ApprovalRules): Promise<ApprovedCommit[]> =>
    uniqueBy(await this.everyApproval(rules), ({ approval, movedTo, ownPushes = [] }) =>
      movedTo || ownPushes.length > 0 ? approval.url : approval.commit,
    );

  /** Whether the author's own approval would count for all that blocks. */
  async authorMayApprove(report: Report): Promise<boolean> {
    const answers = await Promise.all(
      uniqueBy(holdsIn(report), canonical).map(({ rules }) =>
        this.#approvers.maySelfApprove(this.subject.pull.user?.login, rules),
      ),
    );
    return answers.every(Boolean);
  }
}
