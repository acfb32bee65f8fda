import * as core from '@actions/core';
import { context } from '@actions/github';
import { UserError } from '../../common/errors.js';
import { describeFailure } from '../../report/failure.js';
import { guidanceFor, sharedHeadText } from '../../report/guidance.js';
import { reviewMarkdown } from '../../report/markdown.js';
import type { Report } from '../../review/report.js';
import { review } from '../../review/review.js';
import type { Reviewed } from '../../review/reviewed.js';
import { isRefusal } from '../github/api.js';
import { ApprovalLookup } from '../github/approval-lookup.js';
import { lineUrls } from '../github/links.js';
import { getPullRequest, type PullRequest, testMergeOf } from '../github/pull-request.js';
import { rerunOutdated } from '../github/rerun.js';
import { othersWithHead } from '../github/same-head.js';
import {
  type Comment,
  listComments,
  MOST_BODY_BYTES,
  summaryCommentsIn,
  writeSummaryComment,
} from '../github/summary-comment.js';
import { failureMarkdown, writeJobOutput } from './job-output.js';
import { type Job, pullUrl, signed } from './job.js';
import { situationOf } from './situation.js';

/** A failure to post never changes the verdict. */
async function tryTo<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const hint = isRefusal(error, [403])
      ? ' A fork or Dependabot gets a read-only token; otherwise give the job `pull-requests: write`.'
      : '';
    core.warning(`Could not ${what}. ${describeFailure(error)}${hint} The job summary has the whole review.`);
    return undefined;
  }
}

/** A run for an old head must not write over the comment of a newer one, and a closed pull request keeps its record. */
async function isCurrent({ api }: Job, number: number, head: string): Promise<boolean> {
  const pull = await getPullRequest(api, number);
  return pull.head.sha === head && pull.state !== 'closed';
}

async function post(
  job: Job,
  number: number,
  reviewed: Reviewed,
  comments: Comment[],
  markdown: string,
): Promise<void> {
  const { api, settings } = job;
  const existing = summaryCommentsIn(comments, settings.commentAuthor);
  const isPosted = await tryTo('post the comment', async () => {
    if (!(await isCurrent(job, number, reviewed.report.commits.head ?? ''))) return false;
    await writeSummaryComment(api, number, existing, markdown, settings.commentAuthor);
    return true;
  });
  if (!isPosted) return;
  const { syncInlineReview } = await import('../github/inline-review.js');
  await tryTo('post the inline review', () => syncInlineReview(api, number, reviewed, settings.commentAuthor));
}

/** An earlier green comment must not outlive a run that could not finish. */
async function retract(job: Job, number: number, head: string, error: unknown): Promise<void> {
  const { api, settings } = job;
  const existing = summaryCommentsIn(await listComments(api, number), settings.commentAuthor);
  if (existing.length > 0 && (await isCurrent(job, number, head)))
    await writeSummaryComment(api, number, existing, failureMarkdown(describeFailure(error)), settings.commentAuthor);
}

async function reviewPull(job: Job, pull: PullRequest, head: string) {
  const { api, remote } = job;
  const { number } = pull;
  // Once it is closed, it is judged as it stood then. The branch has moved on, and may hold it.
  const isOpen = pull.state !== 'closed';
  const { tip: policy, mergeBase: base } = await remote.compare(
    isOpen ? `refs/heads/${pull.base.ref}` : pull.base.sha,
    head,
  );
  const commits = { base, head, policy };
  const lookup = new ApprovalLookup(job, { pull, url: pullUrl(job, number), tip: policy });
  const reviewed = await review({
    ...(await remote.trees(commits)),
    ...(await job.options()),
    commits,
    approvals: lookup.approvedCommits,
    testMerge: isOpen ? testMergeOf(api, remote, number, head) : undefined,
  });
  return {
    pull,
    lookup,
    isOpen,
    reviewed: { ...reviewed, report: signed(reviewed.report, job, pull.user?.login, number) },
  };
}

/** A check belongs to a commit, so a pass here would also pass every other pull request with this head. */
async function firstBlockedOther(job: Job, number: number, head: string) {
  for (const pull of await othersWithHead(job.api, number, head)) {
    const other = await reviewPull(job, pull, head).catch((error: unknown) => {
      throw new UserError(`#${pull.number} has the same head and so the same check. ${describeFailure(error)}`);
    });
    if (other.reviewed.report.blocked) return other;
  }
  return undefined;
}

async function reviewHead(job: Job, number: number, head: string) {
  const [pull] = await Promise.all([getPullRequest(job.api, number), job.options()]);
  const own = await reviewPull(job, pull, head);
  return { own, other: own.reviewed.report.blocked ? undefined : await firstBlockedOther(job, number, head) };
}

/** A re-run starts no further re-runs, so a workflow that fails for another reason cannot loop. */
const mayChangeVerdict = ({ relevant }: Report) =>
  context.runAttempt === 1 &&
  (context.eventName === 'pull_request_review' ? relevant : 'base' in (context.payload.changes ?? {}));

export async function onPullRequest(job: Job): Promise<void> {
  const { api, settings } = job;
  const {
    number,
    head: { sha: head },
  } = context.payload.pull_request as PullRequest;
  const { own, other } = await reviewHead(job, number, head).catch(async (error: unknown) => {
    if (settings.comment) await retract(job, number, head, error).catch(() => undefined);
    throw error;
  });
  const { pull, isOpen } = own;
  const {
    lookup,
    reviewed: { report },
  } = other ?? own;
  // This waits for earlier runs, so it comes first: what they post is then there to be replaced.
  const reruns =
    isOpen && mayChangeVerdict(report) ? await rerunOutdated(api, context.runId, head, report.blocked) : undefined;
  // With nothing to say, the comments are read only to replace an earlier one of ours.
  const mayPost = settings.comment && isOpen && (report.relevant || pull.comments !== 0 || reruns !== undefined);
  const comments = mayPost ? await tryTo('read the comments', () => listComments(api, number)) : undefined;
  const situation = await situationOf(job, lookup, report, other ? [] : comments, reruns);
  const preface = other
    ? [sharedHeadText(other.pull.number, other.pull.base.ref, pullUrl(job, other.pull.number))]
    : [];
  const guidance = [...preface, ...guidanceFor(report, situation)];
  const options = { urlOf: lineUrls(settings.repositoryUrl, report.commits), guidance };
  for (const text of preface) core.info(text);
  await writeJobOutput(report, options);
  const limit = { bytes: MOST_BODY_BYTES, rest: `[the job summary](${settings.runUrl})` };
  if (comments && (report.relevant || summaryCommentsIn(comments, settings.commentAuthor).length > 0))
    await post(job, number, own.reviewed, comments, reviewMarkdown(report, { ...options, limit }));
}
