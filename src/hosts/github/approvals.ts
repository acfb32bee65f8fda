import { lazy, uniqueBy } from '../../common/collections.js';
import { holdsApproval, mentionsApproval } from '../../review/approval-line.js';
import type { Approval, Attempt, Objection } from '../../review/approval.js';
import { type GitHubApi, ifRefused } from './api.js';
import { changesBase, type History, readHistory } from './pull-history.js';
import type { Author, Comment } from './summary-comment.js';

interface Review {
  id: number;
  node_id: string;
  user: Author | null;
  body: string | null;
  state: string;
  commit_id: string | null;
  submitted_at?: string;
}

async function faultOf({ state, body }: Review): Promise<Objection | undefined> {
  if (state === 'DISMISSED') return 'dismissed';
  if (state === 'CHANGES_REQUESTED') return 'requests-changes';
  if (!mentionsApproval(body)) return 'no-line';
  return (await holdsApproval(body)) ? undefined : 'line-not-alone';
}

/** A branch's rules may dismiss a plain Approve on any push, which takes nothing back. */
function retractionAmong(later: Review[], { events }: History): Objection | undefined {
  const wasPlainApprove = ({ node_id, body }: Review) =>
    !mentionsApproval(body) &&
    events.some(({ review, previousReviewState }) => review?.id === node_id && previousReviewState === 'APPROVED');
  if (later.some(({ state }) => state === 'CHANGES_REQUESTED')) return 'later-changes';
  return later.some((review) => review.state === 'DISMISSED' && !wasPlainApprove(review))
    ? 'later-dismissed'
    : undefined;
}

/** The commit that the reviewer saw, or why the review no longer counts. */
function standingOf(review: Review, later: Review[], history: History | undefined): { commit: string } | Objection {
  const { node_id, user, commit_id, submitted_at = '' } = review;
  const editors = history?.editors.get(node_id);
  if (!history || !editors) return 'edits-unknown';
  if (editors.some((editor) => editor !== user?.login)) return 'edited';
  const since = history.events.filter(({ createdAt }) => !(Date.parse(submitted_at) > Date.parse(createdAt)));
  if (history.isCut && since.length === history.events.length) return 'edits-unknown';
  if (since.some(changesBase)) return 'retargeted';

  // After a rebase GitHub may move a review to the new head, which its reviewer never saw.
  const rebases = since.filter(({ __typename }) => __typename === 'HeadRefForcePushedEvent');
  const wasMoved = rebases.some(({ afterCommit }) => (afterCommit?.oid ?? commit_id) === commit_id);
  const commit = wasMoved ? rebases[0]?.beforeCommit?.oid : commit_id;
  const missing = wasMoved ? 'commit-gone' : 'no-commit';
  return retractionAmong(later, history) ?? (commit ? { commit } : missing);
}

/** A review that is meant to approve. Whether its author may is asked elsewhere. */
export interface Candidate {
  user: Author;
  outcome: Approval | Objection;
}

export async function findCandidates(api: GitHubApi, number: number, pullUrl: string): Promise<Candidate[]> {
  const reviews = await api.list<Review>('/pulls/{pull_number}/reviews', { pull_number: number });
  const history = lazy(() => readHistory(api, number).catch(ifRefused(undefined)));
  const candidates: Candidate[] = [];
  for (const [index, review] of reviews.entries()) {
    const { id, user, state, body, submitted_at: submittedAt = '' } = review;
    if (!user || state === 'PENDING' || !(state === 'APPROVED' || mentionsApproval(body))) continue;
    const later = reviews.slice(index + 1).filter((other) => other.user?.login === user.login);
    const standing = (await faultOf(review)) ?? standingOf(review, later, await history());
    const url = `${pullUrl}#pullrequestreview-${id}`;
    candidates.push({
      user,
      outcome: typeof standing === 'string' ? standing : { approver: user.login, ...standing, submittedAt, url },
    });
  }
  return candidates;
}

/** Each person's latest attempt, unless they have since approved the current head properly. */
export async function failedAttempts(
  attempts: Attempt[],
  valid: Approval[],
  comments: Comment[],
  head: string,
): Promise<Attempt[]> {
  const typed: Attempt[] = [];
  for (const { user, body } of comments) {
    if (user && user.type !== 'Bot' && (await holdsApproval(body)))
      typed.push({ login: user.login, objection: 'in-a-comment' });
  }
  const hasSucceeded = (login: string) => valid.some(({ approver, commit }) => approver === login && commit === head);
  // An approval can count for one kind of change, and fail for another whose team cannot be read. That is still told.
  return uniqueBy([...typed, ...attempts].reverse(), ({ login }) => login).filter(
    ({ login, objection }) => objection === 'team-unreadable' || !hasSucceeded(login),
  );
}
