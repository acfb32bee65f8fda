import { unique } from '../common/collections.js';
import type { Call } from '../shell/call.js';
import { syntaxOfName, syntaxRunBy } from '../shell/languages.js';
import { valuesOf } from '../shell/options.js';
import {
  baseProgram,
  type CommandLine,
  COPYING_PROGRAMS,
  inlineShellCode,
  programIn,
  programName,
} from '../shell/programs.js';
import { ANY_ARGUMENTS } from '../shell/shell.js';
import {
  BUILT_INS,
  commandInside,
  filesReadBy,
  filesShownByGit,
  loadedByOptions,
  subjectKind,
  type SubjectKind,
} from '../shell/subjects.js';
import { CHECKOUT, isKnown, isWhollyUnknown, UNKNOWN_VALUES, unknownValue, unquoted } from '../shell/unknowns.js';
import { writesOf } from '../shell/writes.js';
import { takeDataHandedTo, takeDataNamedBy, takeSwitch } from './data-files.js';
import { takeFedCode, takeInputOfProgram, takeOutputAsCode } from './fed-code.js';
import { noteMissing, runInterpreter, startScript } from './interpreters.js';
import { runPackageManager, startPackageBin } from './package-scripts.js';
import { pathWordsIn } from './places.js';
import { startEntryPoint } from './python-tasks.js';
import { startModule } from './python.js';
import { takeRunnerSettings, takeVirtualEnvironment } from './runner-settings.js';
import { RUNNERS } from './runners.js';
import { filesMeantBy, isOfJobOrTask, movedTo, type Place, type Search } from './search.js';
import { SCANNER_FILES } from './task-files.js';

const FOLDER_OPTION = /^(--(directory|project|prefix|dir|cwd|chdir|app-dir)|-C)$/;

const PACKAGE_RUNNER = /^(npx|bunx|pnpx|uvx|dlx|exec|x|pipx)$/;

/** Variables by which a program loads code that its command does not name. */
const LOADING_VARIABLES = ['NODE_OPTIONS', 'BASH_ENV', 'ENV', 'PYTHONSTARTUP', 'RUBYOPT', 'PERL5OPT', 'LD_PRELOAD'];

/** Windows looks in the current folder first. */
function nameWindowsProgram(search: Search, name: string, place: Place): void {
  if (!place.script && !isOfJobOrTask(search))
    for (const ending of ['.exe', '.cmd', '.bat']) search.name(`./${name}${ending}`, place);
}

/** A program with no folder in its name may still be the repository's. */
function startByName(search: Search, name: string, call: Call, place: Place): void {
  const folders = call.variables
    .texts('PATH')
    .flatMap((text) => text.split(':'))
    .filter((folder) => folder.replace(UNKNOWN_VALUES, '') !== '');
  for (const folder of folders) {
    if (!folder.startsWith('/') || folder.startsWith(CHECKOUT))
      startScript(search, `${folder}/${name}`, { ...call, feeders: [] }, place, { isExecuted: true });
    else search.takeWritten(`${folder}/${name}`, place, { start: { variables: call.variables }, isMissing: false });
  }
  const isUnderManager = /^(npx|npm|pnpm|yarn|bunx?)$/.test(baseProgram(call.words[0]));
  if (!search.isNew('program', name, place.current, !place.script, isUnderManager)) return;
  nameWindowsProgram(search, name, place);
  search.takeWritten(`bin/${name}`, place, { start: { variables: call.variables }, isMissing: false });
  startEntryPoint(search, name, call, place);
  startPackageBin(search, name, place, isUnderManager);
}

function followSubject(search: Search, kind: SubjectKind, words: string[], call: Call, place: Place): void {
  const [program, args] = [baseProgram(words[0]), words.slice(1)];
  if (search.options.purpose === 'guard' && /^(ls|stat)$/.test(program))
    for (const word of args) takeSwitch(search, word, place);
  if (kind === 'bystander') return takeDataNamedBy(search, call.inputFiles, place, 'opened');
  if (kind === 'project') {
    const loaded = loadedByOptions(args);
    // A tool that is committed takes the place of the one that would be installed.
    for (const word of [
      ...loaded,
      ...loaded.flatMap(pathWordsIn),
      ...args.filter((arg) => arg.includes('node_modules/')),
    ])
      search.name(word, place);
    takeDataNamedBy(search, filesShownByGit(words), place, 'opened');
    const ofScanner = Object.hasOwn(SCANNER_FILES, program) ? SCANNER_FILES[program] : undefined;
    return takeDataNamedBy(search, [...loaded, ...(ofScanner ?? [])], place, ofScanner ? 'rules' : 'named');
  }

  // Single quotes do not keep `cmd` from taking the bars of a pattern as pipes.
  if (program === 'grep')
    for (const name of args.join(' ').match(/(?<=\|)\w+/g) ?? []) nameWindowsProgram(search, name, place);

  const isPrinter = ['cat', 'head', 'tail'].includes(program);
  const lists = isPrinter ? [] : valuesOf(args, /^(-[a-z]*f|--(from-)?file)$/i);
  if (/^(g?awk|sed|jq|yq)$/.test(program))
    for (const word of lists) startScript(search, word, call, place, { syntax: 'other' });
  takeDataNamedBy(search, lists, place, 'rules');
  if (place.printsCode && !call.isConsumed && call.outputFiles.length === 0)
    takeOutputAsCode(search, call, { ...place, printsCode: false });
  // What a guard prints can be its answer, unless it goes elsewhere.
  if (call.isConsumed || !isPrinter || call.outputFiles.length === 0)
    takeDataNamedBy(search, [...filesReadBy(words), ...call.inputFiles], place, 'opened');
}

const onlyLooksUp = ({ words }: Call) => words[0] === 'command' && words[1] === '-v';

/** `xargs` puts what it reads in the place of `{}`, or else after the arguments. */
function runCommandLine(search: Search, line: CommandLine, call: Call, place: Place): void {
  const { code, args, self } = line;
  const fed = call.words.includes('xargs')
    ? unknownValue(call.feeders.map((feeder) => [feeder.words, feeder.inputTexts, search.versionOf(feeder)]))
    : undefined;
  if (search.isNew('inline', call.occasion, JSON.stringify([line, place.current]))) {
    const text = { text: code.replaceAll('{}', fed ?? '{}'), originAt: call.origin };
    search.runShell(text, call.variables, place, fed ? [...args, unquoted(fed)] : args, self ?? fed);
  }
  if (!isKnown(code) || (fed ? /\{\}|\$\{?[\d@*]/ : /\{\}/).test(code))
    takeFedCode(search, call, place, { syntax: 'shell' }, code);
  for (const arg of args) search.name(arg, place);
}

/** Looks at one word as a runner of tasks or of a command line. True if the program has dealt with all the words after it. */
function followProgram(search: Search, words: string[], call: Call, place: Place): boolean {
  const [word = '', ...args] = words;
  const inline = inlineShellCode(words);
  if (inline) {
    runCommandLine(search, inline, call, place);
    return true;
  }
  if (word === call.words[0] && isWhollyUnknown(word) && args[0] === 'run')
    runPackageManager(search, args, call, place);
  // A function's body is followed with its arguments.
  const isOnlyNamed = (call.isFunction && word !== call.words[0]) || onlyLooksUp(call);
  return !isOnlyNamed && RUNNERS.get(baseProgram(word))?.(search, args, call, place) === true;
}

function takeStartUpFile(search: Search, { variables }: Call, place: Place): void {
  for (const word of variables.texts('BASH_ENV')) {
    search.takeWritten(word, place, { start: { syntax: 'shell' }, isMissing: false });
    for (const file of filesMeantBy(search, word, place))
      if (search.isNew('BASH_ENV', file.path)) search.take(file, place, { syntax: 'shell' });
  }
}

function noteWrites(search: Search, call: Call, place: Place): void {
  const writes = writesOf(call);
  if (writes.targets.length + writes.guesses.length > 0) search.noteWriter({ writes, at: () => [call, place] });
}

/** Most calls of a script are such. A command itself may be run by `cmd`, which has other built-ins. */
const isBuiltIn = ({ words: [program = ''], isFunction, assigned }: Call, { script }: Place) =>
  script !== undefined && BUILT_INS.has(program) && !isFunction && assigned.length === 0;

/** Takes in the code behind one call. Only the operands of a program that is known to run none of them are left out. */
export function followCall(search: Search, call: Call, outer: Place): void {
  takeStartUpFile(search, call, outer);
  const { words } = call;
  // The scripts of jobs are most often tests, which write stand-ins for programs.
  if (!isOfJobOrTask(search) || !outer.script) noteWrites(search, call, outer);
  // A script that is gone through again for what it prints has had its calls told.
  const onCall = outer.printsCode ? undefined : search.options.onCall;
  if (isBuiltIn(call, outer)) {
    onCall?.(call, true, search, outer.chain);
    return followSubject(search, 'bystander', words, call, outer);
  }
  const { index, isSure } = programIn(words);
  const program = words[index] ?? '';
  for (const text of [...call.assigned, ...LOADING_VARIABLES.flatMap((name) => call.variables.texts(name))])
    for (const word of pathWordsIn(text)) search.name(word, outer);

  const moved = movedTo(outer, valuesOf(words, FOLDER_OPTION));
  const place = moved === outer ? outer : { ...moved, current: unique([...moved.current, ...outer.current]) };
  const hasFolder = /[/\\]/.test(program) || !isKnown(program);
  const addsArguments = words.slice(0, index).includes('xargs');
  const isOwn =
    hasFolder &&
    startScript(search, program, call, place, {
      isExecuted: index === 0 || words[index - 1] === 'exec',
      args: [...words.slice(index + 1), ...(addsArguments ? ANY_ARGUMENTS : [])],
    });
  // After `npx` and its like, `@scope/name` and `owner/repo` are packages.
  const hasRunner = words[0] !== 'exec' && words.some((word) => PACKAGE_RUNNER.test(programName(word)));
  const isPackage = hasRunner && !program.startsWith('.');
  if (hasRunner && !isPackage && !isOwn) startPackageBin(search, '.', movedTo(place, [program]));
  if (isPackage) takeRunnerSettings(search, words, place);
  if (hasFolder && !isOwn && !isPackage) noteMissing(search, program, place);
  if (!hasFolder && !call.isFunction && program !== '')
    startByName(search, program.replace(/(?<=.)@.*/s, ''), call, place);

  const kind = isSure && !isOwn && !call.isFunction ? subjectKind(words.slice(index)) : undefined;
  const inner = kind && commandInside(words.slice(index));
  onCall?.(call, kind !== undefined, search, outer.chain);
  if (kind) followSubject(search, kind, words.slice(index), call, outer);
  if (inner)
    followCall(
      search,
      { ...call, words: inner.length === 1 ? ['sh', '-c', ...inner] : inner, feeders: [call] },
      { ...outer, depth: outer.depth + 1 },
    );
  if (!kind) {
    takeDataNamedBy(search, call.inputFiles, place, 'opened');
    takeDataHandedTo(search, call, place);
    takeInputOfProgram(search, call, place);
  }
  // A hook or a job may go on to run a copy. The commands of a script that a task installs are not the task's.
  if (search.options.purpose === 'task' && COPYING_PROGRAMS.has(program) && !call.isFunction) return;

  const isPythonTool = words
    .slice(0, index + 1)
    .some((word) => /^(uvx?|poetry|pipx|pipenv|pixi|pdm|hatch|rye|poe|task)$/.test(baseProgram(word)));
  if (isPythonTool && words.includes('run')) takeVirtualEnvironment(search, place);
  /** The script of a shell, which has been gone through with all of its arguments. */
  let script: string | undefined;
  for (const [at, word] of words.entries()) {
    const previous = words[at - 1] ?? '';
    if (/^-[a-zA-Z]*m$|^--module$/.test(previous) && (!kind || at === index + 2))
      startModule(search, word, call.variables, place);
    if (kind && at >= index) continue;
    // As in `coverage run -m pytest tests/`.
    if (previous === '-m' && subjectKind([word]) === 'project')
      return followSubject(search, 'project', words.slice(at), call, outer);
    if (isPythonTool && at > index) startEntryPoint(search, word, call, place);
    // An application, as `uvicorn` and the like name it.
    if (/^[\w.]+:\w+$/.test(word)) startModule(search, word.replace(/:.*/, ''), call.variables, place);
    const isFolder = FOLDER_OPTION.test(previous) || FOLDER_OPTION.test(word.replace(/=.*/s, ''));
    if ((at !== index || !isSure || (at > 0 && word.includes(' '))) && !isFolder && word !== script)
      nameArgument(search, word, call, place);
    if (at === index && !hasFolder) search.name(word, place);
    // The program's own options move it, so it starts from where the call does.
    const from = RUNNERS.has(baseProgram(word)) ? movedTo(outer, valuesOf(words.slice(0, at), FOLDER_OPTION)) : place;
    const isDone = followProgram(search, words.slice(at), call, from);
    if (isDone && !isOwn) break;
    const syntax = isDone || onlyLooksUp(call) ? undefined : syntaxRunBy(word);
    const started = syntax && runInterpreter(search, syntax, words.slice(at), call, from);
    if (syntax === 'shell' && at === index && isSure && !addsArguments) script = started;
  }
}

const RUNS_TEXT = /^(trap|concurrently|parallel|watch|ssh|flock|entr|nodemon|script|tmux|screen|nix-shell)$/;
/** Such a text is a command, whatever program is given it. */
const STARTS_SCRIPT = /^(((ba|z)?sh|python3?|node|tsx) +(-\S+ +)*\S+\.\w+|\.\/\S+)( |$)/;

/** Inside a script, a word with spaces is a message and a folder is a subject. In the command itself, either may be code. */
function nameArgument(search: Search, word: string, call: Call, place: Place): void {
  // In quotes, a lone star means "any" to a program, and names no file.
  if (word === '*' && /["']\*["']/.test(call.text)) return;
  const hasSpaces = /\s/.test(word);
  const runsText =
    !place.script || (hasSpaces && (RUNS_TEXT.test(baseProgram(call.words[0])) || STARTS_SCRIPT.test(word)));
  if (hasSpaces && runsText && !call.isFunction && !call.words.some(syntaxRunBy) && /^[\w./"$]/.test(word))
    search.runShell({ text: word, originAt: call.origin }, call.variables, { ...place, isGuessed: true });
  for (const part of unique([word, ...(hasSpaces && !runsText ? [] : pathWordsIn(word))])) {
    // A function's arguments are followed into its body.
    if (!call.isFunction || syntaxOfName(part) === 'shell')
      search.name(part, place, !place.script && part.includes('/'));
    takeDataNamedBy(search, [part], place, call.isFunction ? 'named' : 'given');
  }
}
