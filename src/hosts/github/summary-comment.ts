import { type GitHubApi, ifRefused } from './api.js';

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

export const summaryCommentsIn = (comments: Comment[], author: string): Comment[] =>
  comments.filter((comment) => isOurs(comment, MARKER, author));

/** Edits our comment in place, or starts it. Two runs at once may each start one, so the oldest stays and the rest go. */
export async function writeSummaryComment(
  api: GitHubApi,
  number: number,
  existing: Comment[],
  markdown: string,
  author: string,
): Promise<void> {
  const body = `${MARKER}\n${markdown}`;
  if (existing.length === 0) await api.write('POST', '/issues/{issue_number}/comments', { issue_number: number, body });
  const [kept, ...extras] = existing.length > 0 ? existing : summaryCommentsIn(await listComments(api, number), author);
  if (kept && kept.body !== body)
    await api.write('PATCH', '/issues/comments/{comment_id}', { comment_id: kept.id, body });
  for (const { id } of extras)
    await api.write('DELETE', '/issues/comments/{comment_id}', { comment_id: id }).catch(ifRefused(undefined, [404]));
}
