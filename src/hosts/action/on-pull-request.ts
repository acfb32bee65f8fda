import * as core from '@actions/core';
import { context } from '@actions/github';
import { kiro } from '../../kiro/vendor.js';
import { describeFailure } from '../../report/failure.js';
import { guidanceFor } from '../../report/guidance.js';
import { reviewMarkdown } from '../../report/markdown.js';
import { review, type Reviewed } from '../../review/review.js';
import { ApiError } from '../github/api.js';
import { failedAttempts } from '../github/approvals.js';
import { syncInlineReview } from '../github/inline-review.js';
import { lineUrls } from '../github/links.js';
import { getPullRequest, getTestMerge, type PullRequest } from '../github/pull-request.js';
import { rerunOutdated } from '../github/rerun.js';
import {
  type Comment,
  findSummaryComment,
  listComments,
  MOST_BODY_BYTES,
  writeSummaryComment,
} from '../github/summary-comment.js';
import { ApprovalLookup } from './approvals.js';
import { failureMarkdown, writeJobOutput } from './job-output.js';
import { type Job, pullUrl, signed } from './job.js';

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

/** A run for an old head must not write over the comment of a newer one. */
const isCurrent = async ({ api }: Job, number: number, head: string) =>
  (await getPullRequest(api, number)).head.sha === head;

async function post(
  job: Job,
  number: number,
  reviewed: Reviewed,
  comments: Comment[],
  markdown: string,
): Promise<void> {
  const { api, settings } = job;
  const existing = findSummaryComment(comments, settings.commentAuthor);
  if (!existing && !reviewed.report.relevant) return;
  const isPosted = await tryTo('post the comment', async () => {
    if (!(await isCurrent(job, number, reviewed.report.commits.head ?? ''))) return false;
    await writeSummaryComment(api, number, existing, markdown);
    return true;
  });
  if (isPosted)
    await tryTo('post the inline review', () => syncInlineReview(api, number, reviewed, settings.commentAuthor));
}

/** An earlier green comment must not outlive a run that could not finish. */
async function retract(job: Job, number: number, head: string, error: unknown): Promise<void> {
  const existing = findSummaryComment(await listComments(job.api, number), job.settings.commentAuthor);
  if (existing && (await isCurrent(job, number, head)))
    await writeSummaryComment(job.api, number, existing, failureMarkdown(describeFailure(error)));
}

async function reviewPull(job: Job, number: number, head: string) {
  const { api, remote, settings } = job;
  const pull = await getPullRequest(api, number);
  const policy = await remote.resolve(`heads/${pull.base.ref}`);
  const base = await remote.mergeBase(policy, head);
  const [tip, sides] = await Promise.all([remote.tree(policy), remote.sides(base, head)]);
  const lookup = new ApprovalLookup(job, pull, policy);
  const reviewed = await review({
    ...sides,
    vendor: kiro,
    tip,
    commits: { base, head, policy },
    failOn: settings.failOn,
    approvals: lookup.approvedCommits,
    testMerge: () => getTestMerge(api, remote, number, head),
  });
  return { lookup, reviewed: { ...reviewed, report: signed(reviewed.report, job, pull.user?.login, number) } };
}

export async function onPullRequest(job: Job): Promise<void> {
  const { api, settings } = job;
  const {
    number,
    head: { sha: head },
  } = context.payload.pull_request as PullRequest;
  const { lookup, reviewed } = await reviewPull(job, number, head).catch(async (error: unknown) => {
    if (settings.comment) await retract(job, number, head, error).catch(() => undefined);
    throw error;
  });
  const { report, policy } = reviewed;
  const comments = settings.comment ? await tryTo('read the comments', () => listComments(api, number)) : undefined;
  // A re-run starts no further re-runs, so a workflow that fails for another reason cannot loop.
  const mayRerun = context.eventName === 'pull_request_review' && context.runAttempt === 1 && report.relevant;
  const guidance = guidanceFor(report, {
    repositoryUrl: settings.repositoryUrl,
    pullUrl: pullUrl(job, number),
    approvers: policy.approvers,
    authorMayApprove: lookup.authorMayApprove,
    attempts: failedAttempts(lookup.found, comments ?? [], head),
    reruns: mayRerun ? await rerunOutdated(api, context.runId, head, report.blocked) : undefined,
  });

  const options = { urlOf: lineUrls(settings.repositoryUrl, report.commits), guidance };
  await writeJobOutput(report, options);
  const limit = { bytes: MOST_BODY_BYTES, rest: `[the job summary](${settings.runUrl})` };
  if (comments) await post(job, number, reviewed, comments, reviewMarkdown(report, { ...options, limit }));
}
