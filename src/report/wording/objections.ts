import type { Objection } from '../../review/approval.js';

const OWN_WORK =
  "an author cannot approve their own pull request, unless the base branch's policy file sets `selfApproval: true`";
const NOT_LISTED = 'they are not among the `approvers` for this change';

/** Why an approval does not count. */
export const OBJECTIONS: Record<Objection, string> = {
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
  'after-merge': 'it came after the merge',
  'edited-after-merge': 'it was edited after the merge, so what it said then is not known',
  'in-a-comment': 'the line was in an ordinary comment, which is tied to no commit, so it must go in a review',
  bot: 'a bot cannot approve',
  author: OWN_WORK,
  'not-admin': OWN_WORK,
  'not-listed': NOT_LISTED,
  'not-in-team': NOT_LISTED,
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
