// Plain text, in which a name can be looked for with no parser.
import { foldCase } from '../../common/paths.js';

const decoded = (digits: string, base: number) => String.fromCharCode(parseInt(digits, base));

/** Undoes the escapes of JSON, YAML and the shell that can spell a letter. */
export function withoutEscapes(text: string): string {
  if (!text.includes('\\')) return text;
  return text.replace(
    /\\(?:x|U000000|u)((?<=u)[\da-f]{4}|[2-7][\da-f])|\\(1[0-7]{2})/gi,
    (_, hex?: string, octal?: string) => (hex === undefined ? decoded(octal ?? '', 8) : decoded(hex, 16)),
  );
}

/** Inside a string or a here-document, a line that starts with `#` is no comment and can run a command. */
const COMMENT_LINE = /^[ \t]*#(?!.*(\$\(|["']\s*[;&|])).*/gm;

/** In lower case, with no comment lines and no quotes, and with each command on one line. */
export function plainText(text: string): string {
  const expandsBackticks = /<<-? *\w/.test(text);
  const code = withoutEscapes(text).replace(COMMENT_LINE, (line) =>
    expandsBackticks && line.includes('`') ? line : '',
  );
  return foldCase(code.replace(/\\\r?\n|\$'|["']/g, ''));
}

/** The prose after it holds no setting. */
export const frontMatterIn = (text: string): string | undefined => /^\uFEFF?---.*?\n---/s.exec(text)?.[0];

const EVENTS = /^on:[ \t]*\r?\n(?:[ \t#].*\r?\n|\r?\n)*/m;
const PATH_FILTER = /^ +paths(?:-ignore)?:(?: *\[[^\]&]{0,5000}\]|(?:\s*\n *[-#] [^&\n]*(?=\n))+)/gm;

/** A workflow's filters name many files, and run none of them. */
export const withoutPathFilters = (path: string, text: string): string =>
  path.startsWith('.github/workflows/') ? text.replace(EVENTS, (events) => events.replace(PATH_FILTER, '')) : text;

const COMMANDS_OF_NX =
  /"(command|envFile)"\s*:\s*"(\\.|[^"\\])*"|"commands"\s*:\s*\[("(\\.|[^"\\])*"|[^\]"])*|"env"\s*:\s*\{[^}]*/g;

/** The files of Nx and Turborepo name a project's sources for its compiler and its tests. Only their tasks run any. */
export function withOnlyTasks(path: string, text: string): string {
  const partsOf = (pattern: RegExp) => withoutEscapes(text).match(pattern) ?? [];
  if (/(^|\/)turbo\.json$/.test(path))
    return `turbo run ${partsOf(/(?<="dependsOn"\s?:\s?\[)[^\]]*/g)
      .join()
      .replace(/[\s^]/g, '')}`;
  return /(^|\/)(project|nx)\.json$/.test(path) ? partsOf(COMMANDS_OF_NX).join('\n') : text;
}

const LEAD_IN = /^[\s@-]*(\S+:\s+)?((if|then|elif|else|do|while|until|[!{])\s+)*/;

/** A command without what starts a line of a workflow or a branch of a script. */
export const withoutLeadIn = (command: string): string => command.replace(LEAD_IN, '').trim();

/** The end of a path that is one word. For `ci/my script.sh` that is `script.sh`. */
export const lastWordOf = (path: string): string => path.replace(/^.*[\s=:;,|&<>@`"'$*?%(){}[\]]/s, '');

export const wordOfPath = (path: string): string => lastWordOf(foldCase(path));

export function holdsWord(text: string, word: string): boolean {
  for (let at = -1; word !== '' && (at = text.indexOf(word, at + 1)) >= 0;) {
    if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + word.length))) return true;
  }
  return word === '';
}

/** The lines that hold a word. */
export function linesWith(text: string, word: string): string[] {
  const lines = [];
  for (let at = 0; word !== '' && (at = text.indexOf(word, at)) >= 0;) {
    const start = text.lastIndexOf('\n', at) + 1;
    const end = text.indexOf('\n', at);
    at = end < 0 ? text.length : end;
    lines.push(text.slice(start, at));
  }
  return lines;
}

export const IS_UNKNOWN = /[$*?%(){}[\]]/;

/** The literal names at the end of a path, from after its last `..` or unknown part. */
export function literalEnd(path: string): string {
  const names = path.split('/');
  const start = names.findLastIndex((name) => name === '..' || IS_UNKNOWN.test(name)) + 1;
  return names
    .slice(start)
    .filter((name) => name !== '' && name !== '.')
    .join('/');
}

export const captured = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, ...parts]) => parts.join(''));
