import { groupBy, unique } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { INLINE_REVIEW_TEXT } from '../../report/inline-text.js';
import type { Reviewed } from '../../review/reviewed.js';
import { type GitHubApi, ifRefused } from './api.js';
import { readDiff } from './diff.js';
import { hasNotes, type Note, notesOf } from './inline-notes.js';
import { type Comment, isOurs } from './summary-comment.js';

const MARKER_START = '<!-- agent-fence:';
const MOST_COMMENTS = 40;
const MOST_NOTES_IN_A_COMMENT = 8;

interface ReviewComment extends Comment {
  in_reply_to_id?: number;
}

/** One comment for each line. Its marker names the line's text and topics, so it survives a push that only moves the line. */
function commentsOf(notes: Note[]) {
  const repeats = new Map<string, number>();
  return [...groupBy(notes, ({ at }) => at).values()].map((group) => {
    const { path, side, line, text } = group[0].at;
    const identity = digest(path, side, text.trim().replace(/,$/, ''), unique(group.map(({ topic }) => topic)).sort());
    repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
    const marker = `${MARKER_START}${identity}:${repeats.get(identity) ?? 1} -->`;
    const suggestion = group.find((note) => note.suggestion)?.suggestion;
    const texts = unique(group.map((note) => note.text)).slice(0, MOST_NOTES_IN_A_COMMENT);
    const body = `${marker}\n${texts.join('\n\n---\n\n')}${suggestion ? `\n\n${suggestion.block}` : ''}`;
    const range =
      suggestion && suggestion.firstLine < line ? { start_line: suggestion.firstLine, start_side: side } : {};
    return {
      marker,
      isApproved: group.every(({ approved }) => approved),
      comment: { path, side, line, body, ...range },
    };
  });
}

/** Posts what is new as one review, and clears our comments whose cause is gone unless someone replied. */
export async function syncInlineReview(
  api: GitHubApi,
  number: number,
  { report, source }: Reviewed,
  author: string,
): Promise<void> {
  const list = () => api.list<ReviewComment>('/pulls/{pull_number}/comments', { pull_number: number });
  const oursIn = (all: ReviewComment[]) =>
    all.filter((comment) => isOurs(comment, MARKER_START, author) && comment.in_reply_to_id === undefined);
  const markerOf = ({ body = '' }: Comment) => body.split(/\r?\n/)[0];
  // A branch may require every conversation to be resolved, so a note goes once its cause is approved.
  const notes = hasNotes(report) ? commentsOf(notesOf(report, source, await readDiff(api, number))) : [];
  const wanted = notes.filter(({ isApproved }) => !isApproved);

  let existing = await list();
  const posted = new Set(oursIn(existing).map(markerOf));
  const comments = wanted
    .slice(0, MOST_COMMENTS)
    .filter(({ marker }) => !posted.has(marker))
    .map(({ comment }) => comment);
  if (comments.length > 0) {
    await api.write('POST', '/pulls/{pull_number}/reviews', {
      pull_number: number,
      commit_id: report.commits.head,
      event: 'COMMENT',
      body: INLINE_REVIEW_TEXT,
      comments,
    });
    // Another run may have posted the same at the same time.
    existing = await list();
  }

  const current = new Set<string | undefined>(wanted.map(({ marker }) => marker));
  const answered = new Set(existing.map((comment) => comment.in_reply_to_id));
  for (const comment of oursIn(existing)) {
    const isFirstOfWanted = current.delete(markerOf(comment));
    if (!isFirstOfWanted && !answered.has(comment.id))
      await api
        .write('DELETE', '/pulls/comments/{comment_id}', { comment_id: comment.id })
        .catch(ifRefused(undefined, [404]));
  }
}
