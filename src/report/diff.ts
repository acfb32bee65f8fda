import { structuredPatch } from 'diff';
import { modelFileAt } from '../model/model.js';
import { maskedSource } from '../syntax/masked-source.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import type { Revision } from '../review/analysis.js';
import { printable } from './quote.js';
import type { Paint } from './text.js';

export interface DiffLine {
  mark: '+' | '-' | ' ' | '@';
  text: string;
}

/** A file's text, and the same with its secrets masked. */
export interface Shown {
  text: string;
  masked: string;
}

const linesOf = (text: string) => text.split('\n').map((line) => line.replace(/\r$/, ''));

/** The real texts are compared and the masked ones shown, so an edit inside a secret still has its line. */
function diffLines(before: Shown, after: Shown): DiffLine[] {
  const [old, current] = [linesOf(before.masked), linesOf(after.masked)];
  return structuredPatch('', '', before.text, after.text, '', '', { context: 2 }).hunks.flatMap(
    ({ oldStart, newStart, lines }) => {
      let [oldAt, newAt] = [oldStart - 1, newStart - 1];
      const shown = lines.flatMap(([mark]): DiffLine[] => {
        if (mark === ' ') oldAt++;
        if (mark === '-') return [{ mark, text: old[oldAt++] ?? '' }];
        return mark === '+' || mark === ' ' ? [{ mark, text: current[newAt++] ?? '' }] : [];
      });
      return [{ mark: '@', text: ` line ${newStart}` }, ...shown];
    },
  );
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
  [
    paint('bold', printable(path)),
    ...lines.map(({ mark, text }) => paint(COLOURS[mark], mark + printable(text.replaceAll('\t', '  ')))),
  ].join('\n');
