import { groupBy, unique } from '../common/collections.js';
import { APPROVAL_LINE } from '../review/approval-line.js';
import type { Attempt } from '../review/approval.js';
import { isApprovable } from '../review/approvals.js';
import type { Hold, Report } from '../review/report.js';
import type { Finding } from '../rules/rule.js';
import { unlistedServer } from '../rules/unlisted-server.js';
import { code, codes, listed } from '../wording/quote.js';
import { remediesText } from './remedies.js';
import { OBJECTIONS } from './wording/objections.js';
import { KIND_WORDS } from './wording/policy.js';

export interface Reruns {
  started: number;
  /** Runs that someone must re-run by hand. Undefined if they could not even be listed. */
  left: number[] | undefined;
}

/** The best record of a branch's pushes that could be read: its whole activity feed, its runs, or only its commits. */
export type PushRecords = 'feed' | 'runs' | 'commits';

export interface Situation {
  repositoryUrl: string;
  pullUrl: string;

  authorMayApprove: boolean;
  attempts: Attempt[];
  /** Undefined if no approval depended on them. */
  pushRecords?: PushRecords | undefined;
  reruns: Reruns | undefined;
}

const MOST_NAMED = 5;

const NO_WHOLE_FEED =
  "GitHub's activity feed did not name everyone who pushed to this branch, so approvers were checked against";

const WHAT_WAS_CHECKED: Record<PushRecords, string[]> = {
  feed: [],
  runs: [`${NO_WHOLE_FEED} who started its workflow runs, who force-pushed, and the names on its commits.`],
  commits: [
    `${NO_WHOLE_FEED} who force-pushed and the names on its commits, which can be forged. An approval of an "Update branch" commit was taken for one of the commit before it. With \`actions: read\`, the job also checks the workflow runs.`,
  ],
};

/** Opens the review of another pull request, which is shown in place of one that passes. */
export const sharedHeadText = (number: number, base: string, url: string): string =>
  `**This pull request passes by itself, and the review here is of [#${number}](${url}).** That one brings the same commit to ${code(base)}, and GitHub gives the two one check. Have it approved, or close it and re-run this job.`;

/** Each list of approvers that must be heard from. */
function whoMustApprove(holds: Hold[], { organisationPolicy }: Report, authorMayApprove: boolean): string[] {
  return [...groupBy(holds, ({ rules }) => rules.approvers?.join()).values()].map((group, _, all) => {
    const [{ owner, rules }] = group;
    const who = rules.approvers
      ? codes(rules.approvers, MOST_NAMED, 'or')
      : `someone with write access${authorMayApprove ? '' : ' other than the author'}`;
    const kinds = unique(group.flatMap(({ kind }) => (kind ? KIND_WORDS[kind] : [])));
    const roles = [
      ...(kinds.length > 0 ? [listed(kinds)] : []),
      ...(organisationPolicy === null ? [] : [`the ${owner}`]),
    ];
    return all.length > 1 && roles.length > 0 ? `${who} (for ${roles.join(', of ')})` : who;
  });
}

const beyondApprovalText = ({ rule }: Finding) =>
  rule === unlistedServer.id
    ? '**No approval clears a server that the policy refuses.** Use an approved one, or have it added to the list.'
    : '**No approval clears a role ceiling or a boundary test.** Change the agent, or change the policy file and have that approved.';

function howToPass(report: Report, { pullUrl, authorMayApprove, attempts }: Situation): string[] {
  const blockers = {
    changes: report.changes.filter(({ blocking }) => blocking),
    findings: report.findings.filter(({ blocking }) => blocking),
  };
  const approvable = [
    ...blockers.changes.filter(({ onceMerged }) => !onceMerged),
    ...blockers.findings.filter(isApprovable),
  ];
  const who = whoMustApprove(
    approvable.flatMap(({ holds }) => holds),
    report,
    authorMayApprove,
  );
  const isOwnPush = attempts.some(({ objection }) => objection === 'pusher' || objection === 'push-unrecorded');
  const opening =
    report.approvals.length > 0 && !isOwnPush
      ? '**The above is new since the approval.** If it is intended'
      : '**If this is intended**';

  return [
    ...(who.length > 0
      ? [
          `${opening}, ${listed(who)} ${who.length > 1 ? 'each submit' : 'submits'} [a review](${pullUrl}/files) (_Files changed → Review changes → Comment_) with this line.\n\n\`\`\`\n${APPROVAL_LINE}\n\`\`\``,
        ]
      : []),
    ...[remediesText(report)].filter(Boolean),
    ...unique(blockers.findings.filter((finding) => !isApprovable(finding)).map(beyondApprovalText)),
    ...(blockers.changes.some(({ onceMerged }) => onceMerged)
      ? ['**Update this branch from its base**, so that the combined change can be reviewed and approved.']
      : []),
  ];
}

function aboutReruns({ blocked, approvals }: Report, { reruns, repositoryUrl, pullUrl }: Situation): string[] {
  if (!reruns) return [];
  const { started, left } = reruns;
  const stale = `The earlier check still shows ${blocked ? 'a pass' : 'its failure'}, and could not be run again from here.`;
  if (left === undefined)
    return approvals.length > 0 && !blocked
      ? [`${stale} Open it under [Checks](${pullUrl}/checks) and press **Re-run jobs**.`]
      : [];
  if (left.length === 0) return started > 0 ? ['The earlier check is running again, to take this into account.'] : [];
  const links = left.slice(0, MOST_NAMED).map((id) => `[run ${id}](${repositoryUrl}/actions/runs/${id})`);
  return [
    `${stale} Open ${listed(links)} and press **Re-run jobs**. After 30 days that is gone: close and reopen the pull request.`,
  ];
}

/** What the reader should do next, and who has approved what. */
export function guidanceFor(report: Report, situation: Situation): string[] {
  const { repositoryUrl, pullUrl, attempts } = situation;
  // An approval of nothing but its reviewer's own push has its line among the failures.
  const coversNothing = report.blocked && ![...report.changes, ...report.findings].some(({ approved }) => approved);
  const approvals = report.approvals
    .filter(({ approver }) => !coversNothing || !attempts.some(({ login }) => login === approver))
    .slice(-MOST_NAMED)
    .map(
      ({ approver, commit, url }) =>
        `${code(approver)} [approved](${url}) the changes as of [\`${commit.slice(0, 7)}\`](${repositoryUrl}/commit/${commit}).`,
    );
  const failures = (report.blocked ? attempts.slice(0, MOST_NAMED) : []).map(
    ({ login, objection }) =>
      `> The approval by ${code(login)} did not count: ${OBJECTIONS[objection]}. [Open the review form](${pullUrl}/files).`,
  );
  return [
    ...howToPass(report, situation),
    ...failures,
    ...(approvals.length > 0 ? [approvals.join(' ')] : []),
    ...WHAT_WAS_CHECKED[situation.pushRecords ?? 'feed'],
    ...aboutReruns(report, situation),
  ];
}
