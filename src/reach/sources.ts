// What a program in a language other than the shell's loads, starts and opens.
import { cached, groupBy, lazy, memoize, memoizeWeakly, unique } from '../common/collections.js';
import { baseName, folderOf, isInside } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import type { Call } from '../shell/call.js';
import { isProse, syntaxOfName } from '../shell/languages.js';
import type { Syntax } from '../shell/programs.js';
import { Variables } from '../shell/variables.js';
import { SourceFile } from '../syntax/source-file.js';
import { builtNamesIn, listedFoldersIn } from './built-names.js';
import { takeDataFile, takeRuleFolders } from './data-files.js';
import { type CodeFiles, isExecutable, type Reached, syntaxOfFile } from './files.js';
import { Flows } from './flows.js';
import { takeJavaScriptImports } from './javascript.js';
import { isHelperOf, isInOwnFolder, isTooling } from './own-folder.js';
import { isGlob, LONGEST_PATH, pathsMeantBy } from './places.js';
import { startedModulesIn, taskCommandsIn } from './prefilter/in-programs.js';
import { isManifest } from './prefilter/tasks.js';
import { startModule, takePythonImports } from './python.js';
import { scanJavaScript } from './scan-javascript.js';
import { scanPython } from './scan-python.js';
import { OTHER_IMPORT, type Scan, scanOther } from './scan.js';
import { filesMeantBy, inScript, isOfJobOrTask, type Place, type Search, type Start } from './search.js';
import {
  bareNamesOpenedIn,
  listedIn,
  quotedIn,
  startsInterpreters,
  startsNothing,
  type Usage,
  usageOf,
} from './statements.js';

const SCANNERS: Record<Syntax, (text: string) => Scan> = {
  javascript: scanJavaScript,
  python: scanPython,
  shell: scanOther,
  other: scanOther,
};

/** A word with an ending or a folder that closes a literal text, or a word of one. */
const PATH_WORD = /(?<![\w.\\/-])[\w.\\/-]*[./\\][\w-]+(?=["'`\s;&|)]|$)/g;

/** The last two parts of a path that is put together, as in `join(root, "tools", "a.ts")` or `root / "tools" / "a.py"`. */
const JOINED_PATH = /["'/]([\w.-]+)\/?["']\s*[,/+]\s*(?=["']\/?([\w-][\w.-]*)["'])/g;

const programOf = perStoreAndKey((store, syntax: Syntax) =>
  memoize((text: string) => {
    store.codeSteps.add(text.length / 20);
    const { code, imports } = SCANNERS[syntax](text);
    const imported = new Set(imports);
    const isParsed = syntax === 'javascript' || syntax === 'python';
    return {
      code,
      imports: unique(imports.filter(({ length }) => length <= LONGEST_PATH)),
      words: unique([...(code.match(PATH_WORD) ?? []), ...bareNamesOpenedIn(code)]).filter(
        (word) => !imported.has(word) && word.length <= LONGEST_PATH,
      ),
      joinedPaths: lazy(() =>
        groupBy(
          [...code.matchAll(JOINED_PATH)].map(([, ...names]) => `/${names.join('/')}`),
          baseName,
        ),
      ),
      texts: lazy(() => (isParsed ? quotedIn(code) : code.split('\n'))),
      // Of another language nothing is known, so it may start all that it names.
      usageOf: memoize((word: string): Usage => (isParsed ? usageOf(code, word) : 'started')),
      flows: new Flows(code),
      builtNames: lazy(() => builtNamesIn(code)),
      listedFolders: lazy(() => listedFoldersIn(code)),
      startedModules: lazy(() => startedModulesIn(code)),
      listed: lazy(() => listedIn(code)),
      taskCommands: lazy(() => taskCommandsIn(code)),
      startsNothing: lazy(() => syntax === 'javascript' && startsNothing(code)),
      startsInterpreters: lazy(() => startsInterpreters(code)),
    };
  }),
);

type Program = ReturnType<ReturnType<typeof programOf>>;

const wordsOfFiles = memoizeWeakly((files: CodeFiles) =>
  memoizeWeakly(({ words }: Program) => words.filter((word) => files.hasName(baseName(word.replaceAll('\\', '/'))))),
);

/** The files that a word of a literal text may mean. A bare name may lie anywhere below the script's folder. */
function filesMentioned(search: Search, word: string, file: Reached | undefined, place: Place): Reached[] {
  const folder = folderOf(file?.path ?? '');
  const current = unique([...(file ? [folder] : []), ...place.current]);
  // What stands before a leading slash is most often a variable.
  const near = [word, `.${word}`]
    .slice(0, /^[/\\]/.test(word) ? 2 : 1)
    .flatMap((path) => filesMeantBy(search, path, { ...place, current }));
  const isBare = folder !== '' && !word.includes('/') && !place.isApplication;
  return isBare ? unique([...near, ...search.files.namedBelow(folder, word)]) : near;
}

const topFolderOf = (path = '') => path.split('/', 1)[0];

/** The files of one name whose folder a program spells just before that name. Of several copies, it means its own. */
function filesJoined({ files }: Search, word: string, program: Program, file: Reached | undefined): Reached[] {
  const name = baseName(word);
  const ends = program.joinedPaths().get(name);
  const found = ends ? files.named(name).filter(({ path }) => ends.some((end) => `/${path}`.endsWith(end))) : [];
  const own = found.filter(({ path }) => topFolderOf(path) === topFolderOf(file?.path));
  return own.length > 0 ? own : found;
}

type Mention = [word: string, named: Reached];

const knownMentions = memoizeWeakly<CodeFiles, (program: Program) => Map<string, Mention[]>>(() =>
  memoizeWeakly(() => new Map<string, Mention[]>()),
);

/** Kept, since many hooks start the same program with other arguments. */
function mentionsIn(search: Search, program: Program, file: Reached | undefined, place: Place): Mention[] {
  const key = JSON.stringify([file?.path, place.current, place.likely, place.isApplication]);
  return cached(knownMentions(search.files)(program), key, () =>
    wordsOfFiles(search.files)(program).flatMap((word) => {
      const joined = place.isApplication ? [] : filesJoined(search, word, program, file);
      const found = unique([...filesMentioned(search, word, file, place), ...joined]);
      return found.filter(({ path }) => path !== file?.path).map((named): Mention => [word, named]);
    }),
  );
}

/** How a program takes in a code file that it names, if it does at all. */
function startOf(search: Search, named: Reached, usage: Usage, program: Program, place: Place): Start | undefined {
  if (usage === 'opened' || usage === 'passive') return undefined;
  if (syntaxOfFile(search.files, named) === 'shell' || isExecutable(named)) return { isSpawned: true };
  if (usage === 'subject') return undefined;
  // Source code runs only if an interpreter is given it.
  if (usage === 'started' || program.startsInterpreters()) return { isSpawned: true };
  return isInOwnFolder(place.owner ?? '', named.path) ? { isImport: true } : undefined;
}

/** A file that is no code may still hold a command, or turn a guard off by being there. */
function takeSteeringFile(search: Search, flows: Flows, [word, named]: Mention, place: Place): void {
  if (place.isApplication || place.isInTool || isOfJobOrTask(search)) return;
  if (search.options.purpose === 'guard' && flows.tests(word)) search.pieces.addSwitch(named.path, place);
  if (!isProse(named.path) && !isManifest(named.path) && flows.runsContentOf(word))
    search.pieces.addFile(named, 'data', place);
}

/** A listed folder is most often the program's work, unless it lies among tooling. */
function takeBuiltNames(search: Search, program: Program, place: Place): void {
  const { files } = search;
  const script = place.script?.path ?? '';
  const listed = isTooling(script) ? program.listedFolders() : [];
  for (const { word, pattern } of [...program.builtNames(), ...listed]) {
    const found = pathsMeantBy(pattern, place).flatMap((path) => {
      if (isGlob(path)) return files.matching(path);
      return isHelperOf(script, `${path}/`) && !isInside(path, script) && files.isFolder(path)
        ? files.matching(`${path}/*`)
        : [];
    });
    if (found.length > 0 && program.flows.starts(word))
      for (const file of found) if (syntaxOfFile(files, file)) search.take(file, place, { isSpawned: true });
  }
}

function takeMentioned(search: Search, program: Program, file: Reached | undefined, place: Place): void {
  search.spend(wordsOfFiles(search.files)(program).length);
  // A module may hand a name to the one that imports it.
  const mayStart = place.owner !== file?.path || !program.startsNothing();
  for (const [word, named] of mentionsIn(search, program, file, place)) {
    const isCode = named.target.kind === 'unseen' || syntaxOfFile(search.files, named) !== undefined;
    if (!isCode) takeSteeringFile(search, program.flows, [word, named], place);
    if (!isCode && search.options.purpose !== 'guard') continue;
    const usage = program.usageOf(word);
    const start = isCode && mayStart ? startOf(search, named, usage, program, place) : undefined;
    if (start) search.take(named, place, start);
    else if (isCode ? usage === 'opened' : program.flows.opens(word)) takeDataFile(search, named, place, 'opened');
    else if (usage !== 'passive') takeDataFile(search, named, place, 'named');
  }
}

function takeOtherImports(search: Search, code: string, file: Reached, place: Place): void {
  const ending = /\.\w+$/.exec(file.path)?.[0] ?? '';
  for (const [, name = ''] of code.matchAll(OTHER_IMPORT)) {
    const spellings = [ending, '.pm'].map((end) => name.replaceAll('::', '/') + end);
    for (const module of spellings.flatMap((word) => filesMentioned(search, word, file, place)))
      search.take(module, place, { isImport: true });
  }
}

function runTasks(search: Search, program: Program, source: SourceFile, place: Place): void {
  const [variables, originAt] = [Variables.in(place.current[0] ?? ''), () => source.origin(0, 0)];
  for (const text of program.taskCommands())
    search.runShell({ text, originAt }, variables, { ...place, isGuessed: true });
}

/** `file` is undefined for code that a command holds itself. */
export function followSource(
  search: Search,
  source: SourceFile,
  syntax: Syntax,
  file: Reached | undefined,
  outer: Place,
  variables?: Variables,
): void {
  const program = programOf(search.files.store, syntax)(source.text);
  const { code, imports, texts } = program;
  if (!outer.isApplication) search.spend(imports.length * 5);
  search.options.onSource?.(source, texts, outer.chain);
  const isInlineInJob = isOfJobOrTask(search) && !file && !search.options.followsApplication;

  // What inline code imports is all the code that it has.
  const start: Start = { isImport: file !== undefined };
  const place = file ? inScript(outer, file) : outer;
  const folders = file ? unique([folderOf(file.path), folderOf(file.target.path)]) : place.current;
  if (syntax === 'javascript') takeJavaScriptImports(search, imports, folders, file, place, start);
  if (isInlineInJob) return;
  if (syntax === 'python') takePythonImports(search, { imports, texts }, folders, place, start, variables);
  if (file && syntaxOfName(file.path) === 'other') takeOtherImports(search, code, file, place);
  takeMentioned(search, program, file, place);
  const besideIt = { ...place, current: unique([...folders, ...place.current]) };
  if (search.options.purpose === 'guard') takeRuleFolders(search, program.listed(), besideIt);
  if (place.isApplication) return;
  takeBuiltNames(search, program, besideIt);
  for (const module of program.startedModules()) startModule(search, module, variables, place);
  if (!isOfJobOrTask(search)) runTasks(search, program, source, place);
}

/** Follows code that a command holds itself. */
export function runInline(search: Search, syntax: Syntax, text: string, call: Call, place: Place): void {
  if (syntax === 'shell') return search.runShell({ text, originAt: call.origin }, call.variables, place);
  followSource(search, new SourceFile(call.origin().position.path, text), syntax, undefined, place, call.variables);
}
