import { codeFrameColumns } from '@babel/code-frame';
import { groupBy, type NonEmpty } from '../common/collections.js';
import type { Position } from '../common/origin.js';
import type { Report } from '../review/report.js';
import type { SourceLines } from '../review/source-lines.js';
import { LEVELS } from '../rules/levels.js';
import type { Finding } from '../rules/rule.js';
import { GUARDED_VENDORS } from '../vendors/index.js';
import { counted, listed } from '../wording/quote.js';
import { colophon } from './phrases.js';
import { groupRepeats } from './repeats.js';
import { filesText, findingText, LEVEL_STYLES, type Paint, repeatsText } from './text.js';

const WIDTH = 110;

/** The line with its place underlined. A long one is cut to the part around that place. */
function frameOf({ path, line, column, endColumn }: Position, source: SourceLines): string {
  const whole = (source.masked(path).split('\n')[line - 1] ?? '').replace(/^\uFEFF|\r$/g, '');
  if (/^[\s*"']*$/.test(whole)) return '';
  const from = endColumn > WIDTH ? Math.max(0, column - 30) : 0;
  const shown = whole
    .slice(from, from + WIDTH)
    .replace(/[^\P{C}\t]|[\u2028\u2029]|(?<=#)#(?=\[)/gu, (unseen) => '·'.repeat(unseen.length));
  const [start, end] = [column - from, Math.min(endColumn - from, shown.length + 1)];
  const place = { start: { line, column: start }, end: { line, column: Math.max(end, start + 1) } };
  return codeFrameColumns('\n'.repeat(line - 1) + shown, place, { linesAbove: 0, linesBelow: 0, highlightCode: false });
}

function countsByRule({ findings }: Report, paint: Paint): string[] {
  const width = String(findings.length).length;
  const lines = [...groupBy(findings, ({ rule }) => rule)].map(
    ([rule, group]) => `  ${String(group.length).padStart(width)}  ${paint(LEVEL_STYLES[group[0].level], rule)}`,
  );
  return lines.length > 0 ? [['By rule:', ...lines].join('\n')] : [];
}

const canBeTightened = ({ aboutGrants, vendor }: Finding) =>
  aboutGrants && GUARDED_VENDORS.some(({ id }) => id === vendor?.id);

export function checkText(report: Report, source: SourceLines, paint: Paint, verbose = false): string {
  const groups = verbose
    ? report.findings.map((finding): NonEmpty<Finding> => [finding])
    : groupRepeats(report.findings);
  const entries = groups.map((group) => {
    const [finding] = group;
    const [code, underline] = frameOf(finding.origin.position, source).split('\n');
    const frame =
      code && underline
        ? `\n  ${code}\n  ${underline.replace(/\^+/, (marks) => paint(LEVEL_STYLES[finding.level], marks))}`
        : '';
    return (
      findingText(finding, paint) +
      frame +
      (finding.fix ? `\n    ${paint('green', `Fix: ${finding.fix.title}.`)}` : '') +
      repeatsText(group, paint)
    );
  });
  const tallies = LEVELS.map(
    (level) => [report.findings.filter((finding) => finding.level === level).length, level] as const,
  ).filter(([count]) => count > 0);
  const outcome = `${listed(tallies.map(([count, level]) => counted(count, level))) || 'No findings'} in ${counted(report.filesRead.length, 'file')}.`;
  const waived = report.waived.length > 0 ? ` ${report.waived.length} waived.` : '';
  const fixable = report.findings.some(({ fix }) => fix) ? ' `agent-fence check --fix` applies the fixes.' : '';
  const tooWide = report.findings.some(canBeTightened)
    ? '\n`agent-fence tighten` proposes narrower grants from what an agent really did.'
    : '';
  const closing = `${paint('bold', paint(report.blocked ? 'red' : 'green', outcome))}${waived}${fixable}${tooWide}\n${paint('dim', colophon(report))}`;
  return [...entries, ...(verbose ? [filesText(report)] : []), ...countsByRule(report, paint), closing].join('\n\n');
}
