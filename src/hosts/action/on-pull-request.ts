import * as core from '@actions/core';
import { context } from '@actions/github';
import { describeFailure } from '../../report/failure.js';
import { guidanceFor } from '../../report/guidance.js';
import { reviewMarkdown } from '../../report/markdown.js';
import type { Report } from '../../review/report.js';
import { review } from '../../review/review.js';
import type { Reviewed } from '../../review/reviewed.js';
import { ApiError } from '../github/api.js';
import { lineUrls } from '../github/links.js';
import { getPullRequest, type PullRequest, testMergeOf } from '../github/pull-request.js';
import { rerunOutdated } from '../github/rerun.js';
import {
  type Comment,
  listComments,
  MOST_BODY_BYTES,
  summaryCommentsIn,
  writeSummaryComment,
} from '../github/summary-comment.js';
import { ApprovalLookup } from './approvals.js';
import { failureMarkdown, writeJobOutput } from './job-output.js';
import { type Job, signed } from './job.js';

/** A failure to post never changes the verdict. */
async function tryTo<T>(what: string, work: () => Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (error) {
    const isReadOnly = error instanceof ApiError && error.status === 403;
    const hint = isReadOnly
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
  if (existing.length === 0 && !reviewed.report.relevant) return;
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

async function reviewPull(job: Job, number: number, head: string) {
  const { api, remote } = job;
  const [pull, options] = await Promise.all([getPullRequest(api, number), job.options()]);
  // Once it is closed, it is judged as it stood then. The branch has moved on, and may hold it.
  const isOpen = pull.state !== 'closed';
  const { tip: policy, mergeBase: base } = await remote.compare(
    isOpen ? `refs/heads/${pull.base.ref}` : pull.base.sha,
    head,
  );
  const commits = { base, head, policy };
  const lookup = new ApprovalLookup(job, pull, policy);
  const reviewed = await review({
    ...(await remote.trees(commits)),
    ...options,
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
  const { pull, lookup, isOpen, reviewed } = await reviewPull(job, number, head).catch(async (error: unknown) => {
    if (settings.comment) await retract(job, number, head, error).catch(() => undefined);
    throw error;
  });
  const { report } = reviewed;
  // This waits for earlier runs, so it comes first: what they post is then there to be replaced.
  const reruns =
    isOpen && mayChangeVerdict(report) ? await rerunOutdated(api, context.runId, head, report.blocked) : undefined;
  // With nothing to say, the comments are read only to replace an earlier one of ours.
  const mayPost = settings.comment && isOpen && (report.relevant || pull.comments !== 0 || reruns !== undefined);
  const comments = mayPost ? await tryTo('read the comments', () => listComments(api, number)) : undefined;
  const guidance = guidanceFor(report, await lookup.situation(report, comments, reruns));
  const options = { urlOf: lineUrls(settings.repositoryUrl, report.commits), guidance };
  await writeJobOutput(report, options);
  const limit = { bytes: MOST_BODY_BYTES, rest: `[the job summary](${settings.runUrl})` };
  if (comments) await post(job, number, reviewed, comments, reviewMarkdown(report, { ...options, limit }));
}
