import { baseName, folderOf, joinPath } from '../common/paths.js';
import type { Call } from '../shell/call.js';
import { valuesOf } from '../shell/options.js';
import { baseProgram, type Syntax } from '../shell/programs.js';
import { filesReadBy, filesShownByGit, subjectKind } from '../shell/subjects.js';
import { isKnown, startsUnknown, UNKNOWN_VALUES } from '../shell/unknowns.js';
import { SourceFile } from '../syntax/source-file.js';
import { type Reached, syntaxOfFile } from './files.js';
import { modulesMeantBy } from './javascript.js';
import { isGlob, pathsMeantBy } from './places.js';
import { filesMeantBy, type Place, type Search, type Start } from './search.js';
import { followSource } from './sources.js';

const VALUED =
  /^([-+][a-z]*o|-[OWXIrm]|-cp|-classpath|-ep|-[Ee]xecution[Pp]olicy|--(env-file|config|tsconfig|project|rcfile|init-file|require|import|loader|experimental-loader|preload|conditions|cwd|watch|ext))$/;
const INLINE = /^(-[a-zA-Z]{0,2}[cep]|-E|--eval|--print|eval)$/;
const PRELOAD = /^(-r|--(require|import|loader|experimental-loader|preload))$/;

/** Takes in the code that other commands hand to an interpreter, as in `cat a.sh | sh`, or find for it. */
export function takeFedCode(search: Search, { feeders }: Call, place: Place, syntax: Syntax | undefined): void {
  for (const feeder of feeders) {
    const { words } = feeder;
    const isReader = words.length === 0 || subjectKind(words) === 'reader';
    if (isReader && syntax) for (const text of feeder.inputTexts) runInline(search, syntax, text, feeder, place);
    for (const word of filesShownByGit(words))
      for (const file of filesMeantBy(search, word, place)) search.take(file, place, { syntax });
    const onlyPrints = ['echo', 'printf'].includes(baseProgram(words[0]));
    if (!isReader && !onlyPrints && !['ls', 'find', 'fd'].includes(baseProgram(words[0]))) continue;
    for (const word of [...(isReader ? filesReadBy(words) : words.slice(1)), ...feeder.inputFiles]) {
      if (isReader) for (const file of filesMeantBy(search, word, place)) search.take(file, place, { syntax });
      // To print a folder's name lists none of its files.
      search.name(word, place, !onlyPrints || isGlob(word));
    }
  }
}

/** Whether a word's last name is built at run time, with no literal folder before it. */
export const isComputedName = (word: string): boolean =>
  startsUnknown(word) && !isKnown(baseName(word)) && word.split('/').every((name) => !isKnown(name));

/** The files that a word may start. An unknown part stands for what its literal folder and ending allow. */
export function filesStartedBy(search: Search, word: string, place: Place): Reached[] {
  if (isComputedName(word)) return [];
  const { files } = search;
  const find = (path: string) => {
    const glob = path.replace(UNKNOWN_VALUES, '*');
    const matches = isGlob(glob)
      ? files.matching(glob).filter((file) => isKnown(path) || syntaxOfFile(files, file))
      : [];
    return [...files.at(glob), ...matches];
  };
  const paths = pathsMeantBy(word, place);
  const found = paths.flatMap(find);
  // An unknown folder is most often the script's own.
  const mayBeBeside = found.length === 0 && paths.length > 0 && !isKnown(word) && isKnown(baseName(word));
  return mayBeBeside && place.script ? find(joinPath(folderOf(place.script.path), baseName(word))) : found;
}

/** Starts the script that a word names. False if there is none. */
export function startScript(search: Search, word: string, call: Call, place: Place, start: Start): boolean {
  const found = filesStartedBy(search, word, place);
  for (const file of found) search.take(file, place, { isStarted: !place.script, variables: call.variables, ...start });
  // A bare variable before a command's words is most often a tool such as `$PYTHON`.
  if (isComputedName(word) && (start.syntax ?? word.includes('/'))) search.giveUpOn(call);
  if (!isKnown(word) || word === '{}') takeFedCode(search, call, place, start.syntax);
  return found.length > 0;
}

function runInline(search: Search, syntax: Syntax, text: string, call: Call, place: Place): void {
  if (syntax === 'shell') return search.runShell({ text, originAt: call.origin }, call.variables, place);
  followSource(search, new SourceFile(call.origin().position.path, text), syntax, undefined, place, call.variables);
}

/** The first operand is the script, whatever its name. Gives that word, if it names a file. */
export function runInterpreter(
  search: Search,
  syntax: Syntax,
  words: string[],
  call: Call,
  place: Place,
): string | undefined {
  const args = words.slice(syntax !== 'shell' && (words[1] === 'run' || words[1] === 'watch') ? 2 : 1);
  const isValue = (index: number) =>
    VALUED.test(args[index - 1] ?? '') && !(syntax === 'python' && /^-[IO]$/.test(args[index - 1] ?? ''));
  const index = args.findIndex((word, at) => !/^[-+]/.test(word) && !isValue(at));
  const options = index < 0 ? args : args.slice(0, index);
  const [operand, ...rest] = index < 0 ? [] : args.slice(index);
  const { variables } = call;
  if (syntax === 'javascript') {
    const preloads = valuesOf(
      [...options, ...variables.texts('NODE_OPTIONS').flatMap((text) => text.split(/\s+/))],
      PRELOAD,
    );
    for (const file of preloads.flatMap((word) => modulesMeantBy(search, word, place)))
      search.take(file, place, { syntax });
  }
  if (syntax === 'python' && options.some((word) => /^-\w*m/.test(word))) return undefined;
  const inline =
    syntax === 'shell' ? undefined : args.findIndex((word, at) => (index < 0 || at <= index) && INLINE.test(word));
  if (inline !== undefined && inline >= 0) {
    runInline(search, syntax, args[inline + 1] ?? '', call, place);
    return undefined;
  }
  if (operand === undefined || options.includes('-') || options.includes('-s')) {
    for (const text of call.inputTexts) runInline(search, syntax, text, call, place);
    for (const word of call.inputFiles) startScript(search, word, call, place, { syntax });
    takeFedCode(search, call, place, syntax);
    if (operand === undefined) return undefined;
  }
  const modules =
    syntax === 'javascript'
      ? modulesMeantBy(search, operand, place)
      : syntax === 'python'
        ? filesMeantBy(search, `${operand}/__main__.py`, place)
        : [];
  for (const file of modules) search.take(file, place, { syntax, variables });
  if (startScript(search, operand, call, place, { syntax, args: rest })) return operand;
  if (modules.length === 0) noteMissing(search, operand, place);
  return undefined;
}

export function noteMissing({ pieces }: Search, word: string, place: Place): void {
  const [path] = pathsMeantBy(word, place);
  if (
    !place.script &&
    !place.isGuessed &&
    path !== undefined &&
    isKnown(word) &&
    !/^(\/(?!\uFDE3)|\w:)/.test(word) &&
    !isGlob(word) &&
    /\.\w+$|\//.test(word)
  )
    pieces.addMissing(path);
}
