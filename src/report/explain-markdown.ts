import { code } from '../core/common/text.js';
import type { Explanation } from '../review/explain.js';
import { table, tableRow } from './markdown-parts.js';

export function explanationMarkdown(explanations: Explanation[]): string {
  const rows = explanations.map(({ engine, decision, reasons }) =>
    tableRow([
      engine,
      `**${decision}**`,
      reasons
        .map(({ text, location }) => text + (location ? ` ${code(`${location.path}:${location.line}`)}` : ''))
        .join('<br>'),
    ]),
  );
  return table(['Engine', 'Decision', 'Why'], rows);
}
