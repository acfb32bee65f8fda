import { parsePatch } from 'diff';
import type { Location } from '../../compare/change.js';
import type { GitHubApi } from './api.js';

interface ChangedFile {
  filename: string;
  previous_filename?: string;
  patch?: string;
}

/** A line that GitHub accepts a review comment on. */
export interface DiffLine {
  path: string;
  side: 'LEFT' | 'RIGHT';
  line: number;
  hunk: number;
  text: string;
}

export type Diff = (place: Pick<Location, 'side' | 'path' | 'line'>) => DiffLine | undefined;

function* linesOf({ filename: path, patch = '' }: ChangedFile): Generator<DiffLine> {
  const hunks = parsePatch(patch).flatMap((file) => file.hunks);
  for (const [hunk, { oldStart, newStart, lines }] of hunks.entries()) {
    let [left, right] = [oldStart, newStart];
    for (const row of lines) {
      const [mark, text] = [row.charAt(0), row.slice(1)];
      if (mark === '-') yield { path, side: 'LEFT', line: left++, hunk, text };
      if (mark === '+' || mark === ' ') yield { path, side: 'RIGHT', line: right++, hunk, text };
      if (mark === ' ') left++;
    }
  }
}

/** One comment outside the diff would make GitHub refuse the whole review, so each place is looked up first. */
export async function readDiff(api: GitHubApi, number: number): Promise<Diff> {
  const lines = new Map<string, DiffLine>();
  for (const file of await api.list<ChangedFile>('/pulls/{pull_number}/files', { pull_number: number })) {
    for (const item of linesOf(file)) {
      lines.set(
        item.side === 'LEFT'
          ? `base ${item.line} ${file.previous_filename ?? file.filename}`
          : `head ${item.line} ${file.filename}`,
        item,
      );
    }
  }
  return ({ side, line, path }) => lines.get(`${side} ${line} ${path}`);
}
