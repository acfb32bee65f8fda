import { uniqueBy } from '../../common/collections.js';
import { holdsApproval, mentionsApproval } from '../../review/approval-line.js';
import type { Approval, Attempt, Objection } from '../../review/approval.js';
import type { GitHubApi } from './api.js';
import type { Reviewer } from './approvers.js';
import { changesBase, eventsSince, type History, isAfter } from './pull-history.js';
import type { Author, Comment } from './summary-comment.js';

interface Review {
  id: number;
  node_id: string;
  user: Author | null;
  author_association: string;
  body: string | null;
  state: string;
  commit_id: string | null;
  submitted_at?: string;
  /** Why it cannot be taken for what stood at the merge. */
  lateness?: Objection | undefined;
}

async function faultOf({ state, body, lateness }: Review): Promise<Objection | undefined> {
  if (lateness) return lateness;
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

/** The commit that the review names, or why the review no longer counts. */
function standingOf(review: Review, later: Review[], history: History | undefined): { commit: string } | Objection {
  const { node_id, user, commit_id, submitted_at = '' } = review;
  const editors = history?.editors.get(node_id);
  if (!history || !editors) return 'edits-unknown';
  if (editors.some((editor) => editor !== user?.login)) return 'edited';
  const since = eventsSince(history.events, submitted_at);
  if (history.isCut && since.length === history.events.length) return 'edits-unknown';
  if (since.some(changesBase)) return 'retargeted';
  return retractionAmong(later, history) ?? (commit_id ? { commit: commit_id } : 'no-commit');
}

/** Undoes a dismissal after `mergedAt`, and marks a review that was posted or edited after it. */
function asAtMerge(review: Review, mergedAt: string, history: History | undefined): Review {
  if (isAfter(review.submitted_at, mergedAt)) return { ...review, lateness: 'after-merge' };
  const dismissal = history?.laterEvents.find((event) => event.review?.id === review.node_id);
  const state = dismissal?.previousReviewState ?? review.state;
  const couldApprove = review.user?.type !== 'Bot' && (state === 'APPROVED' || state === 'COMMENTED');
  const isEdited = couldApprove && isAfter(history?.editedAt.get(review.node_id), mergedAt);
  return { ...review, state, lateness: isEdited ? 'edited-after-merge' : undefined };
}

/** An edit may have taken the line out. */
const mayBeMeantToApprove = ({ state, body, lateness }: Review) =>
  state !== 'PENDING' && (state === 'APPROVED' || mentionsApproval(body) || lateness === 'edited-after-merge');

/** A review that is meant to approve. Whether its author may, and which commit they saw, is asked elsewhere. */
export interface Candidate {
  user: Reviewer;
  outcome: Approval | Objection;
}

export async function findCandidates(
  api: GitHubApi,
  number: number,
  pullUrl: string,
  history: () => Promise<History | undefined>,
  mergedAt?: string,
): Promise<Candidate[]> {
  const current = await api.list<Review>('/pulls/{pull_number}/reviews', { pull_number: number });
  const reviews =
    mergedAt === undefined
      ? current
      : await Promise.all(current.map(async (review) => asAtMerge(review, mergedAt, await history())));
  const candidates: Candidate[] = [];
  for (const [index, review] of reviews.entries()) {
    const { id, user, submitted_at: submittedAt = '' } = review;
    if (!user || !mayBeMeantToApprove(review)) continue;
    const later = reviews
      .slice(index + 1)
      .filter((other) => other.user?.login === user.login && other.lateness !== 'after-merge');
    const standing = (await faultOf(review)) ?? standingOf(review, later, await history());
    const url = `${pullUrl}#pullrequestreview-${id}`;
    candidates.push({
      user: { ...user, association: review.author_association },
      outcome: typeof standing === 'string' ? standing : { approver: user.login, ...standing, submittedAt, url },
    });
  }
  return candidates;
}

/** With these, an approval can count for one change and fail for another. That is still told. */
const PARTIAL: Objection[] = ['team-unreadable', 'pusher', 'push-unrecorded'];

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
  return uniqueBy([...typed, ...attempts].reverse(), ({ login }) => login).filter(
    ({ login, objection }) => PARTIAL.includes(objection) || !hasSucceeded(login),
  );
}
