import { toJson } from '../../report/json.js';
import { reviewMarkdown } from '../../report/markdown.js';
import { toSarif } from '../../report/sarif.js';
import { painter, reviewText } from '../../report/text.js';
import type { Report } from '../../review/report.js';

export const EXIT = { passed: 0, blocked: 1, failed: 2 } as const;

export const REPORT_FORMATS = ['text', 'json', 'markdown', 'sarif'] as const;
export type Format = (typeof REPORT_FORMATS)[number];

export const paint = painter(process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb');

export const print = (text: string): void => void process.stdout.write(`${text}\n`);

export interface OutputOptions {
  format: Format;
  verbose?: boolean;
}

export function printReport(
  report: Report,
  { format, verbose }: OutputOptions,
  asText = () => reviewText(report, paint, verbose),
): void {
  const writers = {
    text: asText,
    sarif: () => toJson(toSarif(report)),
    json: () => toJson(report),
    markdown: () => reviewMarkdown(report),
  };
  print(writers[format]());
}
