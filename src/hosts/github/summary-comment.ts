import type { GitHubApi } from './api.js';

export interface Author {
  login: string;
  type: string;
}

export interface Comment {
  id: number;
  body?: string;
  user: Author | null;
}

const MARKER = '<!-- agent-fence -->';

/** GitHub refuses a body past 65,536 characters. */
export const MOST_BODY_BYTES = 60_000;

/** Anyone can post the marker, so the author counts too. */
export const isOurs = (comment: Comment, marker: string, author: string): boolean =>
  comment.user?.login === author && (comment.body ?? '').startsWith(marker);

export const listComments = (api: GitHubApi, number: number): Promise<Comment[]> =>
  api.list<Comment>('/issues/{issue_number}/comments', { issue_number: number });

export const findSummaryComment = (comments: Comment[], author: string): Comment | undefined =>
  comments.find((comment) => isOurs(comment, MARKER, author));

/** Edits our comment in place, or starts it. */
export async function writeSummaryComment(
  api: GitHubApi,
  number: number,
  existing: Comment | undefined,
  markdown: string,
): Promise<void> {
  const body = `${MARKER}\n${markdown}`;
  if (!existing) await api.write('POST', '/issues/{issue_number}/comments', { issue_number: number, body });
  else if (existing.body !== body)
    await api.write('PATCH', '/issues/comments/{comment_id}', { comment_id: existing.id, body });
}
