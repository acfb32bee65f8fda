// Cuts a file of any language into statements, and leaves out those that only speak of a command.
import { groupBy } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import { isDataName, syntaxOfName, syntaxOfShebang } from '../../shell/languages.js';
import { scanJavaScript } from '../scan-javascript.js';
import { scanPython } from '../scan-python.js';
import { scanOther } from '../scan.js';
import { QUOTED } from './words.js';

export interface Statement {
  /** Its lines, joined by line breaks. */
  text: string;
  /** Where its first line stands in the file. */
  line: number;
}

const MOST_LINES = 60;

const GOES_ON = /[\\`^,[(+]\s*$/;
const STARTS_WITH_FLAG = /^\s*(- )?([a-z]?["'`] ?)?(--?[a-z]|chat\b)/;
const DESCRIBING_KEY =
  /^[\s-]*["']?(name|description|title|summary|help|label|message|notes?|comment|prompt|placeholder)["']?\s*[:=]/i;
const PRINTED_BLOCK = /^\s*cat\s+(?:>&2\s+)?<<-?\s*["']?(\w+)["']?(?:\s+>&2)?\s*$/;

export const isSource = (path: string, text: string): boolean =>
  (syntaxOfShebang(text) ?? syntaxOfName(path) ?? 'shell') !== 'shell';

export const indentOf = (line: string): number => line.search(/[^\s-]|$/);

/** Without the fields that describe something, such as the name of a step. */
function withoutDescriptions(lines: string[]): string[] {
  let skipsPast = Infinity;
  return lines.filter((line) => {
    if (line.trim() === '' || indentOf(line) > skipsPast) return false;
    // On a line with several fields, another may hold a command.
    skipsPast = DESCRIBING_KEY.test(line) && !/",\s*"\w+"\s*:/.test(line) ? indentOf(line) : Infinity;
    return skipsPast === Infinity;
  });
}

/** Without the here-documents that are only printed, such as a script's usage. */
function withoutPrintedBlocks(lines: string[]): string[] {
  let end: string | undefined;
  return lines.filter((line) => {
    const isPrinted = end !== undefined;
    if (!isPrinted) end = PRINTED_BLOCK.exec(line)?.[1];
    else if (line.trim() === end) end = undefined;
    return !isPrinted || line.includes('$(');
  });
}

/** The lines of a file that may run. */
export function codeLinesOf(path: string, text: string): string[] {
  const syntax = syntaxOfShebang(text) ?? syntaxOfName(path);
  const scan = { javascript: scanJavaScript, python: scanPython, shell: scanOther, other: scanOther }[
    syntax ?? 'other'
  ];
  // A line that is too long for a command holds a whole document or script, with its line breaks as escapes.
  const lines = scan(text)
    .code.split(/\r\n?|\n/)
    .flatMap((line) => (line.length > LIMITS.commandLength ? line.split(/(?<!\\)\\n/) : line));
  return withoutPrintedBlocks(isDataName(path) ? withoutDescriptions(lines) : lines).filter(
    (line) => line.trim() !== '',
  );
}

const PRINTER =
  /^[\s@-]*(?:(?:run|script):\s*|RUN )?(?:(?:echo|printf|grep|assert|log|info|warn|die|Write-Host)\s|(?:print|println!?|(?:console|log|logger|logging)\.\w+|(?:raise|throw new) \w+|(?:self\.)?assert[\w.]*|expect\([\w.[\]]*\)[\w.]*|it|test|describe)\()/;

/** Whether a statement only prints, searches for or asserts its text, and hands it to nothing. */
function onlySpeaks(text: string): boolean {
  const printer = PRINTER.exec(text)?.[0];
  if (printer === undefined || text.includes('$(')) return false;
  const outsideQuotes = text
    .slice(printer.length)
    .replace(QUOTED, '')
    .replace(/>&2|=> \{|\(\)|;\s*$/g, '');
  return !/[(|;&>`]/.test(outsideQuotes);
}

/** The statements among `lines` that `mention` matches. `text` is the whole file. */
export function statementsIn(text: string, lines: string[], mention: RegExp): Statement[] {
  const groups: string[][] = [];
  for (const line of lines) {
    const open = groups.at(-1);
    const last = open?.at(-1) ?? '';
    // A new member of a JSON object is a statement of its own, although the line before it ends in a comma.
    const continues = (GOES_ON.test(last) && !/^\s*"[^"]*":/.test(line)) || STARTS_WITH_FLAG.test(line);
    if (open && continues && open.length < MOST_LINES) open.push(line);
    else groups.push([line]);
  }
  // Comments are gone from `lines`, so a line is found again by how it starts.
  const startOf = (line: string) => line.slice(0, 24).trimEnd();
  const places = groupBy(text.split('\n').entries(), ([, line]) => startOf(line));
  return groups
    .filter((group) => mention.test(group.join('\n')) && !onlySpeaks(group.join('\n')))
    .map((group) => {
      const [index = 0] = places.get(startOf(group.find((line) => mention.test(line)) ?? ''))?.shift() ?? [];
      return { text: group.join('\n'), line: index + 1 };
    });
}
