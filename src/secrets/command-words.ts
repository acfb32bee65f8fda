// Which words of a command hold a secret, going by the words around them.
import { baseName } from '../common/paths.js';
import { looksLikePassword, mayBeSecretName } from './names.js';
import { shifted, type Span, withoutClosing } from './spans.js';

/** Options that take a password only after one of these words. Elsewhere `-p` is a port or a path. */
const PASSWORD_OPTIONS: [after: RegExp, option: RegExp][] = [
  [/^(mysql\w*|mariadb[\w-]*|mongo\w*|sshpass|login|7z[az]?|cqlsh|influx|twine)$/, /^-p/],
  [/^(redis-cli|valkey-cli|https?|xh)$/, /^-a/],
  [/^(sqlcmd|bcp|(un)?zip|mosquitto_\w+|ipmitool)$/, /^-P/],
  [/^ldap\w+$/, /^-w/],
  [/^curl$/, /^-[bE]/],
  [/^secret$/, /^(-b|--body=?)/],
];
const USER_OPTION = /^(-[a-zA-Z]{0,5}?[uU]|--(proxy-)?user(name)?=?)/;
/** Not `1000:1000`, which is a user and a group. */
const USER_WITH_PASSWORD = /^(?!\d+:\d+$)[^\s/:%]*[:%](?!\/\/)/;
const HEADER_OPTION = /^(-H|--headers?=?)/;
const PLAIN_HEADER = /^(content-type|accept[\w-]*|user-agent|[\w-]*version):/i;
const INLINE_LABEL = /^((?:--?|\/)?[\w.-]+)(?:=|: *(?!\/\/))/;
/** The word after one of these is shell code, which is looked at word by word. */
const CODE_OPTION = /^(-[a-z]*c|\/c|-command|eval)$/i;
const SCHEME = /^(Bearer|Basic|Token) +/i;

const schemeLength = (value: string) => SCHEME.exec(value)?.[0].length ?? 0;

const readsPasswordFromInput = (words: readonly string[]) =>
  words.some(
    (word, at) =>
      /^(--(password-stdin|with-token|stdin)|chpasswd)(?![\w-])/.test(word) ||
      /^(sudo -[a-z]*S|secret (set|create|put))$/.test(`${words[at - 1] ?? ''} ${word}`),
  );

const isPrinted = (word: string, before: string) =>
  /^(echo|printf|-n|%s(\\n)?|<<<|<<-?\w+)$/.test(before) && !/^(-n|%s|\|$)/.test(word);

/** As in `--token X`, `token: X` and `config token X`. */
function followsSecretName(word: string, before: string, twoBefore: string): boolean {
  const isName = /^(--?[\w.-]+|[\w.-]+:)$/.test(before) || /^(set|config|export|setx)$/.test(twoBefore);
  return isName && mayBeSecretName(before.replace(/:$/, '')) && !/^(--|[|&<>])/.test(word);
}

const isOptionValue = (word: string, before: string) =>
  before.startsWith('-') && !CODE_OPTION.test(before) && !word.startsWith('-');

/** Where an option's value starts in a word: behind the option, or at 0 if the option is the word before. */
const valueStart = (option: RegExp, word: string, before: string) =>
  option.exec(before)?.[0] === before && !word.startsWith('-') ? 0 : option.exec(word)?.[0].length;

/** As in `TOKEN=X`, `--token=X` and `-H 'X-Tenant: X'`. */
function startBehindInlineLabel(word: string, before: string): number | undefined {
  const header = valueStart(HEADER_OPTION, word, before);
  const [label, name = ''] = INLINE_LABEL.exec(word.slice(header)) ?? [];
  if (label === undefined) return undefined;
  const isPrivate =
    header === undefined ? mayBeSecretName(name) && !CODE_OPTION.test(before) : !PLAIN_HEADER.test(label);
  const start = (header ?? 0) + label.length;
  return isPrivate ? start + schemeLength(word.slice(start)) : undefined;
}

/** What ends a command: `|` leaves the next one in the same pipeline, and `;` does not. */
type Ending = '|' | ';' | undefined;

function endingOf(word: string): Ending {
  if (/;|&&|\|\||^&$/.test(word)) return ';';
  return /\|&?$/.test(word) ? '|' : undefined;
}

function startsInPipeline(words: readonly string[], endings: Ending[]): (number | undefined)[] {
  const pipesPassword = readsPasswordFromInput(words);
  const passwordOptions = new Set<RegExp>();

  return words.map((word, at) => {
    const before = words[at - 1] ?? '';
    const program = baseName(before);
    if (endings[at - 1]) passwordOptions.clear();
    else for (const [after, option] of PASSWORD_OPTIONS) if (after.test(program)) passwordOptions.add(option);

    if (followsSecretName(word, before, words[at - 2] ?? '')) {
      const isOnlyScheme = /^(Bearer|Basic ?|Token ?)$/i.test(word);
      return isOnlyScheme ? undefined : schemeLength(word);
    }
    if (pipesPassword && isPrinted(word, before)) return 0;
    if (isOptionValue(word, before) && looksLikePassword(word)) return 0;
    for (const option of passwordOptions) {
      const password = valueStart(option, word, before);
      if (password !== undefined) return password;
    }
    const user = valueStart(USER_OPTION, word, before);
    if (user !== undefined && USER_WITH_PASSWORD.test(word.slice(user))) return user;
    return startBehindInlineLabel(word, before);
  });
}

/** For each word, the index from which it is secret, if it is. The words are unquoted. */
export function secretStarts(
  words: readonly string[],
  endings = words.map((word) => (/^[;&|]+$/.test(word) ? endingOf(word) : undefined)),
): (number | undefined)[] {
  let start = 0;
  return words.flatMap((_, at) => {
    if (endings[at] !== ';' && at < words.length - 1) return [];
    const pipeline = [start, at + 1];
    start = at + 1;
    return startsInPipeline(words.slice(...pipeline), endings.slice(...pipeline));
  });
}

const QUOTED_FORMS = [
  String.raw`\\"(?:[^\\\n]|\\[^"\n]){0,2000}\\"`,
  String.raw`"(?:[^"\\\n]|\\.){0,4000}"`,
  String.raw`'[^'\n]{0,4000}'`,
  String.raw`\$\([^()\n]{0,500}\)`,
  String.raw`\$\{\{[^{}\n]{0,200}\}\}`,
];
const QUOTED = new RegExp(QUOTED_FORMS.join('|'), 'g');
/** A written `\s` ends a word too, since the line may be a regex. */
const WORD = new RegExp(String.raw`(?:${QUOTED.source}|(?!\\s|(?<=\\)s|(?<=\\s)[+*])(?:\\ |\S))+`, 'g');
const QUOTE = /\\?["']/g;
/** A line goes on behind a backslash, a key, a list's comma, an option that wants a value, or `<<EOF`. */
const GOES_ON = /[\\`,:]$|^<<|^-\w$|^--(password|token|body)$/;
const DEEPEST_QUOTING = 3;

/** Turns an index into a word without its quotes into one into the word as written. */
function writtenIndex(word: string, index: number): number {
  for (const { 0: quote, index: at } of word.matchAll(QUOTE)) if (at <= index) index += quote.length;
  return index;
}

/** Quoted text may be a command line itself. */
function secretsInQuotes(word: string, depth: number): Span[] {
  return [...word.matchAll(QUOTED)].flatMap(({ 0: quoted, index }) => {
    const opening = /^[\\$]/.test(quoted) ? 2 : 1;
    const closing = quoted.startsWith('\\') ? 2 : 1;
    return shifted(secretsInCommandLine(quoted.slice(opening, -closing), depth + 1), index + opening);
  });
}

/** The same as `secretStarts`, for a line that is not split yet. */
export function secretsInCommandLine(line: string, depth = 0): Span[] {
  const words = [...line.matchAll(WORD)];
  const endings = words.map(({ 0: word, index }, at) => {
    const gap = line.slice(index + word.length, words[at + 1]?.index);
    const endsLine = gap.includes('\n') && !GOES_ON.test(word);
    return endingOf(word.replace(QUOTED, '')) ?? (endsLine ? ';' : undefined);
  });
  const starts = secretStarts(
    words.map(([word]) => word.replace(QUOTE, '')),
    endings,
  );
  return words.flatMap(({ 0: word, index }, at): Span[] => {
    const start = starts[at];
    if (start === undefined)
      return depth < DEEPEST_QUOTING && /\s/.test(word) ? shifted(secretsInQuotes(word, depth), index) : [];
    const end = withoutClosing(word).replace(/\\?["']$/, '').length;
    return [[index + writtenIndex(word, start), index + end]];
  });
}
