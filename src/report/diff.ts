import { structuredPatch } from 'diff';
import { modelFileAt } from '../model/model.js';
import { maskedSource } from '../syntax/masked-source.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import type { Revision } from '../review/analysis.js';
import { printable } from '../wording/quote.js';
import type { Paint } from './text.js';

export interface DiffLine {
  mark: '+' | '-' | ' ' | '@';
  text: string;
}

/** A file's text, and the same with its secrets masked. */
interface Shown {
  text: string;
  masked: string;
}

const printableLine = (line = '') => printable(line.replace(/\r$/, '').replaceAll('\t', '  '));

/** The real texts are compared and the masked ones shown, so an edit inside a secret still has its line. */
function diffLines(before: Shown, after: Shown): DiffLine[] {
  const oldLines = before.masked.split('\n');
  const newLines = after.masked.split('\n');
  const shown: DiffLine[] = [];
  for (const hunk of structuredPatch('', '', before.text, after.text, '', '', { context: 2 }).hunks) {
    shown.push({ mark: '@', text: ` line ${hunk.newStart}` });
    let oldAt = hunk.oldStart - 1;
    let newAt = hunk.newStart - 1;
    for (const [mark] of hunk.lines) {
      if (mark === '-') shown.push({ mark, text: printableLine(oldLines[oldAt++]) });
      if (mark === '+' || mark === ' ') shown.push({ mark, text: printableLine(newLines[newAt++]) });
      if (mark === ' ') oldAt++;
    }
  }
  return shown;
}

function shownIn(revision: Revision, path: string): Shown {
  const file = modelFileAt(revision, path);
  const text =
    file?.source.text ?? (path === POLICY_PATH ? revision.ownPolicy.content : revision.tree.loadedText(path));
  return { text, masked: maskedSource(text, file?.document) };
}

export const diffOf = (base: Revision, head: Revision, path: string): DiffLine[] =>
  diffLines(shownIn(base, path), shownIn(head, path));

const COLOURS = { '+': 'green', '-': 'red', '@': 'dim', ' ': 'dim' } as const;

export const diffText = (path: string, lines: DiffLine[], paint: Paint): string =>
  [paint('bold', printable(path)), ...lines.map(({ mark, text }) => paint(COLOURS[mark], mark + text))].join('\n');
