import { uniqueBy } from '../../common/collections.js';
import type { Change } from '../../compare/change.js';
import { isListed } from '../../compare/listing.js';
import { inlineFindingText, inlineTextsOf } from '../../report/inline-text.js';
import { placeOfFinding } from '../../report/phrases.js';
import type { Report } from '../../review/report.js';
import type { SourceLines } from '../../review/source-lines.js';
import type { Finding } from '../../rules/rule.js';
import { applyEdit } from '../../syntax/edit.js';
import { SourceFile } from '../../syntax/source-file.js';
import type { Diff, DiffLine } from './diff.js';

/** Something to say on one line of the diff. */
export interface Note {
  at: DiffLine;
  /** The rule or the capability. */
  topic: string;
  text: string;
  approved: boolean;
  suggestion?: { firstLine: number; block: string };
}

function notesOfChange(change: Change, report: Report, diff: Diff): Note[] {
  const notes = inlineTextsOf(change, report).flatMap(({ location, text }) => {
    const at = diff(location);
    return at ? [{ at, text, topic: change.capability, approved: change.approved }] : [];
  });
  return uniqueBy(notes, ({ at }) => at);
}

/** The fix as whole lines, if they lie in one hunk and hold no secret. */
function suggestionOf(finding: Finding, source: SourceLines, diff: Diff): Pick<Note, 'at' | 'suggestion'> | undefined {
  const [{ fix }, location] = [finding, placeOfFinding(finding)];
  if (!fix) return undefined;
  const file = new SourceFile(location.path, source.text(location.path));
  const [firstLine, lastLine] = [file.position(fix.edit.start).line, file.position(fix.edit.end).line];
  const [first, last] = [diff({ ...location, line: firstLine }), diff({ ...location, line: lastLine })];
  const lines = (text: string, after: number) =>
    text
      .split(/\r?\n/)
      .slice(firstLine - 1, after)
      .join('\n');
  if (
    !first ||
    last?.hunk !== first.hunk ||
    lines(source.masked(location.path), lastLine) !== lines(file.text, lastLine)
  )
    return undefined;

  const edited = applyEdit(file.text, fix.edit);
  const replacement = lines(edited, lastLine + edited.split('\n').length - file.text.split('\n').length);
  const fence = '`'.repeat(Math.max(2, ...(replacement.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return replacement.length > 10_000
    ? undefined
    : { at: last, suggestion: { firstLine, block: `${fence}suggestion\n${replacement}\n${fence}` } };
}

function notesOfFinding(finding: Finding, source: SourceLines, diff: Diff): Note[] {
  const suggested = suggestionOf(finding, source, diff);
  const at = suggested?.at ?? diff(placeOfFinding(finding));
  return at
    ? [{ ...suggested, at, topic: finding.rule, approved: finding.approved, text: inlineFindingText(finding) }]
    : [];
}

export const hasNotes = ({ changes, findings }: Report): boolean =>
  changes.some((change) => change.direction !== 'narrower' && !change.approved && !isListed(change)) ||
  findings.some(({ introduced, level, approved }) => introduced && level === 'error' && !approved);

/** The worst first. A place outside the diff gets none: the summary has it. */
export const notesOf = (report: Report, source: SourceLines, diff: Diff): Note[] => [
  ...report.changes
    .filter((change) => change.direction !== 'narrower' && !change.onceMerged && !isListed(change))
    .flatMap((change) => notesOfChange(change, report, diff)),
  ...report.findings
    .filter(({ introduced, level }) => introduced && level === 'error')
    .flatMap((finding) => notesOfFinding(finding, source, diff)),
];
