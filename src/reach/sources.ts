// What a program in a language other than the shell's loads, starts and opens.
import { unique } from '../common/collections.js';
import { folderOf, isInside, joinPath, pathFrom } from '../common/paths.js';
import type { Call } from '../shell/call.js';
import { isCompiled, isDataName, isProse, syntaxOfName } from '../shell/languages.js';
import type { Syntax } from '../shell/programs.js';
import { Variables } from '../shell/variables.js';
import { SourceFile } from '../syntax/source-file.js';
import { takeDataFile } from './data-files.js';
import { isExecutable, type Reached, syntaxOfFile } from './files.js';
import { takeFilesOfGuard } from './guard-programs.js';
import { takeJavaScriptImports } from './javascript.js';
import { filesMentioned, type Mention, mentionsIn, wordsOfFiles } from './mentions.js';
import { isHelperOf, isInOwnFolder, isTest, isTooling } from './own-folder.js';
import { isGlob, pathsMeantBy } from './places.js';
import { isManifest } from './prefilter/tasks.js';
import { type Program, programOf } from './program.js';
import { startModule, takePythonImports } from './python.js';
import { OTHER_IMPORT } from './scan.js';
import { inScript, isOfJobOrTask, type Place, type Search, type Start } from './search.js';
import { quotedIn, type Usage } from './statements.js';

/** How a program takes in a code file that it names, if it does at all. */
function startOf(search: Search, named: Reached, usage: Usage, program: Program, place: Place): Start | undefined {
  if (usage === 'opened' || usage === 'passive') return undefined;
  if (syntaxOfFile(search.files, named) === 'shell' || isExecutable(named)) return { isSpawned: true };
  if (usage === 'imported') return { isImport: true };
  if (usage === 'subject') return undefined;
  // Source code runs only if an interpreter is given it.
  if (usage === 'started' || (program.startsInterpreters() && !isCompiled(named.path))) return { isSpawned: true };
  return isInOwnFolder(place.owner ?? '', named.path) ? { isImport: true } : undefined;
}

/** A file that is no code by its name may still hold some, or a command. */
function takeIfRun(search: Search, { flows }: Program, [word, named]: Mention, place: Place): void {
  if (place.isApplication || place.isInTool || isOfJobOrTask(search)) return;
  if (!isProse(named.path) && !isManifest(named.path) && flows.runsContentOf(word))
    search.pieces.addFile(named, 'data', place);
}

/** A listed folder is most often the program's work, unless it lies among tooling. */
function takeBuiltNames(search: Search, program: Program, place: Place): void {
  const { files } = search;
  const script = place.script?.path ?? '';
  const listed = isTooling(script) ? program.listedFolders() : [];
  for (const { word, pattern } of [...program.builtNames().filter(({ pattern }) => !isDataName(pattern)), ...listed]) {
    search.spend(program.stepsInAFlow);
    const found = pathsMeantBy(pattern, place).flatMap((path) => {
      if (isGlob(path)) return files.matching(path);
      return isHelperOf(script, `${path}/`) && !isInside(path, script) && files.isFolder(path)
        ? files.matching(`${path}/*`)
        : [];
    });
    const mayRun = (file: Reached) => {
      const syntax = syntaxOfFile(files, file);
      return syntax === 'shell' || isExecutable(file) || (syntax !== undefined && program.flows.interprets(word));
    };
    if (found.length > 0 && program.flows.starts(word))
      for (const file of found.filter(mayRun)) search.take(file, place, { isSpawned: true });
  }
}

function takeMentioned(search: Search, program: Program, file: Reached | undefined, place: Place): void {
  search.spend(wordsOfFiles(search.files)(program).length);
  // A module may hand a name to the one that imports it.
  const mayStart = place.owner !== file?.path || !program.startsNothing();
  for (const [word, named] of mentionsIn(search, program, file, place)) {
    const isCode = named.target.kind === 'unseen' || syntaxOfFile(search.files, named) !== undefined;
    if (!isCode) takeIfRun(search, program, [word, named], place);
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

/** The packages of its own module that a Go program imports. */
function takeGoImports(search: Search, code: string, file: Reached, place: Place): void {
  const { files } = search;
  const [manifest] = files.around('go.mod')(folderOf(file.path));
  const module = manifest && /^module\s+(\S+)/m.exec(files.source(manifest)?.text ?? '')?.[1];
  if (!manifest || module === undefined) return;
  const packages = unique(quotedIn(code)).filter((name) => isInside(module, name) && !isGlob(name));
  for (const name of packages)
    for (const found of files.matching(joinPath(folderOf(manifest.path), pathFrom(module, name), '*.go')))
      if (!isTest(found.path)) search.take(found, place, { isImport: true });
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
  if (outer.isFar) return search.options.onFarImport?.();
  const isInlineInJob = isOfJobOrTask(search) && !file && !search.options.followsApplication;

  // What inline code imports is all the code that it has.
  const start: Start = { isImport: file !== undefined };
  const place = file ? inScript(outer, file) : outer;
  const folders = file ? unique([folderOf(file.path), folderOf(file.target.path)]) : place.current;
  if (syntax === 'javascript') takeJavaScriptImports(search, imports, folders, file, place, start);
  if (isInlineInJob) return;
  if (syntax === 'python') takePythonImports(search, program, folders, place, start, variables);
  if (file?.path.endsWith('.go') && search.options.purpose === 'guard') takeGoImports(search, code, file, place);
  if (file && syntaxOfName(file.path) === 'other') takeOtherImports(search, code, file, place);
  takeMentioned(search, program, file, place);
  const besideIt = { ...place, current: unique([...folders, ...place.current]) };
  if (search.options.purpose === 'guard') takeFilesOfGuard(search, program, besideIt);
  if (place.isApplication) return;
  takeBuiltNames(search, program, besideIt);
  for (const module of program.startedModules()) startModule(search, module, variables, place);
  if (!isOfJobOrTask(search)) runTasks(search, program, source, place);
}

/** Follows code that a command holds itself. */
export function runInline(
  search: Search,
  syntax: Syntax,
  text: string,
  call: Call,
  place: Place,
  args?: string[],
): void {
  if (syntax === 'shell') return search.runShell({ text, originAt: call.origin }, call.variables, place, args);
  followSource(search, new SourceFile(call.origin().position.path, text), syntax, undefined, place, call.variables);
}
