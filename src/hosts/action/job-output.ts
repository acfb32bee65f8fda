import * as core from '@actions/core';
import path from 'node:path';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { messageOf } from '../../common/errors.js';
import { annotationsOf } from '../../report/annotations.js';
import { reportJson } from '../../report/json-report.js';
import { type MarkdownOptions, reviewMarkdown } from '../../report/markdown.js';
import { toJson } from '../../report/safe-json.js';
import { toSarif } from '../../report/sarif.js';
import { reviewText, unpainted } from '../../report/text.js';
import type { Report } from '../../review/report.js';
import { code } from '../../wording/quote.js';

/** GitHub drops a summary past 1 MiB. */
const MOST_SUMMARY_BYTES = 1_000_000;

function annotate(report: Report): void {
  for (const { level, title, message, location } of annotationsOf(report)) {
    // A deleted line has no place on the head, so its annotation goes to the file as a whole.
    const line = location.side === 'head' ? { startLine: location.line } : {};
    core[level](message, { title, file: location.path, ...line });
  }
}

async function summarize(markdown: string): Promise<void> {
  await core.summary
    .addRaw(markdown, true)
    .write()
    .catch((error: unknown) => core.warning(`The job summary was not written: ${code(messageOf(error))}`));
}

function saveFile(name: string, text: string): string {
  const file = path.join(mkdtempSync(path.join(process.env.RUNNER_TEMP ?? tmpdir(), 'agent-fence-')), name);
  writeFileSync(file, `${text}\n`);
  return file;
}

/** Everything that needs no token, so that it also stands on a fork. */
export async function writeJobOutput(report: Report, options: MarkdownOptions): Promise<void> {
  core.info(reviewText(report, unpainted));
  annotate(report);
  core.setOutput('direction', report.direction);
  core.setOutput('risk', report.risk);
  core.setOutput('blocked', report.blocked);
  core.setOutput('report', saveFile('report.json', toJson(reportJson(report))));
  core.setOutput('sarif', saveFile('report.sarif', toJson(toSarif(report))));
  await summarize(
    reviewMarkdown(report, { ...options, isFull: true, limit: { bytes: MOST_SUMMARY_BYTES, rest: 'the JSON report' } }),
  );
  if (report.blocked) process.exitCode = core.ExitCode.Failure;
}

export const failureMarkdown = (message: string): string =>
  `### ⛔ Blocked: the review could not run\n\n${message.replaceAll('\n', '\n\n')}`;

export async function writeFailure(message: string): Promise<void> {
  core.setFailed(message);
  core.setOutput('direction', 'unknown');
  core.setOutput('risk', 'none');
  core.setOutput('blocked', true);
  await summarize(failureMarkdown(message));
}
