// Who approved a commit that has landed. It is reviewed as the action reviews a push, with the reviews as they stood then.
import { cached, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import { keyOfChange } from '../../compare/change.js';
import type { Approval, ApprovalRules, ApprovedCommit, Objection } from '../../review/approval.js';
import type { AnalysisOptions } from '../../review/input.js';
import type { ApprovalRecord, ApprovalStatus, CommitFacts, MergedPull } from '../../review/record.js';
import { holdsIn, type Report } from '../../review/report.js';
import { review } from '../../review/review.js';
import type { ReviewInput } from '../../review/reviewed.js';
import type { Tree } from '../../tree/tree.js';
import type { GitHubApi } from './api.js';
import { ApprovalLookup } from './approval-lookup.js';
import { LandedBy, type Line, type LineCommit } from './landed-by.js';
import type { MergedPullRequest } from './pull-request.js';
import { RemoteRepository } from './remote-repository.js';
import { tagsThrough } from './tags.js';

export interface Branch extends Line {
  /** With no commit, an empty tree. */
  treeOf: (commit: string | undefined) => Promise<Tree>;
}

export type Options = AnalysisOptions & Pick<ReviewInput, 'organisation'>;

type Commit = LineCommit & CommitFacts;
type Attempts = ApprovalLookup['attempts'];

/** Commits that follow one another, and the one that gave the policy for them. */
interface Span {
  onto: string | undefined;
  base: string | undefined;
  head: string;
  day: string;
}

/** Each of these shows that the approval did not count when the pull request was merged. */
const CONCLUSIVE: Objection[] = [
  'dismissed',
  'requests-changes',
  'no-line',
  'line-not-alone',
  'later-dismissed',
  'later-changes',
  'edited',
  'retargeted',
  'after-merge',
  'bot',
  'author',
  'not-listed',
  'pusher',
];

/** A token with more rights would settle these. */
const UNREADABLE: Objection[] = ['team-unreadable', 'unverified'];

function statusOf({ blocked }: Report, approvals: Approval[], refused: Attempts): ApprovalStatus {
  if (!blocked) return approvals.length > 0 ? 'approved' : 'not-needed';
  if (refused.some(({ objection }) => UNREADABLE.includes(objection))) return 'lookup-failed';
  if (refused.some(({ objection }) => !CONCLUSIVE.includes(objection))) return 'unconfirmed';
  return approvals.length > 0 ? 'partly-approved' : 'not-approved';
}

/** The attempts that could have cleared what still blocks. */
function refusedFor(report: Report, attempts: Attempts): Attempts {
  const atStake = new Set(holdsIn(report).map(({ rules }) => canonical(rules)));
  return attempts.filter(({ rules }) => atStake.has(canonical(rules)));
}

const hasPassed = ({ status }: ApprovalRecord) => status === 'approved' || status === 'not-needed';

const coversSome = ({ changes, findings }: Report) => [...changes, ...findings].some(({ approved }) => approved);

const coveredIn = ({ changes }: Report) => changes.filter(({ approved }) => approved).map(keyOfChange);

const factsOf = ({ number, html_url, user, base, merged_at }: MergedPullRequest): MergedPull => ({
  number,
  url: html_url,
  author: user?.login ?? null,
  base: base.ref,
  mergedAt: merged_at,
});

/** The approvals of one pull request, looked up once for each set of rules. */
class PullApprovals {
  readonly lookup: ApprovalLookup;
  readonly #byRules = new Map<string, Promise<ApprovedCommit[]>>();

  constructor(
    api: GitHubApi,
    readonly pull: MergedPullRequest,
    onto: string,
  ) {
    const subject = { pull, url: pull.html_url, tip: onto, asOf: pull.merged_at };
    this.lookup = new ApprovalLookup({ api, remote: new RemoteRepository(api) }, subject);
  }

  readonly under = (rules: ApprovalRules): Promise<ApprovedCommit[]> =>
    cached(this.#byRules, canonical(rules), () => this.lookup.everyApproval(rules));
}

export class PastApprovals {
  readonly #landedBy: LandedBy;
  readonly #options: Options;
  /** Commits come in order, so only the latest pull request is kept. */
  #latest: PullApprovals | undefined;

  constructor(
    private readonly api: GitHubApi,
    private readonly branch: Branch,
    options: Options,
  ) {
    this.#landedBy = new LandedBy(api, new RemoteRepository(api), branch);
    this.#options = { ...options, tagsOf: tagsThrough(api) };
  }

  async #review(span: Span, approvals?: PullApprovals['under']): Promise<Report> {
    const { treeOf } = this.branch;
    const [tip, base, head] = await Promise.all([treeOf(span.onto), treeOf(span.base), treeOf(span.head)]);
    const commits = { base: span.base ?? null, head: span.head, policy: span.onto ?? null };
    const input = { ...this.#options, today: span.day, tip, base, head, commits };
    return (await review(approvals ? { ...input, approvals } : input)).report;
  }

  /** A report names every approval that was valid, even one given before the widening was pushed. */
  async #covering(span: Span, report: Report, { under }: PullApprovals): Promise<Approval[]> {
    if (!coversSome(report)) return [];
    if (report.approvals.length === 1) return report.approvals;
    const covering: Approval[] = [];
    for (const approval of report.approvals) {
      const alone = async (rules: ApprovalRules) =>
        (await under(rules)).filter((other) => other.approval.url === approval.url);
      if (coversSome(await this.#review(span, alone))) covering.push(approval);
    }
    return covering;
  }

  async #recordOf(span: Span, given: PullApprovals): Promise<ApprovalRecord> {
    const report = await this.#review(span, given.under);
    const approvals = await this.#covering(span, report, given);
    const refused = refusedFor(report, given.lookup.attempts);
    const status = statusOf(report, approvals, refused);
    const isOtherBase = approvals.length > 0 && !this.#landedBy.isForThisBranch(given.pull);
    return {
      status: isOtherBase && status !== 'lookup-failed' ? 'unconfirmed' : status,
      pull: factsOf(given.pull),
      approvals,
      covered: coveredIn(report),
      refused: uniqueBy(refused, ({ login, objection }) => `${login} ${objection}`),
      isOtherBase,
      lacksPushers: approvals.length > 0 && given.lookup.pushRecords !== 'feed',
    };
  }

  async #ofPull(commit: Commit, pull: MergedPullRequest): Promise<ApprovalRecord> {
    const onto = await this.#landedBy.onto(pull, commit);
    if (onto === undefined) return this.#ofPush(commit);
    const given = this.#latest?.pull.number === pull.number ? this.#latest : new PullApprovals(this.api, pull, onto);
    this.#latest = given;

    const span = { onto, base: commit.parent, head: commit.id, day: pull.merged_at.slice(0, 10) };
    const own = await this.#recordOf(span, given);
    if (hasPassed(own)) return own;
    // The action judges a pull request whole, and a later commit of it may rework or undo this one.
    const last = await this.#landedBy.last(pull, commit);
    if (onto === commit.parent && last === commit.id) return own;
    const whole = await this.#recordOf({ ...span, base: onto, head: last }, given);
    return hasPassed(whole) ? { ...whole, isOfWholePull: true } : own;
  }

  async #ofPush(commit: Commit): Promise<ApprovalRecord> {
    const { id, parent, time } = commit;
    const report = await this.#review({ onto: parent, base: parent, head: id, day: time.slice(0, 10) });
    const pulls = report.blocked ? await this.#landedBy.broughtBy(commit) : [];
    const record = { pull: undefined, approvals: [], covered: [], refused: [] };
    if (pulls.length === 0) return { ...record, status: statusOf(report, [], []) };
    const short = id.slice(0, 12);
    return { ...record, status: 'unconfirmed', brings: { pulls, range: `${short}^..${short}^2` } };
  }

  /** A failure is part of the answer, so that it hides no other commit. */
  async of(commit: Commit): Promise<ApprovalRecord> {
    let pull: MergedPullRequest | undefined;
    try {
      pull = await this.#landedBy.pullOf(commit.id);
      return await (pull ? this.#ofPull(commit, pull) : this.#ofPush(commit));
    } catch (error) {
      return { status: 'lookup-failed', pull: pull && factsOf(pull), approvals: [], covered: [], refused: [], error };
    }
  }
}
