import { lazy, uniqueBy } from '../../core/common/collections.js';
import { holdsApproval, mentionsApproval } from '../../review/approval-line.js';
import type { Approval, Attempt, Objection } from '../../review/approvals.js';
import { type GitHubApi, ifRefused } from './api.js';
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

function faultOf(review: Review, later: Review[]): Objection | undefined {
  if (review.state === 'DISMISSED') return 'dismissed';
  if (review.state === 'CHANGES_REQUESTED') return 'requests-changes';
  if (!mentionsApproval(review.body)) return 'no-line';
  if (!holdsApproval(review.body)) return 'line-not-alone';
  const retraction = later.find(
    ({ user, state }) => user?.login === review.user?.login && ['CHANGES_REQUESTED', 'DISMISSED'].includes(state),
  );
  if (retraction) return retraction.state === 'DISMISSED' ? 'later-dismissed' : 'later-changes';
  return review.commit_id ? undefined : 'no-commit';
}

function faultInHistory(
  { node_id, user, submitted_at = '' }: Review,
  history: History | undefined,
): Objection | undefined {
  const editors = history?.editors.get(node_id);
  if (!history || !editors) return 'edits-unknown';
  if (editors.some((editor) => editor !== user?.login)) return 'edited';
  const isOutdated =
    history.retargetedAt !== undefined && !(Date.parse(submitted_at) > Date.parse(history.retargetedAt));
  return isOutdated ? 'retargeted' : undefined;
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
    const objection =
      faultOf(review, reviews.slice(index + 1)) ??
      (await approvers.objectionTo(user)) ??
      faultInHistory(review, await history());
    if (objection) found.attempts.push({ login: user.login, objection });
    else if (commit)
      found.valid.push({ approver: user.login, commit, submittedAt, url: `${pullUrl}#pullrequestreview-${id}` });
  }
  return found;
}

/** Each person's latest attempt, unless they have since approved the current head properly. */
export function failedAttempts({ valid, attempts }: Approvals, comments: Comment[], head: string): Attempt[] {
  const typed = comments.flatMap(({ user, body }): Attempt[] =>
    user && user.type !== 'Bot' && holdsApproval(body) ? [{ login: user.login, objection: 'in-a-comment' }] : [],
  );
  const hasSucceeded = (login: string) => valid.some(({ approver, commit }) => approver === login && commit === head);
  return uniqueBy([...typed, ...attempts].reverse(), ({ login }) => login).filter(({ login }) => !hasSucceeded(login));
}
