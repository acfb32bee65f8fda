import { lazy, uniqueBy } from '../../core/common/collections.js';
import type { Approval } from '../../review/approvals.js';
import { type GitHubApi, ifRefused } from './api.js';
import { holdsApproval, mentionsApproval } from './approval-line.js';
import type { Approvers } from './approvers.js';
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

/** An attempt to approve that does not count. */
export interface Attempt {
  login: string;
  reason: string;
}

interface History {
  /** For each review, everyone who edited it. A gap in the record is null. */
  editors: Map<string, (string | null)[]>;
  retargetedAt: string | undefined;
}

interface HistoryPage {
  pullRequest: {
    reviews: {
      pageInfo: { hasNextPage: boolean; endCursor: string };
      nodes: {
        id: string;
        userContentEdits: { totalCount: number; nodes: { editor: { login: string } | null }[] } | null;
      }[];
    };
    timelineItems: { nodes: { createdAt: string }[] };
  };
}

async function readHistoryPage(
  api: GitHubApi,
  number: number,
  cursor: string | null,
): Promise<HistoryPage['pullRequest']> {
  const page = await api.query<HistoryPage>(`pullRequest(number: ${number}) {
    reviews(first: 100, after: ${JSON.stringify(cursor)}) {
      pageInfo { hasNextPage endCursor }
      nodes { id userContentEdits(first: 50) { totalCount nodes { editor { login } } } }
    }
    timelineItems(last: 1, itemTypes: [BASE_REF_CHANGED_EVENT]) { nodes { ... on BaseRefChangedEvent { createdAt } } }
  }`);
  return page.pullRequest;
}

/** Only GraphQL tells who edited a review. */
async function readHistory(api: GitHubApi, number: number): Promise<History> {
  const history: History = { editors: new Map(), retargetedAt: undefined };
  let cursor: string | null = null;
  do {
    const pullRequest = await readHistoryPage(api, number, cursor);
    for (const { id, userContentEdits: edits } of pullRequest.reviews.nodes) {
      const editors = edits?.nodes.map(({ editor }) => editor?.login ?? null) ?? [];
      history.editors.set(id, (edits?.totalCount ?? 0) > editors.length ? [null] : editors);
    }
    history.retargetedAt = pullRequest.timelineItems.nodes[0]?.createdAt;
    const { hasNextPage, endCursor } = pullRequest.reviews.pageInfo;
    cursor = hasNextPage ? endCursor : null;
  } while (cursor !== null);
  return history;
}

function faultOf(review: Review, later: Review[]): string | undefined {
  if (review.state === 'DISMISSED') return 'the review was dismissed';
  if (review.state === 'CHANGES_REQUESTED') return 'the review requests changes';
  if (!mentionsApproval(review.body))
    return 'a plain Approve does not say that the wider access was seen, so the review needs the line too';
  if (!holdsApproval(review.body)) return 'the line must stand alone, outside any quote or code';
  const retraction = later.find(
    ({ user, state }) => user?.login === review.user?.login && ['CHANGES_REQUESTED', 'DISMISSED'].includes(state),
  );
  if (retraction)
    return retraction.state === 'DISMISSED'
      ? 'a later review of theirs was dismissed'
      : 'they requested changes afterwards';
  return review.commit_id ? undefined : 'the review names no commit';
}

function faultInHistory(
  { node_id, user, submitted_at = '' }: Review,
  history: History | undefined,
): string | undefined {
  const editors = history?.editors.get(node_id);
  if (!history || !editors) return 'GitHub did not say whether someone else edited the review';
  if (editors.some((editor) => editor !== user?.login)) return 'someone else edited the review';
  const isOutdated =
    history.retargetedAt !== undefined && !(Date.parse(submitted_at) > Date.parse(history.retargetedAt));
  return isOutdated ? 'the base branch was changed afterwards' : undefined;
}

export interface Approvals {
  valid: Approval[];
  attempts: Attempt[];
}

export async function findApprovals(
  api: GitHubApi,
  number: number,
  approvers: Approvers,
  pullUrl: string,
): Promise<Approvals> {
  const reviews = await api.list<Review>('/pulls/{pull_number}/reviews', { pull_number: number });
  const history = lazy(() => readHistory(api, number).catch(ifRefused(undefined)));
  const found: Approvals = { valid: [], attempts: [] };
  for (const [index, review] of reviews.entries()) {
    const { id, user, state, body, commit_id: commit, submitted_at: submittedAt = '' } = review;
    if (!user || state === 'PENDING' || !(state === 'APPROVED' || mentionsApproval(body))) continue;
    const reason =
      faultOf(review, reviews.slice(index + 1)) ??
      (await approvers.objectionTo(user)) ??
      faultInHistory(review, await history());
    if (reason !== undefined) found.attempts.push({ login: user.login, reason });
    else if (commit)
      found.valid.push({ approver: user.login, commit, submittedAt, url: `${pullUrl}#pullrequestreview-${id}` });
  }
  return found;
}

const IN_A_COMMENT = 'the line was in an ordinary comment, which is tied to no commit, so it must go in a review';

/** Each person's latest attempt, unless they have since approved the current head properly. */
export function failedAttempts({ valid, attempts }: Approvals, comments: Comment[], head: string): Attempt[] {
  const typed = comments.flatMap(({ user, body }) =>
    user && user.type !== 'Bot' && holdsApproval(body) ? [{ login: user.login, reason: IN_A_COMMENT }] : [],
  );
  const hasSucceeded = (login: string) => valid.some(({ approver, commit }) => approver === login && commit === head);
  return uniqueBy([...typed, ...attempts].reverse(), ({ login }) => login).filter(({ login }) => !hasSucceeded(login));
}
