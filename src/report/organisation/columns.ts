import { printable, shorten } from '../../wording/quote.js';

export const WIDTH = 100;

const LINE = new RegExp(`\\S.{0,${WIDTH - 1}}(?= |$)|\\S{${WIDTH}}`, 'gu');

export const wrapped = (text: string): string => (printable(text).match(LINE) ?? []).join('\n');

const GAP = '  ';

const lengthOf = (text: string) => Array.from(text).length;

/** Indented lines with their cells in columns. The widest columns are cut until a line fits in `most` characters. */
export function inColumns(rows: readonly (readonly string[])[], most: number): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = (cells[0] ?? []).map((_, at) =>
    cells.reduce((width, row) => Math.max(width, lengthOf(row[at] ?? '')), 0),
  );
  // The last column explains the others, so it keeps more of its width.
  const weightOf = (width: number, at: number) => (at === widths.length - 1 ? width / 1.5 : width);
  for (let excess = widths.reduce((sum, width) => sum + GAP.length + width, 0) - most; excess > 0; excess--) {
    const weights = widths.map(weightOf);
    const widest = weights.indexOf(Math.max(...weights));
    widths[widest] = (widths[widest] ?? 0) - 1;
  }
  const fitted = (text: string, width = 0) => shorten(text, width) + ' '.repeat(Math.max(0, width - lengthOf(text)));
  return cells.map((row) =>
    row
      .map((text, at) => GAP + fitted(text, widths[at]))
      .join('')
      .trimEnd(),
  );
}
