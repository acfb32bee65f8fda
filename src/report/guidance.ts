import { groupBy, unique } from '../common/collections.js';
import { APPROVAL_LINE } from '../review/approval-line.js';
import type { Attempt, Objection } from '../review/approval.js';
import { isApprovable } from '../review/approvals.js';
import type { Hold, Report } from '../review/report.js';
import { code, codes, listed } from '../wording/quote.js';
import { remediesText } from './remedies.js';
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

const OBJECTIONS: Record<Objection, string> = {
  dismissed:
    "the review was dismissed. A branch's rules may do that to an _Approve_ on any push, but never to a _Comment_",
  'requests-changes': 'the review requests changes',
  'no-line': 'a plain Approve does not say that the wider access was seen, so the review needs the line too',
  'line-not-alone': 'the line must stand alone, outside any quote or code',
  'later-dismissed': 'a later review of theirs was dismissed',
  'later-changes': 'they requested changes afterwards',
  'no-commit': 'the review names no commit',
  'commit-gone': 'the commit that they reviewed no longer exists',
  'edits-unknown': 'GitHub did not say whether someone else edited the review',
  edited: 'someone else edited the review',
  retargeted: 'the base branch was changed afterwards',
  'in-a-comment': 'the line was in an ordinary comment, which is tied to no commit, so it must go in a review',
  bot: 'a bot cannot approve',
  author:
    "an author cannot approve their own pull request, unless the base branch's policy file sets `selfApproval: true`",
  'not-listed': 'they are not among the `approvers` for this change',
  'team-unreadable':
    "this token cannot read the team in `approvers`, so they could not be found in it. The workflow's own token reads no team: give the step a `token` that does, or list people by login",
  unverified:
    'their permission could not be verified with this token. Give the step a `token` that can read it, or list them in `approvers`',
  'no-access': 'they have no write access',
  'access-lost': 'they are in `approvers`, but have no access to this repository beyond what anyone has',
  pusher: 'it does not cover what they pushed themselves, so someone else must approve that',
  'own-push-gone': 'a commit that they pushed no longer exists, so what it brought cannot be told',
  'push-unrecorded':
    'GitHub has not yet recorded who made the latest push, which may be theirs. Re-run the job, or push again',
};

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
  const approvals = report.approvals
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
