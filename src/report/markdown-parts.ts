import { docsUrl } from '../core/common/product.js';
import type { Example } from '../core/compare/change.js';
import { shiftOf } from './wording/terms.js';

/** A bare `|` ends a cell even inside a code span. */
export const tableRow = (cells: string[]): string =>
  `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

export const table = (headings: string[], rows: string[]): string =>
  [tableRow(headings), tableRow(headings.map(() => '---')), ...rows].join('\n');

export const ruleLink = (rule: string): string => `[${rule}](${docsUrl(`rules/${rule}.md`)})`;

export const folded = (title: string, body: string) => `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;

export function shiftMarkdown(example: Example): string {
  const [before, after] = shiftOf(example);
  return `${before} → **${after}**`;
}
