import type { Reruns, Situation } from '../../report/guidance.js';
import type { Report } from '../../review/report.js';
import type { ApprovalLookup } from '../github/approval-lookup.js';
import { failedAttempts } from '../github/approvals.js';
import type { Comment } from '../github/summary-comment.js';
import type { Job } from './job.js';

/** What the comment needs to say who can approve, and why someone's approval did not count. */
export async function situationOf(
  { settings }: Job,
  lookup: ApprovalLookup,
  report: Report,
  comments: Comment[] = [],
  reruns?: Reruns,
): Promise<Situation> {
  return {
    repositoryUrl: settings.repositoryUrl,
    pullUrl: lookup.pullUrl,
    authorMayApprove: await lookup.authorMayApprove(report),
    attempts: await failedAttempts(lookup.attempts, lookup.valid, comments, report.commits.head ?? ''),
    pushRecords: lookup.pushRecords,
    reruns,
  };
}
