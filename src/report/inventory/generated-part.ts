// The part of a Markdown file that `docs` owns. People may write above and below it.
import { UserError } from '../../common/errors.js';
import { lineBreakOf } from '../../syntax/layout.js';
import { LAUNCH_NOUNS } from '../../wording/terms.js';
import { capitalized, code } from '../../wording/quote.js';
import { HEADINGS, OPENINGS } from './openings.js';

const START = '<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->';
const END = '<!-- End of what `agent-fence docs` writes. Your own text may stand below, or above its start. -->';

const { title, ...SENTENCE_OPENINGS } = OPENINGS;
const LINE_OPENINGS = [
  START,
  ...Object.values(SENTENCE_OPENINGS),
  ...Object.values(LAUNCH_NOUNS).map((noun) => `- **${capitalized(noun)}**`),
];
/** A table's row, quoted text, the heading of an agent or a run, or a line of the chart. */
const DATA_LINE = /^(\||`|### (`|The |A )|flowchart | {2}a\d)/;
const CONFLICT_MARK = /^([<=>])\1{6}/;

function isGenerated(line: string): boolean {
  if (line === '' || Object.values(HEADINGS).includes(line)) return true;
  return LINE_OPENINGS.some((opening) => line.startsWith(opening)) || DATA_LINE.test(line) || CONFLICT_MARK.test(line);
}

/** Release 1.0.0 wrote no end mark. Its part ends with one of these lines, and what follows is the user's. */
const FINAL_OPENINGS = [OPENINGS.can, OPENINGS.starts, OPENINGS.noAgent];

/** The lines of the part, from a text that starts with it. */
function linesOfPart(text: string): string[] {
  const lines = text.split('\n');
  let last = lines.findIndex((line) => line.startsWith(END));
  if (last < 0) last = lines.findLastIndex((line) => FINAL_OPENINGS.some((opening) => line.startsWith(opening)));
  return lines.slice(0, Math.max(0, last) + 1);
}

function indexOfHandwritten(lines: string[]): number {
  const titleLine = lines.find((line) => line.startsWith(`# ${title}`));
  return lines.slice(0, -1).findIndex((line) => line !== titleLine && !isGenerated(line.trimEnd()));
}

/** The file with its generated part replaced, and every other byte kept. */
export function withGeneratedPart(path: string, existing: string | undefined, body: string): string {
  const part = `${START}\n\n${body}\n\n${END}`;
  if (existing === undefined || existing.trim() === '') return `${part}\n`;

  const start = existing.indexOf(START);
  if (start < 0)
    throw new UserError(
      `${code(path)} was not written by this command, so it is kept. Choose another file with --output, or put this line where the part belongs:\n${START}`,
    );
  const above = existing.slice(0, start);
  const lines = linesOfPart(existing.slice(start));
  const handwritten = indexOfHandwritten(lines);
  if (handwritten >= 0)
    throw new UserError(
      `Line ${above.split('\n').length + handwritten} of ${code(path)} was written by hand inside the generated part, and would be lost. Move it above or below that part.`,
    );
  const end = start + lines.join('\n').replace(/\r$/, '').length;
  return above + part.replaceAll('\n', lineBreakOf(existing)) + existing.slice(end);
}
