import { markdownTable } from 'markdown-table';
import type { NonEmpty } from '../common/collections.js';
import { docsUrl } from '../common/links.js';
import type { Example } from '../compare/change.js';
import { actionOf } from '../wording/terms.js';
import { exampleParts } from './phrases.js';

/** A bare `|` ends a cell even inside a code span. */
export const tableRow = (cells: string[]): string[] => cells.map((cell) => cell.replaceAll('|', '\\|'));

/** The columns are not padded, since a comment's size is limited. */
export const table = (headings: string[], rows: string[][]): string =>
  markdownTable([headings, ...rows], { alignDelimiters: false });

export function ruleLink(rule: string): string {
  const url = docsUrl(`rules/${rule}.md`);
  return url === undefined ? `[${rule}]` : `[${rule}](${url})`;
}

export const folded = (title: string, body: string) => `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;

/** Examples that moved alike, for a table's cell. */
export function examplesMarkdown(examples: NonEmpty<Example>): string {
  const { action, before, after } = exampleParts(examples[0]);
  return action === ''
    ? `was ${before}<br>**now** ${after}`
    : `${examples.map(actionOf).join(', ')}<br>${before} → **${after}**`;
}
