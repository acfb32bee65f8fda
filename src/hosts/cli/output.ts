import { styleText } from 'node:util';
import { reportJson } from '../../report/json-report.js';
import { reviewMarkdown } from '../../report/markdown.js';
import { toJson } from '../../report/safe-json.js';
import { toSarif } from '../../report/sarif.js';
import { type Paint, reviewText } from '../../report/text.js';
import type { Report } from '../../review/report.js';
import type { OutputOptions } from './exit.js';

const isColoured = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const paint: Paint = (style, text) => (isColoured ? styleText(style, text, { validateStream: false }) : text);

/** Node takes a short write to a file for a success. A second write then shows that the disk is full. */
export function print(text: string): void {
  process.stdout.write(text);
  process.stdout.write('\n');
}

export function printReport(
  report: Report,
  { format, verbose }: OutputOptions,
  asText = () => reviewText(report, paint, verbose),
): void {
  const writers = {
    text: asText,
    sarif: () => toJson(toSarif(report)),
    json: () => toJson(reportJson(report)),
    markdown: () => reviewMarkdown(report, { isFull: verbose }),
  };
  print(writers[format]());
}
