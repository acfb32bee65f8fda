import { context } from '@actions/github';
import { lazy, memoize } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { readPolicy } from '../../policy/read-policy.js';
import { strictest } from '../../policy/thresholds.js';
import { guidanceFor } from '../../report/guidance.js';
import { Analysis } from '../../review/analysis.js';
import type { ApprovalRules } from '../../review/approval.js';
import { check, checkAlsoUnder } from '../../review/check.js';
import { review } from '../../review/review.js';
import { code } from '../../wording/quote.js';
import { ApprovalLookup } from '../github/approval-lookup.js';
import { landingsIn, mergedPullAt, queuedNumberOf, queueEntries } from '../github/landings.js';
import { lineUrls } from '../github/links.js';
import { getPullRequest, type PullRequest } from '../github/pull-request.js';
import { isNoCommit } from '../github/pushes.js';
import { writeJobOutput } from './job-output.js';
import { type Job, pullUrl, signed } from './job.js';
import { situationOf } from './situation.js';

interface Range {
  commits: { base: string; head: string; policy: string };
  /** The pull request that its last commit comes from. */
  pull?: PullRequest | undefined;
  /** The same for any commit of it. */
  pullAt?: (commit: string) => Promise<PullRequest | undefined>;
  everyFinding?: boolean;
}

const sender = () => context.payload.sender?.login as string | undefined;

/** Judges what some commits bring to a branch, with the approvals of each pull request that they come from. */
async function reviewRange(job: Job, { commits, pull, pullAt, everyFinding = false }: Range): Promise<void> {
  const { api, remote, settings } = job;
  const [options, trees] = await Promise.all([job.options(), remote.trees(commits)]);
  const lookups = lazy(async () =>
    (pullAt ? await landingsIn(api, commits.base, commits.head, pullAt) : []).map(
      (landing) =>
        new ApprovalLookup(job, { pull: landing.pull, url: pullUrl(job, landing.pull.number), tip: landing.onto }),
    ),
  );
  const approvals = async (rules: ApprovalRules) =>
    (await Promise.all((await lookups()).map((lookup) => lookup.approvedCommits(rules)))).flat();
  const { report } = await review({ ...trees, ...options, everyFinding, commits, approvals });

  const [newest] = report.blocked || report.approvals.length > 0 ? await lookups() : [];
  await writeJobOutput(signed(report, job, pull?.user?.login ?? sender(), pull?.number), {
    urlOf: lineUrls(settings.repositoryUrl, report.commits),
    guidance: newest ? guidanceFor(report, await situationOf(job, newest, report)) : [],
  });
}

/** A queue may merge an entry whose own run failed, so the whole group is held against the branch. */
export async function onMergeGroup(job: Job): Promise<void> {
  const { api, remote } = job;
  const group = context.payload.merge_group as { head_sha: string; base_ref: string; head_ref: string };
  const number = queuedNumberOf(group.head_ref);
  if (number === undefined) throw new UserError(`The queue's branch ${code(group.head_ref)} names no pull request.`);
  const branch = group.base_ref.replace(/^refs\/heads\//, '');
  const [{ tip, mergeBase }, pull] = await Promise.all([
    remote.compare(`refs/heads/${branch}`, group.head_sha),
    getPullRequest(api, number),
  ]);
  const entries = lazy(() => queueEntries(api, branch));
  const pullAt = async (commit: string) => {
    if (commit === group.head_sha) return pull;
    const earlier = (await entries()).get(commit);
    return earlier === undefined ? undefined : getPullRequest(api, earlier);
  };
  await reviewRange(job, {
    commits: { base: mergeBase, head: group.head_sha, policy: tip },
    pull,
    pullAt,
  });
}

interface Push {
  before: string;
  after: string;
  ref: string;
  repository: { default_branch: string };
}

export async function onPush(job: Job): Promise<void> {
  const { api, remote } = job;
  const { before, after, ref, repository } = context.payload as unknown as Push;
  const isDefault = ref === `refs/heads/${repository.default_branch}`;
  if (isDefault && isNoCommit(before)) return onWholeRepository(job);

  // A push must not choose its own judge.
  const policy = isDefault ? before : await remote.resolve(`heads/${repository.default_branch}`);
  if (isNoCommit(after)) return reviewRange(job, { commits: { base: policy, head: policy, policy } });

  // For an annotated tag, `before` and `after` name tag objects and not commits.
  const isTag = ref.startsWith('refs/tags/');
  const head = isTag ? context.sha : after;
  const base = isTag || isNoCommit(before) ? await remote.mergeBase(policy, head) : before;
  const pullAt = memoize((commit: string) => mergedPullAt(api, ref, commit));
  // Code scanning closes the alerts that the default branch's SARIF lacks.
  return reviewRange(job, {
    commits: { base, head, policy },
    ...(!isTag && { pull: await pullAt(head), pullAt }),
    everyFinding: isDefault,
  });
}

export async function onWholeRepository(job: Job): Promise<void> {
  const { remote, settings } = job;
  const [{ organisation, ...options }, tree] = await Promise.all([job.options(), remote.tree(context.sha)]);
  const analysis = new Analysis(await readPolicy(tree), options);
  const own = await check(
    analysis,
    await analysis.read(tree),
    context.sha,
    strictest(analysis.policy.failOn, settings.failOn),
  );
  const report = await checkAlsoUnder(organisation, own, tree, options, organisation?.policy.failOn);
  await writeJobOutput(signed(report, job, sender()), { urlOf: lineUrls(settings.repositoryUrl, report.commits) });
}
