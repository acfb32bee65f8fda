import { styleText } from 'node:util';
import { reportJson } from '../../report/json-report.js';
import { toJson } from '../../report/safe-json.js';
import { type Paint, reviewText } from '../../report/text.js';
import type { Report } from '../../review/report.js';
import type { OutputOptions } from './exit.js';
import { stdout } from './stdout.js';

const isColoured = stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb';

export const paint: Paint = (style, text) => (isColoured ? styleText(style, text, { validateStream: false }) : text);

/** Node takes a short write to a file for a success. A second write then shows that the disk is full. */
export function print(text: string): void {
  stdout.write(text);
  stdout.write('\n');
}

export async function printReport(
  report: Report,
  { format, verbose }: OutputOptions,
  asText = () => reviewText(report, paint, verbose),
): Promise<void> {
  const writers = {
    text: asText,
    sarif: async () => toJson((await import('../../report/sarif.js')).toSarif(report)),
    json: () => toJson(reportJson(report)),
    markdown: async () => (await import('../../report/markdown.js')).reviewMarkdown(report, { isFull: verbose }),
  };
  print(await writers[format]());
}
