// Commands that are known to leave nothing on a runner that gives a later step more to do harm with.
import { baseProgram, programIn, wordSet } from '../shell/programs.js';
import { subjectKind } from '../shell/subjects.js';
import { isKnown } from '../shell/unknowns.js';

/** They print, test or steer the shell. Where their output goes is judged apart. */
const PLAIN = wordSet(`
  echo printf : true false test [ cd pushd popd pwd exit return break continue shift wait sleep read readarray mapfile
  getopts set shopt umask unset date seq expr bc ls stat file tree du df free nproc uname whoami id which type hash
  basename dirname realpath readlink mkdir mktemp touch cat head tail grep egrep fgrep wc diff cmp comm cut paste sort uniq
  pkg-config tr tac nl fold column jq tee base64 sha256sum shasum md5sum`);

/** Programs that only print, unless one of their words matches. */
const PLAIN_UNLESS = new Map([
  ['sed', /^(-[a-zA-Z]*[if]|--(in-place|file))|(^|[;{}\d/$]|\/[gipI]+)\s*[ewW](\s|;|$)/],
  ['awk', /system|getline|^-[fi]|printf?\b[^;}]*[|>]/],
  ['find', /^-(delete|f(print|ls))/],
  ['yq', /^(-[a-z]*i|--inplace)/],
  ['rg', /^--pre/],
]);

/** Tried on the program and its arguments. */
const PLAIN_USES = [
  /^\S+ (--version|version|--help)$/,
  /^git (--no-pager )?(diff|log|show|status|rev-parse|rev-list|ls-files|ls-tree|merge-base|describe|shortlog|blame|grep|cat-file|branch --show-current)( |$)(?!.*--(output|ext-diff|open-files))/s,
  /^git fetch( -[\w=-]+| \d+)*( origin( [^\s-]\S*| -[\w=-]+| \d+)*)?$/,
  /^git config( --(global|local|add))* (user\.(name|email)|safe\.directory) /,
  /^gh (pr|issue|run|release|label|search) (view|list|diff|checks|status|comment|edit|issues|prs)( |$)/,
  /^curl (?!.*( -[a-zA-Z]*[oOKTx]\b| --(output|config|remote-name|proxy)))(?:(?!:\/\/).)*https:\/\/api\.github\.com\/(?!\S*(token|secret|key))(?:(?!:\/\/).)*$/s,
  /^gh api (?!.*(token|secret|key|graphql.*mutation))/is,
];

const NAME = String.raw`[\w@][\w@./=<>~^*,[\]+-]*`;
const QUIET_OPTION = String.raw`(?:-[a-zA-Z]|-qq|-yq+|--(?!\S*(?:index|registry|url|link|config|token|git|source))[a-z-]+(?:=[\w.,-]+)?)`;
const packages = (installers: string) => new RegExp(`^(${installers})( (${NAME}|${QUIET_OPTION}|\\.(\\[\\S*\\])?))*$`);

/** They use the usual registries. The packages that they name are judged apart. */
const SET_UP = [
  packages('(npm|pnpm|yarn|bun) (ci|install|i|add)|yarn$|corepack (enable|prepare|install)'),
  packages(
    '(python -m |uv )?pip install|pipx install|uv (sync|venv|python install|tool install)|poetry install|python -m venv',
  ),
  packages('(apt-get|apt)( -\\w+)* (update|install)|apk add|brew install'),
  packages('rustup (toolchain|component|target|default|update|show)|cargo (fetch|install)|go (mod download|install)'),
  packages('bundle install|gem install|composer install|dotnet restore|playwright install'),
];

/** `git`, `gh` and `pip` are among the tools of a project, but do much else. */
const isProjectTool = (words: readonly string[]) =>
  subjectKind(words) === 'project' && !words.slice(0, 3).some((word) => /^(git|gh|pip)$/.test(baseProgram(word)));

/** Whether a command only reads, prints, comments on GitHub, installs a language's packages, builds or tests. */
export function isHarmlessCommand(command: readonly string[]): boolean {
  const { index, isSure } = programIn(command);
  if (command[0] === 'command' && /^-[vV]$/.test(command[1] ?? '')) return true;
  const words = command.slice(index);
  const [name = '', ...args] = words;
  if (words.length === 0) return command[0] !== 'env';
  // A program with a folder may be the repository's own, whatever it is called.
  if (!isSure || !isKnown(name) || /^(?!\/(usr\/)?bin\/).*\//.test(name)) return false;
  const program = baseProgram(name);
  const line = [program, ...args].join(' ');
  if (SET_UP.some((pattern) => pattern.test(line))) return true;
  if (command.slice(0, index).some((word) => /^(sudo|doas)$/.test(word))) return false;
  if (program === 'set') return args.length > 0;
  const exception = PLAIN_UNLESS.get(program);
  if (exception) return !args.some((word) => exception.test(word));
  return PLAIN.has(program) || PLAIN_USES.some((pattern) => pattern.test(line)) || isProjectTool(words);
}

/** Whether it is one of the shell's own commands or a small tool beside them, which no variable steers. */
export const isBasicTool = ([program = '']: readonly string[]): boolean =>
  PLAIN.has(program) || PLAIN_UNLESS.has(program);

/** Of a program whose options take no value. */
export const plainOperands = (args: readonly string[]): string[] => args.filter((word) => !word.startsWith('-'));

/** The files that a harmless command is told to write, other than by a redirect. */
export function filesWrittenBy(command: readonly string[]): string[] {
  const [name, ...args] = command.slice(programIn(command).index);
  if (name === 'sort') return args.filter((_, index) => args[index - 1] === '-o');
  return name === 'tee' ? plainOperands(args) : [];
}

const TAKES_AWAY =
  /^(rm|shred|unlink|ip6?tables|nft|ufw|chattr) |^chmod (-R )?([ugoa]+-|-[rwx]|0?[0-5]\d\d)| (logout|revoke|--unset(-all)?)( |$)|^git remote (remove|rm|set-url)|^(systemctl|service) .*\b(stop|disable|mask)\b/;

/** Whether a command may be there to take something away, so that a job hands more without it. */
export const mayTakeAway = (command: readonly string[]): boolean =>
  TAKES_AWAY.test(command.slice(programIn(command).index).join(' '));
