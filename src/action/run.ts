import * as core from '@actions/core';
import { context } from '@actions/github';
import { UserError } from '../common/errors.js';
import { code } from '../common/text.js';
import { GitHubApi } from '../github/api.js';
import { lineUrls } from '../github/links.js';
import { RemoteRepository } from '../github/remote-repository.js';
import { findSummaryComment, listComments, MOST_BODY_BYTES, writeSummaryComment } from '../github/summary-comment.js';
import { describeFailure } from '../report/failure.js';
import { reviewMarkdown } from '../report/markdown.js';
import { review } from '../review/review.js';
import { writeFailure, writeJobOutput } from './job-output.js';
import { readSettings } from './settings.js';

async function reviewEvent(): Promise<void> {
  const settings = readSettings();
  const api = new GitHubApi(settings.connection);
  const remote = new RemoteRepository(api);
  const pull = context.payload.pull_request as
    { number: number; head: { sha: string }; base: { ref: string } } | undefined;
  if (!pull) throw new UserError(`The event ${code(context.eventName)} has no pull request to review.`);

  const policy = await remote.tipOf(pull.base.ref);
  const commits = { policy, base: await remote.mergeBase(policy, pull.head.sha), head: pull.head.sha };
  const [tip, base, head] = await Promise.all([
    remote.tree(policy),
    remote.tree(commits.base),
    remote.tree(commits.head),
  ]);
  const report = await review({ tip, base, head, commits, failOn: settings.failOn });
  const urlOf = lineUrls(settings.repositoryUrl, commits);
  await writeJobOutput(report, { urlOf });
  if (!settings.comment) return;
  try {
    const existing = findSummaryComment(await listComments(api, pull.number), settings.commentAuthor);
    const limit = { bytes: MOST_BODY_BYTES, rest: `[the job summary](${settings.runUrl})` };
    if (existing ?? report.relevant)
      await writeSummaryComment(api, pull.number, existing, reviewMarkdown(report, { urlOf, limit }));
  } catch (error) {
    core.warning(`The comment was not posted. ${describeFailure(error)}`);
  }
}

export async function run(): Promise<void> {
  await reviewEvent().catch((error: unknown) => writeFailure(describeFailure(error)));
}
