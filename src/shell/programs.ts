// The one table of what is known about a program from its name: interpreters, wrappers and package runners.
import { groupBy, memoizeRecent } from '../common/collections.js';
import { startsUnknown } from './unknowns.js';

export type Syntax = 'shell' | 'javascript' | 'python' | 'other';

export type RegistryName = 'npm' | 'python' | 'image';

interface Traits {
  /** The language of the scripts that it runs. */
  interprets?: Syntax;
  isShell?: true;
  /** It is built into a shell, and runs text or a file there. */
  evaluates?: true;
  /** How it is given a command line as text: after `-c`, after `/c` or `-Command`, or as all of its arguments. */
  takesLine?: 'posix' | 'windows' | 'arguments';
  /** It starts the command that follows its options. */
  wraps?: true;
  /** It downloads from here what it runs. */
  registry?: RegistryName;
}

/** Each row lists commands: a program, with its subcommand if that matters. */
const COMMANDS: [commands: string, traits: Traits][] = [
  ['sh, bash, zsh, dash, ash, ksh', { interprets: 'shell', isShell: true, takesLine: 'posix' }],
  ['csh, tcsh, fish, nu', { interprets: 'other', isShell: true, takesLine: 'posix' }],
  ['pwsh, powershell', { interprets: 'other', isShell: true, takesLine: 'windows' }],
  ['cmd', { takesLine: 'windows' }],
  ['su', { takesLine: 'posix' }],
  ['eval', { evaluates: true, takesLine: 'arguments' }],
  ['source, ., iex, invoke-expression', { evaluates: true }],

  ['node, nodejs, bun, deno, tsx, ts-node, ts-node-esm', { interprets: 'javascript' }],
  ['zx, vite-node, jiti, esno, babel-node, nodemon', { interprets: 'javascript' }],
  ['python, py, pypy, pythonw', { interprets: 'python' }],
  ['ruby, perl, php, lua, luajit, rscript, java, groovy, kotlin, julia', { interprets: 'other' }],
  ['elixir, escript, osascript, tclsh, expect, swift, bb', { interprets: 'other' }],

  ['env, exec, command, builtin, sudo, doas, xargs, watch, wsl, busybox', { wraps: true }],
  ['nohup, nice, ionice, time, timeout, gtimeout, stdbuf, setsid, chronic, caffeinate', { wraps: true }],
  ['cross-env, dotenv, corepack, op run, doppler run, devbox run', { wraps: true }],
  ['pnpm exec, yarn exec, bundle exec, composer exec', { wraps: true }],
  ['mise exec, mise x, asdf exec, pyenv exec, rbenv exec', { wraps: true }],
  ['uv run, poetry run, pipenv run, pdm run, hatch run, rye run', { wraps: true }],
  ['pixi run, conda run, mamba run, micromamba run', { wraps: true }],

  ['npx, bunx, pnpx, npm exec, npm x, pnpm dlx, yarn dlx, bun x', { wraps: true, registry: 'npm' }],
  ['uvx, uv tool run, pipx run', { wraps: true, registry: 'python' }],
  ['docker run, podman run', { registry: 'image' }],
];

export interface KnownCommand extends Traits {
  program: string;
  subcommand: string[];
}

const KNOWN_COMMANDS = COMMANDS.flatMap(([commands, traits]) =>
  commands.split(', ').map((command): KnownCommand => {
    const [program = '', ...subcommand] = command.split(' ');
    return { program, subcommand, ...traits };
  }),
);

/** With the longest subcommand first, so that `bun x` is found before `bun`. */
const BY_PROGRAM = groupBy(
  KNOWN_COMMANDS.toSorted((a, b) => b.subcommand.length - a.subcommand.length),
  ({ program }) => program,
);

export const SHELLS: ReadonlySet<string> = new Set(
  KNOWN_COMMANDS.filter(({ isShell }) => isShell).map(({ program }) => program),
);

export const INTERPRETERS = KNOWN_COMMANDS.filter(({ interprets }) => interprets).map(({ program }) => program);

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** `C:\Git\bash.exe` and `/bin/bash` are both `bash`. */
export const programName = (word = ''): string =>
  word.slice(Math.max(word.lastIndexOf('/'), word.lastIndexOf('\\')) + 1).replace(/\.(exe|cmd)$/i, '');

const VERSIONED_NAME = /^(?:(python|pypy|pip|node|ruby|perl|php|lua|bash|zsh)-?[\d.]+|(.[^@]*)@.*)$/s;

const withoutVersion = memoizeRecent((word) => programName(word).toLowerCase().replace(VERSIONED_NAME, '$1$2'));

/** The same in lower case and with no version: `python3.12` is `python`, and `tsx@4` is `tsx`. */
export const baseProgram = (word = ''): string => withoutVersion(word);

export const COPYING_PROGRAMS = wordSet('cp mv ln install rsync tar zip');

/** Whether a program may put or change a file where one of its words says. */
export const writesOperands = (program: string): boolean =>
  COPYING_PROGRAMS.has(program) || /^(rm|tee|unzip|sed|curl|wget|yq)$/.test(program);

/** The row of the table for the command that starts at one of the words. */
export const commandAt = (words: readonly string[], index: number): KnownCommand | undefined =>
  BY_PROGRAM.get(baseProgram(words[index]))?.find(({ subcommand }) =>
    subcommand.every((word, offset) => words[index + 1 + offset] === word),
  );

export const traitsOf = (program = ''): Traits => commandAt([program], 0) ?? {};

/** Whether a program runs the code that it is handed: a shell, an interpreter, `eval` or `source`. */
export function runsCode(program: string | undefined): boolean {
  const { interprets, evaluates = false } = traitsOf(program);
  return interprets !== undefined || evaluates;
}

/** Options of wrappers that are known to take no value, and those that are known to take one. */
const FLAG =
  /^(--?|-[yqiE0r]|--(yes|no|quiet|silent|no-[\w-]+|frozen|locked|offline|foreground|preserve-status|bun)|-\w\d+|--?[\w-]+=.*)$/s;
const VALUED =
  /^(-[knupsCI]|--(with|from|package|python|project|directory|extra|group|env-file|name|signal|kill-after|prefix))$/;
const ASSIGNMENT = /^\w+=/;
const DURATION = /^\d[\d.]*[smhd]?$/;

export interface ProgramPlace {
  /** Past the last word if only wrappers are given. */
  index: number;
  /** False after an option that is not known, since the word may be its value. */
  isSure: boolean;
}

/** Finds the program behind assignments and wrappers such as `timeout 5` and `uv run`. */
export function programIn(words: readonly string[]): ProgramPlace {
  let index = 0;
  let isSure = true;
  let isWrapped = false;
  let needsDuration = false;
  while (index < words.length) {
    const word = words[index] ?? '';
    if (ASSIGNMENT.test(word) || (isWrapped && DURATION.test(word))) {
      index++;
      needsDuration = false;
    } else if (needsDuration && startsUnknown(word) && !word.includes('/') && /^\w/.test(words[index + 1] ?? '')) {
      index++;
      [needsDuration, isSure] = [false, false];
    } else if (isWrapped && word.startsWith('-')) {
      const takesValue = VALUED.test(word);
      isSure &&= takesValue || FLAG.test(word);
      index += takesValue ? 2 : 1;
    } else {
      const command = commandAt(words, index);
      if (!command?.wraps) break;
      isWrapped = true;
      needsDuration = command.program.endsWith('timeout');
      index += 1 + command.subcommand.length;
    }
  }
  return { index, isSure };
}

/** The words by which a wrapper such as `env`, or a container, gives its command variables. */
export function assignmentsAmong(words: readonly string[]): string[] {
  if (!words.some((word) => ASSIGNMENT.test(word))) return [];
  const { index } = programIn(words);
  const isContainer = /^(docker|podman)$/.test(words[index] ?? '');
  return words.filter(
    (word, at) => ASSIGNMENT.test(word) && (at < index || (isContainer && /^(-e|--env)$/.test(words[at - 1] ?? ''))),
  );
}

const LINE_OPTION = { posix: /^-[a-z]*c[a-z]*$/, windows: /^(\/[ck]|-c(ommand)?)$/i };

/** A command line of Windows, where a backslash parts folders. */
export const withSlashes = (line: string): string => line.replace(/(?<=[\w.])\\(?=[\w.])/g, '/');

export interface CommandLine {
  code: string;
  args: string[];
  /** Its `$0`. */
  self?: string | undefined;
}

/** The command line that a shell is given as text, as in `bash -lc TEXT`. `words` starts with the shell. */
export function inlineShellCode(words: readonly string[]): CommandLine | undefined {
  const { takesLine } = traitsOf(words[0]);
  if (takesLine === undefined) return undefined;
  const option = takesLine === 'arguments' ? 0 : words.findIndex((word) => LINE_OPTION[takesLine].test(word));
  if (option < 0) return undefined;
  const rest = words.slice(option + 1);
  if (takesLine === 'arguments') return { code: rest.join(' '), args: [] };
  if (takesLine === 'windows') return { code: withSlashes(rest.join(' ')), args: [] };

  // More options may follow, as in `-c -o pipefail TEXT`. The word after the text is `$0`.
  const start = rest.findIndex((word, index) => !/^[-+]/.test(word) && !/^[-+][a-z]*o$/.test(rest[index - 1] ?? ''));
  return { code: rest[start] ?? '', args: rest.slice(start + 2), self: rest[start + 1] };
}
