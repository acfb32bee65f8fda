// A regex where a glob or a wildcard is read: how to tell one, and what its author meant.
import { unique } from '../common/collections.js';
import { expandBraces } from './glob.js';

/** `glob` has `**` and braces, `ignore` has no braces, and in `wildcard` a `*` also crosses folders. */
export type PathSyntax = 'glob' | 'ignore' | 'wildcard';

const REGEX_SIGNS = [
  /^\^|(?<![\\~])\$$/,
  /\\\.|\\[dws][+*{]/,
  /\.\+(?!\()|\)\?|\(\?|\(\.\*\)/,
  /\[\^\/\]|\w-\w\](\+|\{\d+\})/,
  // Outside an extended glob such as `@(a|b)`.
  /^[^(]*\||(?<![@+*?!])\([^()]*\|/,
  /(^|\/)\.\*([^/]*\/?\.\*|\/[\w.])/,
];

/** `.*` names a folder's hidden files. People mean that at the top, at home and after a wildcard. */
const ALL_OF_FOLDER = /(^|\/)[\w.-]*\w\/\.\*(?!\w|\.sw)/;
const AT_HOME = /^\/+(root|(home|Users)\/[^/]+)\/\.\*/;

/** As in `C:\Users\dana\.ssh`. */
const WINDOWS_PATH = /^([a-z]:|~|%\w+%)\\/i;

export const looksLikePathRegex = (text: string): boolean =>
  !WINDOWS_PATH.test(text) &&
  (REGEX_SIGNS.some((sign) => sign.test(text)) || (ALL_OF_FOLDER.test(text) && !AT_HOME.test(text)));

const MOST_GLOBS = 6;

/** Stands for `.*` until its place in the path is known. */
const ANY = '\0';

function globOf(regex: string): string {
  // With an anchor only at its end, it is a search for an ending.
  const whole = /^\\\..*\$$/.test(regex) ? `.*${regex}` : regex;
  return whole
    .replace(/\(\?:/g, '(')
    .replace(/^(\(\^\|\/\)|\^?\(\.[*+]\/\)\?)/, '**/')
    .replace(/(\(\/\.[*+]\)\?|\(\/\|\$\))\$?$/, '/**')
    .replace(/^\^|\$$/g, '')
    .replace(/\(\.[*+]\)|(?<!\\)\.[*+]\??/g, ANY)
    .replace(/(\[[^\]]+\]|\\[dw])([*+]|\{[\d,]+\})/g, '*')
    .replace(/\\([./-])/g, '$1')
    .replace(/\(([^()]*)\)\?|(\w)\?/g, '{,$1$2}')
    .replace(/\(([^()]*\|[^()]*)\)/g, '{$1}')
    .replace(/^[^{]*\|.*/s, '{$&}')
    .replaceAll('|', ',')
    .replace(/(?<=^|\/)\0(?=\/|$)/g, '**')
    .replace(/(?<=^|\/)\0/g, '**/*')
    .replaceAll(ANY, '*');
}

/** The globs that together say what a regex for paths was meant to. None if it is too involved. */
export function globsMeantBy(regex: string, syntax: PathSyntax): string[] {
  const glob = globOf(regex);
  if (glob === '' || /[\\()^$+]/.test(glob.replace(/^\$\w+/, ''))) return [];
  // Not every reader of braces takes an empty choice.
  const globs = syntax === 'glob' && !/[{,][,}]/.test(glob) ? [glob] : expandBraces(glob, MOST_GLOBS + 1);
  if (globs.length > MOST_GLOBS || globs.some(looksLikePathRegex)) return [];
  return unique(syntax === 'wildcard' ? globs.map((text) => text.replace(/\*\*(\/\*?)?/g, '*')) : globs);
}

/** In a command, `.*` after a slash or in `.env.*` names files. */
export const looksLikeCommandRegex = (text: string): boolean =>
  /^\^|^\.[*+]|\\[sbwd.]|[\w ]\.[*+](?!\S*\/)|\(.*\|.*\)|\)\?/.test(text) && !text.includes('.env.*');

/** For a host, a tool, an agent or a branch. `example.*` and `10.0.*` are real wildcards. */
export const looksLikeNameRegex = (text: string): boolean =>
  /^\^|\$$|\\[wd.]|(?<!\w)\.\*|\.\+|\(.*\|.*\)|\)\?/.test(text);

/** The same as a wildcard. Undefined if it is too involved. */
export function wildcardMeantBy(regex: string): string | undefined {
  const wildcard = regex
    .replace(/^\^|\$$/g, '')
    .replace(/\( \.\*\)\?$/, ' *')
    .replace(/\.[*+]/g, '*')
    .replace(/\\s\+?/g, ' ')
    .replaceAll('\\.', '.');
  return /[\\()|]/.test(wildcard) ? undefined : wildcard;
}
