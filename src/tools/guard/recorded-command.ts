// What a record may keep of a command. A list of secret names always misses some, so this keeps what is known to be
// harmless and masks the rest. Masking a record again changes nothing.
import { baseProgram, commandAt, programIn, wordSet } from '../../shell/programs.js';
import { secretStarts } from '../../secrets/command-words.js';
import { hasFileEnding, isEverydayWord, isHost, isPathLike, isSpeltOut } from '../../secrets/harmless-words.js';
import { MASK, redactTokens } from '../../secrets/masking.js';
import { looksLikePassword } from '../../secrets/names.js';
import { keptOfAddress } from '../../secrets/recorded-address.js';

/** Their arguments are text, which may go to a file or to a program that asks for a password. */
const PRINTS = wordSet('echo printf yes write-output write-host');
const TAKES_ONLY_PATHS = wordSet(`
  ls cd pushd cat head tail wc mkdir rmdir rm cp mv ln touch stat file tree du diff tee chmod which source
`);
const HAS_SUBCOMMANDS = wordSet(`
  git gh glab npm pnpm yarn bun deno cargo rustup go dotnet docker podman docker-compose kubectl helm terraform tofu
  pulumi cdk sam aws az gcloud pip uv poetry conda bundle gem rails composer mix swift flutter brew apt apt-get
  systemctl openssl twine vault ruff
`);
/** The group of commands that the first subcommand names has its own. */
const HAS_TWO_SUBCOMMANDS = wordSet('gh glab aws az gcloud');
/** Options such as `-name`, where another program's `-pabc` may be `-p` with a password. */
const HAS_LONG_OPTIONS_WITH_ONE_DASH = wordSet('find go terraform tofu java keytool openssl ffmpeg xcodebuild');
/** Commands whose operands name tasks, packages, branches or files. */
const TAKES_NAMES =
  /^(?:make|mvnw?|gradlew?|pytest|jest|vitest|eslint|prettier|mypy|ping|git (?:add|branch|checkout|diff|fetch|log|merge|mv|pull|push|rebase|reset|restore|rm|show|stash|switch|worktree)|(?:npm|pnpm|yarn|bun|pip|uv|cargo|go|gem|brew|apt|apt-get) (?:i|install|add|remove|uninstall|update|get|test|view))(?: |$)|^(?:(?:npm|pnpm|yarn|bun) run|just|task|rake|ssh)$/;

/** A reference names a secret without holding it. */
const REFERENCE = /^"?\$(?:[A-Z_]+\d?|\{[A-Z_]+\d?\}|[?@\d])"?$/;
/** Too short for a PIN. */
const SMALL_NUMBER = /^(?:[+-]?\d{1,3}[smhdkKMG]?|v?\d{1,2}(?:\.\d{1,2}){1,2})$/;
const MARKS_AND_MODES = /^(?:--?|\]\]?|\{\}|\\?[;+]|[ugoa]?\+[rwx]+|HEAD(?:[~^]\d{0,2})?)$/;

/** What stays of a word wherever it stands. */
function keptOfValue(value: string): string {
  const isHarmless = isEverydayWord(value) || SMALL_NUMBER.test(value) || MARKS_AND_MODES.test(value) || isHost(value);
  if (isHarmless) return value;
  const address = keptOfAddress(value, (name) => isEverydayWord(name) || (hasFileEnding(name) && isSpeltOut(name)));
  if (address !== undefined) return address;
  const [, user, host = '', path] = /^(.*@)?([^@:]*)(?::(.*))?$/s.exec(value) ?? [];
  if (user === undefined || !isHost(host)) return isPathLike(value) ? value : MASK;
  const place = path === undefined ? host : `${host}:${isPathLike(path) ? path : MASK}`;
  return `${user === 'git@' ? user : `${MASK}@`}${place}`;
}

interface Word {
  written: string;
  /** Without its quotes. */
  value: string;
  /** Whether the words around it say that it holds a secret. */
  isSuspect: boolean;
}

const unquoted = (written: string) => written.replace(/["']/g, '');

/** Keeps the quotes of a value that stays whole, since a rule must spell the command as it was run. */
function recordedValue(written: string, isSuspect: boolean): string {
  if (written === '' || REFERENCE.test(written)) return written;
  const value = unquoted(written);
  const kept = isSuspect ? MASK : keptOfValue(value);
  return kept === value ? written : kept;
}

const LONG_OPTION = /^--[a-zA-Z]+\d{0,3}(?:[.-][a-zA-Z]+\d{0,3})*$/;
const LONG_OPTION_WITH_ONE_DASH = /^-[a-z]+\d{0,3}(?:[_-][a-z]+)*$/;
const CMDLET = /^(?:get|set|new|remove|copy|move|test|select|invoke|out)-[a-z]+$/;
const SHORT_OPTIONS = /^-(?:[a-zA-Z]{1,4}|[a-zA-Z]?\d{1,2})$/;

function recordedOption({ written, isSuspect }: Word, program: string): string {
  const [, name = '', value] = /^([^=]*)(?:=(.*))?$/s.exec(written) ?? [];
  const isOnlyName =
    LONG_OPTION.test(name) ||
    (HAS_LONG_OPTIONS_WITH_ONE_DASH.has(program) && LONG_OPTION_WITH_ONE_DASH.test(name)) ||
    (CMDLET.test(program) && /^-(?:[A-Z][a-z]+)+$/.test(name)) ||
    (SHORT_OPTIONS.test(name) && !isSuspect);
  if (isOnlyName) return value === undefined ? name : `${name}=${recordedValue(value, isSuspect)}`;
  return `${/^-[a-zA-Z]/.exec(written)?.[0] ?? ''}${MASK}`;
}

const ASSIGNMENT = /^([A-Za-z_]\w*\+?=)(.*)$/s;
/** Among arguments, a password may have `=` in it too, and a key in base64 or base32 ends with it. */
const ASSIGNMENT_AS_ARGUMENT = /^([A-Z][A-Z_]*(?:\d[A-Z_]*)?=)([^=].*)$/s;

function recordedArgument(word: Word, program: string, assignment = ASSIGNMENT_AS_ARGUMENT): string {
  const { written, value, isSuspect } = word;
  if (/^--?[^-]/.test(written) && !SMALL_NUMBER.test(value)) return recordedOption(word, program);
  const [, name = '', assigned = written] = assignment.exec(written) ?? [];
  return name + recordedValue(assigned, isSuspect);
}

/** Names seldom have digits in more than one place, and keys do. */
const isName = (value: string) =>
  isPathLike(value) ||
  (/^[a-zA-Z\xc0-\u1fff\u3040-\ud7ff_@/.:*~-]*[\d.]*[a-zA-Z\xc0-\u1fff\u3040-\ud7ff_/:*-]*$/.test(value) &&
    !looksLikePassword(value));

/** What follows a `;` or an `&` in a password that nobody quoted is read as a program, so that is tested too. */
const isProgram = (value: string) =>
  /^(?:\[\[?|[a-z]:\\[\w\\. -]+)$/i.test(value) || isName(value.replace(/\.exe$/i, ''));

const FLAG_BEFORE_NAME = /^(?:-[ygDv]|--(?:yes|global|dev|save-dev|force|force-with-lease|cached|staged))$/;
const IS_ADDRESS = /:\/\/|:.*@|\w@[a-z].*\./;

/** `words` starts with the program. */
function recordedCall(words: Word[]): string[] {
  const program = baseProgram(words[0]?.value).replace(/^pip\d$/, 'pip');
  const subcommands = Number(HAS_SUBCOMMANDS.has(program)) + Number(HAS_TWO_SUBCOMMANDS.has(program));
  const operands: string[] = [];

  const isKnownByPlace = (value: string, before: string) => {
    if (!isName(value) || IS_ADDRESS.test(value)) return false;
    if (TAKES_ONLY_PATHS.has(program)) return true;
    if (/^--(host|hostname|port)$/.test(before) || (program === 'python' && before === '-m')) return true;
    // It may be the value of an option that is not known.
    if (/^--?[^=-][^=]*$/.test(before) && !FLAG_BEFORE_NAME.test(before)) return false;
    if (operands.length < subcommands) return /^[a-z]+\d?(?:[:-][a-z]+\d?)*$/.test(value);
    return TAKES_NAMES.test([program, ...operands].join(' '));
  };

  return words.map((word, at) => {
    const { written, value, isSuspect } = word;
    if (at === 0) return isProgram(value) ? written : recordedValue(written, false);
    if (PRINTS.has(program)) return /^-[neE]$/.test(written) ? written : recordedValue(written, true);
    if (value.startsWith('-')) return recordedArgument(word, program);
    const isKnown = !isSuspect && isKnownByPlace(value, words[at - 1]?.value ?? '');
    operands.push(value);
    return isKnown ? written : recordedArgument(word, program);
  });
}

/** The assignments and the programs such as `sudo` that stand before the one that matters. */
function recordedWrapping(words: Word[], assignment: RegExp): string[] {
  const values = words.map(({ value }) => value);
  let wrapperEnd = 0;
  return words.map((word, at) => {
    const wrapper = word.isSuspect ? undefined : commandAt(values, at);
    if (wrapper?.wraps) wrapperEnd = at + 1 + wrapper.subcommand.length;
    return at < wrapperEnd && isName(word.value) ? word.written : recordedArgument(word, '', assignment);
  });
}

const WORD = /(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+|\S/gs;
const PLAINLY_QUOTED = /\\.|'[^']*'|"(?:[^"$`\\]|\\.|\$(?![({]))*"/gs;
/** From here on it takes a parser to tell what a word is. The commands in a substitution are recorded on their own. */
const HARD_TO_READ = /[(`|;&<>]|\$\{(?!\w+\})|^["'\\]$/;
const isHardToRead = (word: string) => /^\$'|=\$'/.test(word) || HARD_TO_READ.test(word.replace(PLAINLY_QUOTED, '_'));
/** A record is cut at a shorter length anyway. */
const MOST_CHARACTERS = 4_000;

/** One simple command, as written. */
export function recordedCommand(text: string): string {
  const all = text.slice(0, MOST_CHARACTERS).replaceAll('\\\n', '').match(WORD) ?? [];
  const hard = all.findIndex(isHardToRead);
  const isCut = hard >= 0 || text.length > MOST_CHARACTERS;
  const split = isCut ? all.slice(0, hard) : all;
  const values = split.map(unquoted);
  const starts = secretStarts(values);
  const words = split.map((written, at): Word => ({
    written,
    value: unquoted(written),
    isSuspect: (starts[at] ?? Infinity) < unquoted(written).length,
  }));

  const { index, isSure } = programIn(values);
  const kept = isSure
    ? [...recordedWrapping(words.slice(0, index), ASSIGNMENT), ...recordedCall(words.slice(index))]
    : recordedWrapping(words, ASSIGNMENT_AS_ARGUMENT);
  if (isCut) kept.push(MASK);
  // A command with nothing to hide keeps its spaces, since a rule must spell it as it was run.
  return redactTokens(kept.every((word, at) => word === all[at]) && !isCut ? text : kept.join(' '));
}
