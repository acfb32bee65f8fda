// Lays text out for a terminal. All of it is made printable here.
import { printable, shorten } from '../../wording/quote.js';

export const WIDTH = 100;

const GAP = '  ';
/** Where nothing is cut, one long cell pushes only its own row aside. */
const WIDEST_PADDING = 44;

const lengthOf = (text: string) => Array.from(text).length;

export function wrapped(text: string, indent = ''): string[] {
  const most = WIDTH - indent.length;
  const line = new RegExp(`\\S.{0,${most - 1}}(?= |$)|\\S{${most}}`, 'gu');
  return (printable(text).match(line) ?? []).map((part) => indent + part);
}

type Rows = readonly (readonly string[])[];

const widthsOf = (rows: Rows, most: number) =>
  (rows[0] ?? []).map((_, at) =>
    Math.min(
      most,
      rows.reduce((width, row) => Math.max(width, lengthOf(row[at] ?? '')), 0),
    ),
  );

const lineOf = (row: readonly string[], widths: number[]) =>
  row
    .map((text, at) => GAP + text + ' '.repeat(Math.max(0, (widths[at] ?? 0) - lengthOf(text))))
    .join('')
    .trimEnd();

export function inColumns(rows: Rows): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = widthsOf(cells, WIDEST_PADDING);
  return cells.map((row) => lineOf(row, widths));
}

/** Cuts the widest columns until a line fits. The last explains the others, so it keeps more of its width. */
export function inFittedColumns(rows: Rows): { lines: string[]; isCut: boolean } {
  const cells = rows.map((row) => row.map(printable));
  const widths = widthsOf(cells, WIDTH);
  const excess = widths.reduce((sum, width) => sum + GAP.length + width, 0) - WIDTH;
  for (let cut = 0; cut < excess; cut++) {
    const weights = widths.map((width, at) => (at === widths.length - 1 ? width / 1.6 : width));
    const widest = weights.indexOf(Math.max(...weights));
    widths[widest] = (widths[widest] ?? 0) - 1;
  }
  const shortened = cells.map((row) => row.map((text, at) => shorten(text, widths[at] ?? 0)));
  return { lines: shortened.map((row) => lineOf(row, widths)), isCut: excess > 0 };
}
