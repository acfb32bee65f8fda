import Papa from 'papaparse';
import { printable } from '../wording/quote.js';

export type Cell = string | number | boolean | null | undefined;

/** Without it, Excel reads the file in the computer's own code page. */
const BYTE_ORDER_MARK = '\uFEFF';

/** No formula starts with one of these. */
const PLAIN_START = '\\p{L}\\p{N}`./_*#~([';

/** Such a cell gets an apostrophe, which makes it text to a spreadsheet. */
const MAY_BE_FORMULA = new RegExp(`^[^${PLAIN_START}]`, 'u');

/** Where the list separator is a semicolon, Excel starts a new cell after each one, even inside quotes. */
const BEFORE_FORMULA = new RegExp(`;(?![ "]*([${PLAIN_START}]|$))`, 'gu');

/** `printable` leaves no line break or tab, at which a cell could be split too. */
const shown = (cell: Cell) => (typeof cell === 'string' ? printable(cell).replace(BEFORE_FORMULA, ";'") : cell);

/** A whole file, with its last line end. Each row is one line, and no cell becomes a formula. */
export function toCsv(header: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [header, ...rows].map((row) => row.map(shown));
  return `${BYTE_ORDER_MARK}${Papa.unparse(lines, { escapeFormulae: MAY_BE_FORMULA, newline: '\r\n' })}\r\n`;
}
