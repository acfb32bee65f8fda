import { context } from '@actions/github';
import { UserError } from '../../core/common/errors.js';
import { kiro } from '../../kiro/vendor.js';
import { readPolicy } from '../../policy/read-policy.js';
import { strictest } from '../../policy/thresholds.js';
import { guidanceFor } from '../../report/guidance.js';
import { code } from '../../report/quote.js';
import { Analysis } from '../../review/analysis.js';
import { check } from '../../review/check.js';
import { review } from '../../review/review.js';
import { lineUrls } from '../github/links.js';
import { getPullRequest, type PullRequest } from '../github/pull-request.js';
import { ApprovalLookup } from './approvals.js';
import { writeJobOutput } from './job-output.js';
import { type Job, pullUrl, signed } from './job.js';

interface Range {
  base: string;
  head: string;
  policy: string;
}

/** Judges what a commit brings to a branch, with the approvals of the pull request that it comes from. */
async function reviewRange(
  job: Job,
  commits: Range,
  pull: PullRequest | undefined,
  everyFinding = false,
): Promise<void> {
  const { remote, settings } = job;
  const [tip, sides] = await Promise.all([remote.tree(commits.policy), remote.sides(commits.base, commits.head)]);
  const lookup = pull && new ApprovalLookup(job, pull, commits.base);
  const { report, policy } = await review({
    ...sides,
    vendor: kiro,
    everyFinding,
    tip,
    commits,
    failOn: settings.failOn,
    ...(lookup && { approvals: lookup.approvedCommits }),
  });
  const situation = pull &&
    lookup && {
      repositoryUrl: settings.repositoryUrl,
      pullUrl: pullUrl(job, pull.number),
      approvers: policy.approvers,
      authorMayApprove: lookup.authorMayApprove,
      attempts: lookup.found.attempts,
      reruns: undefined,
    };
  const options = {
    urlOf: lineUrls(settings.repositoryUrl, report.commits),
    guidance: situation ? guidanceFor(report, situation) : [],
  };
  await writeJobOutput(
    signed(report, job, pull?.user?.login ?? (context.payload.sender?.login as string | undefined), pull?.number),
    options,
  );
}

export async function onMergeGroup(job: Job): Promise<void> {
  const group = context.payload.merge_group as {
    base_sha: string;
    head_sha: string;
    base_ref: string;
    head_ref: string;
  };
  const number = /\/pr-(\d+)-[\da-f]+$/.exec(group.head_ref)?.[1];
  if (number === undefined) throw new UserError(`The queue's branch ${code(group.head_ref)} names no pull request.`);
  const policy = await job.remote.resolve(group.base_ref.replace(/^refs\//, ''));
  await reviewRange(
    job,
    { base: group.base_sha, head: group.head_sha, policy },
    await getPullRequest(job.api, Number(number)),
  );
}

interface Push {
  before: string;
  after: string;
  ref: string;
  repository: { default_branch: string };
}

const isNoCommit = (id: string) => /^0+$/.test(id);

export async function onPush(job: Job): Promise<void> {
  const { api, remote } = job;
  const { before, after, ref, repository } = context.payload as unknown as Push;
  const isDefault = ref === `refs/heads/${repository.default_branch}`;
  if (isDefault && isNoCommit(before)) return onWholeRepository(job);
  // A push must not choose its own judge.
  const policy = isDefault ? before : await remote.resolve(`heads/${repository.default_branch}`);
  if (isNoCommit(after)) return reviewRange(job, { base: policy, head: policy, policy }, undefined);
  const base = isNoCommit(before) ? await remote.mergeBase(policy, after) : before;
  const pulls = await api.read<(PullRequest & { merged_at: string | null })[]>('/commits/{commit_sha}/pulls', {
    commit_sha: after,
  });
  return reviewRange(
    job,
    { base, head: after, policy },
    pulls.find((pull) => pull.merged_at && ref === `refs/heads/${pull.base.ref}`),
    // Code scanning closes the alerts that the default branch's SARIF lacks.
    isDefault,
  );
}

export async function onWholeRepository(job: Job): Promise<void> {
  const { remote, settings } = job;
  const tree = await remote.tree(context.sha);
  const analysis = new Analysis(await readPolicy(tree), { vendor: kiro });
  const report = await check(
    analysis,
    await analysis.read(tree),
    context.sha,
    strictest(analysis.policy.failOn, settings.failOn),
  );
  await writeJobOutput(signed(report, job, context.payload.sender?.login as string | undefined), {
    urlOf: lineUrls(settings.repositoryUrl, report.commits),
  });
}
