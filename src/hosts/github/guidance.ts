import { code, codes, listed } from '../../core/common/text.js';
import { isApprovable } from '../../review/approvals.js';
import type { Report } from '../../review/report.js';
import { APPROVAL_LINE } from './approval-line.js';
import type { Attempt } from './approvals.js';
import type { Reruns } from './rerun.js';

export interface Situation {
  repositoryUrl: string;
  pullUrl: string;
  approvers: readonly string[] | undefined;
  authorMayApprove: boolean;
  attempts: Attempt[];
  reruns: Reruns | undefined;
}

const MOST_NAMED = 5;

function howToPass(report: Report, { pullUrl, approvers, authorMayApprove }: Situation): string[] {
  const blockers = {
    changes: report.changes.filter(({ blocking }) => blocking),
    findings: report.findings.filter(({ blocking }) => blocking),
  };
  const needsApproval = blockers.changes.some(({ onceMerged }) => !onceMerged) || blockers.findings.some(isApprovable);
  const who = approvers
    ? codes(approvers, MOST_NAMED, 'or')
    : `someone with write access${authorMayApprove ? '' : ', other than the author,'}`;
  const opening =
    report.approvals.length > 0
      ? '**The above is new since the approval.** If it is intended'
      : '**If this is intended**';
  const own = authorMayApprove ? ' On your own pull request, choose _Comment_ there.' : '';
  return [
    ...(needsApproval
      ? [
          `${opening}, ${who} submits [a review](${pullUrl}/files) (_Files changed → Review changes_) with this line.${own}\n\n\`\`\`\n${APPROVAL_LINE}\n\`\`\``,
        ]
      : []),
    ...(blockers.findings.every(isApprovable)
      ? []
      : [
          '**No approval clears a role ceiling or a boundary test.** Change the agent, or change the policy file and have that approved.',
        ]),
    ...(blockers.changes.some(({ onceMerged }) => onceMerged)
      ? ['**Update this branch from its base**, so that the combined change can be reviewed and approved.']
      : []),
  ];
}

function aboutReruns({ blocked, approvals }: Report, { reruns, repositoryUrl, pullUrl }: Situation): string[] {
  if (!reruns) return [];
  const { started, left } = reruns;
  const stale = `The earlier check still shows ${blocked ? 'a pass' : 'its failure'}, and this token cannot re-run it.`;
  if (left === undefined)
    return approvals.length > 0 && !blocked
      ? [`${stale} Open it under [Checks](${pullUrl}/checks) and press **Re-run jobs**.`]
      : [];
  if (left.length === 0) return started > 0 ? ['The earlier check is running again, to take this into account.'] : [];
  const links = left.slice(0, MOST_NAMED).map((id) => `[run ${id}](${repositoryUrl}/actions/runs/${id})`);
  return [`${stale} Open ${listed(links)} and press **Re-run jobs**.`];
}

/** What the reader should do next, and who has approved what. */
export function guidanceFor(report: Report, situation: Situation): string[] {
  const { repositoryUrl, pullUrl, attempts } = situation;
  const approvals = report.approvals
    .slice(-MOST_NAMED)
    .map(
      ({ approver, commit, url }) =>
        `${code(approver)} [approved](${url}) the changes as of [\`${commit.slice(0, 7)}\`](${repositoryUrl}/commit/${commit}).`,
    );
  const failures = (report.blocked ? attempts.slice(0, MOST_NAMED) : []).map(
    ({ login, reason }) =>
      `> The approval by ${code(login)} did not count: ${reason}. [Open the review form](${pullUrl}/files).`,
  );
  return [
    ...howToPass(report, situation),
    ...failures,
    ...(approvals.length > 0 ? [approvals.join(' ')] : []),
    ...aboutReruns(report, situation),
  ];
}
