import { UserError } from '../common/errors.js';
import { lineBreakOf } from '../syntax/layout.js';
import { code } from './quote.js';

// The part of a Markdown file that `docs` owns. People may write above and below it.

const START = '<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->';
const END = '<!-- End of what `agent-fence docs` writes. Your own text may stand below, or above its start. -->';

/** How each line of the part begins. Any other was written by hand. */
const GENERATED_LINE =
  /^($|<!-- Written by|# What our Kiro|\||What runs without asking|## (Delegation|Agents|Unattended runs|Hooks and servers)$|### (`|The |A )|- \*\*(Can|Has no|Starts|Hook|Guard|MCP|Language|Watch)|`|flowchart| {2}a\d|No agent can start|A solid arrow|This repository has no|It runs )/;

/** A file that has no end mark ends its part with the last of these. */
const LAST_LINE = /^(- \*\*(Can|Cannot|Starts by itself)\b|This repository has no Kiro agent)/;

/** The file with its generated part replaced, and every other byte kept. */
export function withGeneratedPart(path: string, existing: string | undefined, body: string): string {
  const part = `${START}\n\n${body}\n\n${END}`;
  if (existing === undefined || existing.trim() === '') return `${part}\n`;

  const start = existing.indexOf(START);
  if (start < 0)
    throw new UserError(
      `${code(path)} was not written by this command, so it is kept. Choose another file with --output, or put this line where the part belongs:\n${START}`,
    );
  const lines = existing.slice(start).split('\n');
  const marked = lines.findIndex((line) => line.startsWith(END));
  const last =
    marked >= 0
      ? marked
      : Math.max(
          0,
          lines.findLastIndex((line) => LAST_LINE.test(line)),
        );
  const own = lines
    .slice(0, last)
    .findIndex((line) => !GENERATED_LINE.test(line.trimEnd()) && !/^([<=>])\1{6}/.test(line));
  if (own >= 0)
    throw new UserError(
      `Line ${existing.slice(0, start).split('\n').length + own} of ${code(path)} was written by hand inside the generated part, and would be lost. Move it above or below that part.`,
    );
  const length = lines
    .slice(0, last + 1)
    .join('\n')
    .replace(/\r$/, '').length;
  return existing.slice(0, start) + part.replaceAll('\n', lineBreakOf(existing)) + existing.slice(start + length);
}
