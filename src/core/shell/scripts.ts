import { withinLimits } from '../common/errors.js';
import { enforce } from '../common/limits.js';
import { baseName, joinPath, normalPath } from '../common/paths.js';
import { isSecretName } from '../common/secrets.js';
import { parseCommandLine, programName, SHELLS } from './parse.js';

/** Code that a command runs: a file, or one entry of the `scripts` in a `package.json`. It need not exist. */
export interface ScriptRef {
  /** From the folder that the command starts in. */
  path: string;
  entry?: string;
  /** Whether it is started directly, so that its executable bit matters. */
  direct?: boolean;
  /** Whether it is only one of the files that the command may mean. */
  guessed?: boolean;
}

const INTERPRETER = /^(node|nodejs|tsx|ts-node|bun|deno|python[\d.]*|py|ruby|perl|php|lua|Rscript|java|source|\.)$/;
const PACKAGE_MANAGERS = new Set(['npm', 'pnpm', 'yarn', 'bun']);
const RUN_WORDS = new Set(['run', 'run-script', 'exec', 'dlx', 'x']);
const WRAPPERS = new Set([
  'env',
  'exec',
  'command',
  'nohup',
  'nice',
  'sudo',
  'time',
  'timeout',
  'npx',
  'bunx',
  'cmd',
  'wsl',
  'cross-env',
]);
const RUNNERS = new Set(['uv', 'poetry', 'pipenv', 'pdm', 'bundle', 'go']);

const FOLDER_OPTIONS = new Set(['--prefix', '--directory', '--dir', '--cwd', '-C', '--workspace', '-w']);
const PRELOAD_OPTIONS = new Set(['--require', '--import', '--loader', '-r']);
const OPTIONS_WITH_A_VALUE =
  /^(-[eux]*o|-[OWXI]|--(env-file|with|project|package|python|config|tsconfig|rcfile)|-[Ee]xecution[Pp]olicy|-ep|-cp)$/;
const INLINE_CODE = /^(-[ce]|--eval|-p|--print)$/;

/** `$ROOT/x.sh` and `$(git rev-parse --show-toplevel)/x.sh` are taken to start at the workspace. */
const withoutRoot = (word: string) =>
  word.replace(/^(?!\$\{?HOME\b)(\$\w+|\$\{[^}]*\}|\$\([^)]*\)|`[^`]*`)(?=\/|$)/, '.');

function fileIn(folder: string, word: string | undefined, more: Omit<ScriptRef, 'path'> = {}): ScriptRef[] {
  if (!word || /^[/~]|^[a-z][\w+]*:/i.test(word)) return [];
  const path = withoutRoot(word);
  return [{ path: normalPath(joinPath(path === word ? folder : '.', path)) || '.', ...more }];
}

interface Arguments {
  /** From the first word that is no option. */
  operands: string[];
  options: [name: string, value: string][];
}

function splitOptions(args: string[], takesValue: (option: string) => boolean): Arguments {
  const options: Arguments['options'] = [];
  let index = 0;
  for (let word; (word = args[index]) !== undefined && /^-|^\/c$|^\w+=/i.test(word); index++) {
    const [name = '', attached] = word.split(/=(.*)/s);
    options.push([name, attached ?? (takesValue(name) || isSecretName(name) ? (args[++index] ?? '') : '')]);
  }
  return { operands: args.slice(index), options };
}

const folderAfter = (folder: string, { options }: Arguments) =>
  options.reduce(
    (current, [name, value]) => (FOLDER_OPTIONS.has(name) ? (fileIn(current, value)[0]?.path ?? current) : current),
    folder,
  );

const toolOptions = (args: string[]) =>
  splitOptions(args, (name) => FOLDER_OPTIONS.has(name) || OPTIONS_WITH_A_VALUE.test(name));

function ofShell(args: string[], folder: string, depth: number): ScriptRef[] {
  const { operands, options } = splitOptions(args, (name) => OPTIONS_WITH_A_VALUE.test(name));
  const runsText = options.some(([name]) => /^-[a-z]{0,3}c[a-z]?$|^-command$/i.test(name));
  return runsText ? ofLine(operands[0] ?? '', folder, depth + 1) : fileIn(folder, operands[0]);
}

function ofInterpreter(args: string[], folder: string): ScriptRef[] {
  const takesValue = (name: string) =>
    name === '-m' || INLINE_CODE.test(name) || PRELOAD_OPTIONS.has(name) || OPTIONS_WITH_A_VALUE.test(name);
  const { operands, options } = splitOptions(args[0] === 'run' ? args.slice(1) : args, takesValue);
  const preloaded = options.flatMap(([name, value]) => (PRELOAD_OPTIONS.has(name) ? fileIn(folder, value) : []));
  const module = options.find(([name]) => name === '-m')?.[1].replaceAll('.', '/');
  if (module)
    return ['', 'src/'].flatMap((root) =>
      ['.py', '/__main__.py'].flatMap((end) => fileIn(folder, root + module + end, { guessed: true })),
    );
  if (options.some(([name]) => INLINE_CODE.test(name))) return preloaded;
  const [script] = operands;
  const implied = script && !/.\./.test(baseName(script)) ? ['.js', '/index.js', '/__main__.py'] : [];
  return [
    ...preloaded,
    ...['', ...implied].flatMap((end) => fileIn(folder, script && script + end, { guessed: implied.length > 0 })),
  ];
}

function ofPackageManager(args: string[], folder: string, depth: number): ScriptRef[] {
  const outer = toolOptions(args);
  const verb = outer.operands[0] ?? '';
  const inner = toolOptions(outer.operands.slice(Number(RUN_WORDS.has(verb))));
  const where = [outer, inner, toolOptions(inner.operands.slice(1))].reduce(folderAfter, folder);
  const [name] = inner.operands;
  if (name === undefined) return [];
  const entries = [`pre${name}`, name, `post${name}`].flatMap((entry) => fileIn(where, 'package.json', { entry }));
  return [...entries, ...ofWords(inner.operands, where, depth + 1, true)];
}

/** `isOperand` says that a runner was given these words, so the first may be a file with no `./`. */
function ofWords(words: string[], folder: string, depth: number, isOperand = false): ScriptRef[] {
  enforce('nesting', depth);
  const [first = '', ...args] = words;
  const name = programName(first);
  const isFile = /[/\\]/.test(first) || (isOperand && first.includes('.'));
  const program = isFile ? fileIn(folder, first, { direct: !isOperand, guessed: isOperand }) : [];
  if (SHELLS.has(name)) return [...program, ...ofShell(args, folder, depth)];
  if (PACKAGE_MANAGERS.has(name)) return [...program, ...ofPackageManager(args, folder, depth)];
  if (INTERPRETER.test(name)) return [...program, ...ofInterpreter(args, folder)];
  if (!WRAPPERS.has(name) && !RUNNERS.has(name)) return program;
  const outer = toolOptions(args);
  const skipsWord = name === 'timeout' || (RUNNERS.has(name) && RUN_WORDS.has(outer.operands[0] ?? ''));
  const inner = toolOptions(outer.operands.slice(Number(skipsWord)));
  return [
    ...program,
    ...ofWords(
      inner.operands,
      [outer, inner].reduce(folderAfter, folder),
      depth + 1,
      RUNNERS.has(name) || name === 'cmd',
    ),
  ];
}

function ofLine(line: string, start: string, depth: number): ScriptRef[] {
  const folders = new Set([start]);
  return parseCommandLine(line).commands.flatMap(({ words, redirects, pipedFrom }) => {
    // A `cd` may have ended with its subshell, so every folder seen so far is tried.
    const here = [...folders];
    enforce('nesting', here.length);
    if (words[0] === 'cd' || words[0] === 'pushd') {
      for (const { path } of fileIn(here.at(-1) ?? start, words[1])) folders.add(path);
    }
    const readsCode =
      words.length === 1 && (SHELLS.has(programName(words[0])) || INTERPRETER.test(programName(words[0])));
    const fed = [
      ...redirects.filter(({ operator }) => operator === '<').map(({ target }) => target),
      ...(pipedFrom?.words[0] === 'cat' ? pipedFrom.words.slice(1) : []),
    ];
    return here.flatMap((folder) => [
      ...ofWords(words, folder, depth),
      ...(readsCode ? fed.flatMap((word) => fileIn(folder, word)) : []),
    ]);
  });
}

/** The scripts that a command line, or a program with its arguments, runs. */
export function scriptsRunBy(command: string | string[], folder = '.'): ScriptRef[] {
  const start = fileIn('.', folder)[0]?.path ?? '.';
  const windowsToo = (text: string) => text.replace(/(?<=[\w.])\\(?=[\w.])/g, '/');
  return withinLimits(
    () =>
      typeof command === 'string' ? ofLine(windowsToo(command), start, 0) : ofWords(command.map(windowsToo), start, 0),
    // Too tangled to follow, so any word may be the script.
    () =>
      [command]
        .flat()
        .flatMap((text) => text.split(/[\s"'`;&|()<>]+/).flatMap((word) => fileIn(start, word, { guessed: true }))),
  );
}
