// Commands that are known to do nothing but print. Whatever is not listed here may do anything.
import type { Command, ParsedScript, Redirection, SyntaxNode, Word, WordPart } from 'unbash';
import { LIMITS } from '../common/limit-table.js';
import { parseCleanly } from './parse.js';

/** The words of a command, if none of them is expanded. */
function literalWordsOf({ name, args, prefix }: Command): string[] | undefined {
  const isPlain = (word: Word) => isLiteral(word) || (name?.text === 'grep' && IS_CHOICE.test(word.text));
  const words = [name, ...args].map((word) => (word?.type === 'Word' && isPlain(word) ? word.value : undefined));
  return prefix.length === 0 && words.every((word) => word !== undefined) ? words : undefined;
}

/** A question mark in a word with no folder matches at most a name beside the command. */
const isGlobOrHome = (text: string) => /\*|\[.|^[~=]|\?.*\/|\/.*\?/s.test(text);

/**
 * On Windows the line may go to `cmd` or PowerShell. The first expands `%NAME%` and takes no single quotes, and neither
 * takes a backslash as an escape.
 */
const meansMoreOnWindows = (text: string) =>
  /%\w{3,}[%:]|\\[$`]|\\".*[;(&|>]/s.test(text) || /[&|>"]/.test(text.replace(/"[^"]*"/g, ''));

function isFixedPart(part: WordPart, isQuoted: boolean, mayRun: (script: ParsedScript) => boolean): boolean {
  switch (part.type) {
    case 'Literal':
      return isQuoted || !isGlobOrHome(part.text);
    case 'SingleQuoted':
      return true;
    case 'DoubleQuoted':
      return part.parts.every((inner) => isFixedPart(inner, true, mayRun));
    case 'CommandExpansion':
      return part.script !== undefined && !part.script.errors?.length && mayRun(part.script);
    default:
      return false;
  }
}

function isFixed({ parts, text }: Word, mayRun: (script: ParsedScript) => boolean): boolean {
  if (meansMoreOnWindows(text)) return false;
  return parts ? parts.every((part) => isFixedPart(part, false, mayRun)) : !isGlobOrHome(text);
}

/** A pattern such as `'error|warning'`. To `cmd` its words are programs with no arguments, which the search for code looks for. */
const IS_CHOICE = /^'\^?\(?\w+(\|\w+)+\)?'$/;

const isLiteral = (word: Word) => isFixed(word, () => false);

/** Whether a redirect only joins the output streams or discards one. */
export function isStreamRedirect(redirect: Redirection): boolean {
  if (redirect.type !== 'Redirect' || !redirect.target) return false;
  const { operator, target, descriptor } = redirect;
  // In bash, `{PATH}>/dev/null` sets the variable.
  if (descriptor !== undefined && descriptor.type !== 'FileDescriptor') return false;
  return (operator === '>&' ? /^[12]$/ : /^\/dev\/(null|stderr)$/).test(target.text);
}

const anyOf = (...sources: string[]) => new RegExp(`^(${sources.join('|')})$`, 's');
const allFit = (pattern: RegExp) => (args: string[]) => args.every((word) => pattern.test(word));

/** The words that are left once each of some options is taken out with its value. */
function withoutValued(args: string[], option: RegExp, value: RegExp): string[] {
  const rest: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const word = args[at] ?? '';
    if (option.test(word) && value.test(args[at + 1] ?? '')) at++;
    else rest.push(word);
  }
  return rest;
}

const NUMBER = /^[-+]?\d+$/;

const countsLines = (args: string[]) =>
  allFit(/^(-[nc]?|--(lines|bytes)=)[-+]?\d+$/)(withoutValued(args, /^-[nc]$/, NUMBER));

function grepsItsInput(args: string[]): boolean {
  const isFlag = (word: string) => /^(-[EFiovwxcnq]+|-[ABCm]\d+|--colou?r=\w+|--line-buffered)$/.test(word);
  const operands = withoutValued(args, /^-[ABCm]$/, NUMBER).filter((word) => !isFlag(word));
  return operands.length === 1 && !operands[0]?.startsWith('-');
}

/** For each filter, the arguments with which it reads only its input and writes only its output. */
const FILTERS = new Map<string, (args: string[]) => boolean>([
  ['head', countsLines],
  ['tail', countsLines],
  ['grep', grepsItsInput],
  ['egrep', grepsItsInput],
  ['wc', allFit(/^-[lwcm]+$/)],
  ['sort', allFit(/^-[unrfhV]+$/)],
  ['uniq', allFit(/^-[cdui]+$/)],
  ['cut', (args) => allFit(/^-[cfd]./)(withoutValued(args, /^-[cfd]$/, /./))],
  ['tr', (args) => args.length <= 3],
  ['cat', (args) => args.length === 0],
]);

/** Whether a stage of a pipeline only shortens or orders what it is given. */
export function isFilter(node: SyntaxNode): boolean {
  if (node.type !== 'Command' || !node.redirects.every(isStreamRedirect)) return false;
  const [program = '', ...args] = literalWordsOf(node) ?? [];
  return FILTERS.get(program)?.(args) ?? false;
}

/** A revision, or a path inside the project. */
const NAME = String.raw`(?!.*(^|/)\.\.(/|$))[\w.@][\w./@^~{}*-]*`;
const SUMMARY = '--(stat|shortstat|numstat|name-only|name-status)';
const GIT_LISTING = String.raw`${NAME}|--|--no-color|--color=\w+|--diff-filter=\w+`;

const fitsGitDiff = allFit(anyOf(GIT_LISTING, SUMMARY, '--(cached|staged|quiet|exit-code)'));

/** The forms that change nothing, and show neither what a file holds nor a remote's address, which may hold a token. */
const GIT_QUERIES = new Map<string, (args: string[]) => boolean>([
  ['status', allFit(anyOf(GIT_LISTING, '-[sb]+|-u(no|all)?|--(short|branch|porcelain|untracked-files)(=\\w+)?'))],
  ['branch', allFit(/^(-[avr]+|--(show-current|list|all|no-color))$/)],
  [
    'log',
    allFit(
      anyOf(
        GIT_LISTING,
        SUMMARY,
        String.raw`-n?\d*|--(oneline|graph|decorate|all|no-merges|first-parent|abbrev-commit|reverse)`,
        '--(format|pretty|date|since|until|author|max-count)=.*',
      ),
    ),
  ],
  ['diff', (args) => fitsGitDiff(args) && beforePaths(args).some((word) => anyOf(SUMMARY, '--quiet').test(word))],
  ['rev-parse', allFit(anyOf(NAME, '--(short|abbrev-ref|show-toplevel|verify|is-inside-work-tree)'))],
  ['rev-list', allFit(anyOf(NAME, '--(count|left-right)'))],
  ['describe', allFit(/^--(tags|always|dirty|long|abbrev=\d+)$/)],
  ['ls-files', allFit(anyOf(NAME, '-[mod]+|--(modified|others|deleted|exclude-standard)'))],
  ['stash', (args) => args.join() === 'list'],
  ['worktree', (args) => args.join() === 'list'],
]);

const beforePaths = (args: string[]) => (args.includes('--') ? args.slice(0, args.indexOf('--')) : args);

function queriesGit(args: string[]): boolean {
  const [verb = '', ...rest] = args[0] === '--no-pager' ? args.slice(1) : args;
  return GIT_QUERIES.get(verb)?.(rest) ?? false;
}

const FIND_TEST = /^-(i?name|path|type|m(ax|in)depth|mtime|mmin)$/;
const listsNames = (args: string[]) => allFit(anyOf(NAME, '-not|-o'))(withoutValued(args, FIND_TEST, /./));

const testsFile = (args: string[]) => /^(! )?-[defs] [\w./-]+( \])?$/.test(args.join(' '));
const asksVersion = (args: string[]) => args.join() === '--version';

const runsPrintingLine = ([option, line = '', ...rest]: string[]) =>
  option === '-c' && rest.length === 0 && lineOnlyPrints(line);

const QUERIES = new Map<string, (args: string[]) => boolean>([
  ['date', allFit(/^(\+.*|-[uR]|-I\w*|--utc|--iso-8601(=\w+)?|--rfc-3339=\w+)$/s)],
  ['pwd', (args) => args.length === 0],
  ['git', queriesGit],
  ['sh', runsPrintingLine],
  ['bash', runsPrintingLine],
  ['find', listsNames],
  ['test', testsFile],
  ['[', testsFile],
  ['exit', (args) => args.join() === '0'],
  // A package manager is not among these, since the repository can choose which of its releases answers.
  ...['docker', 'node', 'python', 'python3'].map((program) => [program, asksVersion] as const),
]);

/** Other conversions of `printf` assign a variable, or evaluate their argument in some shells. */
const isPlainFormat = (format: Word | undefined) =>
  format !== undefined && isLiteral(format) && !/^-|\\[0-7xuU]|%(?!-?\d*s)/.test(format.value.replaceAll('%%', ''));

/** Whether a command prints its own words, and so always succeeds. */
export function isMessage(node: SyntaxNode): boolean {
  if (node.type !== 'Command' || node.prefix.length > 0) return false;
  const { name, args, redirects } = node;
  const words = args.filter((word) => word.type === 'Word');
  if (name?.text === 'cat') {
    const [input, ...rest] = redirects;
    const isText = input?.type === 'HereDoc' && !input.descriptor && !/[$`&|>%]/.test(input.body.text);
    return args.length === 0 && isText && rest.every(isStreamRedirect);
  }
  const prints = /^(echo|true|:)$/.test(name?.text ?? '') || (name?.text === 'printf' && isPlainFormat(words[0]));
  return (
    prints &&
    words.length === args.length &&
    words.every((word) => isFixed(word, onlyPrints)) &&
    redirects.every(isStreamRedirect)
  );
}

function isQuery(command: Command): boolean {
  const [program = '', ...args] = literalWordsOf(command) ?? [];
  return command.redirects.every(isStreamRedirect) && (QUERIES.get(program)?.(args) ?? false);
}

/** Whether shell code prints only fixed text, the date, or the state of the checkout. */
export function onlyPrints(node: SyntaxNode): boolean {
  switch (node.type) {
    case 'Script':
    case 'AndOr':
      return node.commands.every(onlyPrints);
    case 'Statement':
      return !node.background && onlyPrints(node.command);
    case 'Pipeline':
      return node.commands.every((stage, index) => (index === 0 ? onlyPrints(stage) : isFilter(stage)));
    case 'Command':
      return isMessage(node) || isQuery(node);
    default:
      return false;
  }
}

/** To `cmd`, a `#` starts no comment. */
const mayHideInComment = (line: string): boolean =>
  line
    .split('"')
    .map((part, index) => (index % 2 === 0 ? part : ''))
    .join('')
    .split('\n')
    .some((part) => /[&|>]/.test(/(^|[\s;])#.*/.exec(part)?.[0] ?? ''));

/** Undefined for a line that some shell may read otherwise, or that is too long to judge. */
export const parsePortably = (line: string): ParsedScript | undefined =>
  line.length > LIMITS.commandLength || mayHideInComment(line) ? undefined : parseCleanly(line);

export function lineOnlyPrints(line: string): boolean {
  const script = parsePortably(line);
  return script !== undefined && onlyPrints(script);
}

/** Whether a line always succeeds, and prints a fixed text that holds no JSON object. */
export function printsPlainText(line: string): boolean {
  const steps = parsePortably(line)?.commands.flatMap(({ command }): readonly SyntaxNode[] =>
    command.type === 'AndOr' ? command.commands : [command],
  );
  return lineOnlyPrints(line) && !/[{$`]|\\(?!n)/.test(line) && (steps?.every(isMessage) ?? false);
}
