// Who approved a commit, in words.
import { unique } from '../../common/collections.js';
import type { Attempt, Objection } from '../../review/approval.js';
import type { ApprovalRecord, ApprovalStatus } from '../../review/record.js';
import { code, codes, counted, listed } from '../../wording/quote.js';
import { describeFailure } from '../failure.js';
import { OBJECTIONS } from '../wording/objections.js';

const MOST_NAMED = 5;
const ONLY_TODAY = "GitHub tells only today's access";

/** The action's words for these give advice for an open pull request, or take today's access for the whole truth. */
const IN_HINDSIGHT: Partial<Record<Objection, string>> = {
  dismissed: 'the review was dismissed',
  'no-line': 'it was a plain Approve, without the approval line',
  'edits-unknown': 'GitHub did not tell all that happened after the review',
  author: 'an author could not approve their own pull request',
  'not-listed': 'they were not among the `approvers` for this change',
  'not-in-team': `they are in no team of \`approvers\` now, and ${ONLY_TODAY}`,
  'not-admin': `they could approve their own pull request only as an administrator, are none now, and ${ONLY_TODAY}`,
  'no-access': `they have no write access now, and ${ONLY_TODAY}`,
  'access-lost': `they were in \`approvers\` but have no access now, and ${ONLY_TODAY}`,
  'team-unreadable':
    "this token cannot read the team in `approvers`, which takes the organisation's permission Members",
  unverified: 'this token cannot read their permission',
  pusher: 'it does not cover what they pushed themselves',
};

export const reasonOf = ({ objection }: Attempt): string => IN_HINDSIGHT[objection] ?? OBJECTIONS[objection];

const IS_KNOWN: ApprovalStatus[] = ['approved', 'partly-approved', 'not-approved', 'not-needed'];

const loginsIn = ({ approvals }: ApprovalRecord) => unique(approvals.map(({ approver }) => approver));

/** Null where it cannot be told, since an empty list says that nobody approved. */
export const approversIn = (record: ApprovalRecord): string[] | null =>
  IS_KNOWN.includes(record.status) ? loginsIn(record) : null;

function verdictText(record: ApprovalRecord): string {
  const { status, pull, isOfWholePull, isOtherBase } = record;
  const who = codes(loginsIn(record), MOST_NAMED);
  const where = pull ? ` in #${pull.number}${isOfWholePull ? ', taken as a whole' : ''}` : '';
  const pushed = pull ? '' : ' It came with no pull request.';
  switch (status) {
    case 'approved':
      return `Approved by ${who}${where}.`;
    case 'partly-approved':
      return `Approved only in part by ${who}${where}. Nobody approved the rest.`;
    case 'not-approved':
      return `Nobody approved it${where}.${pushed}`;
    case 'not-needed':
      return `It needed no approval${where}, under the policy of the time.${pushed}`;
    case 'unconfirmed':
    case 'lookup-failed': {
      const base = isOtherBase
        ? ` for ${code(pull?.base ?? '')}, which is another branch or an old name of this one`
        : '';
      const known = who === '' ? '' : ` ${who} approved ${isOtherBase ? 'it' : 'part of it'}${base}.`;
      return `Could not tell who approved it${where}.${known}`;
    }
  }
}

function broughtText({ brings }: ApprovalRecord): string {
  if (!brings) return '';
  const pulls = listed(
    brings.pulls.map((number) => `#${number}`),
    MOST_NAMED,
  );
  return `It is a merge that was pushed directly and brings in ${pulls}. For their approvals, give \`history\` the range ${code(brings.range)}.`;
}

export function approvalText(record: ApprovalRecord): string {
  const { refused, lacksPushers, error } = record;
  const unnamed = refused.length - MOST_NAMED;
  return [
    verdictText(record),
    broughtText(record),
    error === undefined ? '' : describeFailure(error),
    ...refused
      .slice(0, MOST_NAMED)
      .map((attempt) => `The review by ${code(attempt.login)} is not counted: ${reasonOf(attempt)}.`),
    unnamed > 0 ? `The same goes for ${counted(unnamed, 'more review')}.` : '',
    lacksPushers ? "GitHub's activity feed does not name everyone who pushed, so weaker records were used." : '',
  ]
    .filter(Boolean)
    .join(' ');
}
