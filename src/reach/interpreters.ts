import type { Call } from '../shell/call.js';
import { valuesOf } from '../shell/options.js';
import { baseProgram, type Syntax } from '../shell/programs.js';
import { isKnown, isWhollyUnknown } from '../shell/unknowns.js';
import { takeFedCode } from './fed-code.js';
import { modulesMeantBy } from './javascript.js';
import { sourceOfBuilt } from './own-folder.js';
import { isGlob, pathsMeantBy } from './places.js';
import { takeBunPreloads } from './runner-settings.js';
import { filesMeantBy, type Place, type Search, type Start } from './search.js';
import { runInline } from './sources.js';
import { filesStartedBy, isComputedName } from './started-files.js';

const VALUED =
  /^([-+][a-z]*o|-[OWXIrm]|-cp|-classpath|-ep|-[Ee]xecution[Pp]olicy|--(env-file|config|tsconfig|project|rcfile|init-file|require|import|loader|experimental-loader|preload|conditions|cwd|watch|ext))$/;
const INLINE = /^(-[a-zA-Z]{0,2}[cep]|-E|--eval|--print|eval)$/;
const PRELOAD = /^(-r|--(require|import|loader|experimental-loader|preload))$/;

/** Starts the script that a word names. False if there is none. */
export function startScript(search: Search, word: string, call: Call, place: Place, start: Start): boolean {
  const found = filesStartedBy(search, word, place);
  for (const file of found) search.take(file, place, { isStarted: !place.script, variables: call.variables, ...start });
  // A bare variable before a command's words is most often a tool such as `$PYTHON`.
  if (isComputedName(word) && (start.syntax ?? word.includes('/'))) search.giveUpOn(call);
  if (!isKnown(word) || word === '{}') takeFedCode(search, call, place, { syntax: start.syntax }, word);
  search.takeWritten(word, place, { start: { variables: call.variables, ...start }, isMissing: found.length === 0 });
  return found.length > 0;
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
  if (baseProgram(words[0]) === 'bun') takeBunPreloads(search, place);
  if (syntax === 'javascript') {
    const preloads = valuesOf(
      [...options, ...variables.texts('NODE_OPTIONS').flatMap((text) => text.split(/\s+/))],
      PRELOAD,
    );
    for (const file of preloads.flatMap((word) => modulesMeantBy(search, word, place)))
      search.take(file, place, { syntax });
    for (const word of preloads) search.takeWritten(word, place, { start: { syntax }, isMissing: false });
  }
  if (syntax === 'python' && options.some((word) => /^-\w*m/.test(word))) return undefined;
  const inline =
    syntax === 'shell' ? undefined : args.findIndex((word, at) => (index < 0 || at <= index) && INLINE.test(word));
  if (inline !== undefined && inline >= 0) {
    const code = args[inline + 1] ?? '';
    runInline(search, syntax, code, call, place);
    if (isWhollyUnknown(code)) takeFedCode(search, call, place, { syntax }, code);
    return undefined;
  }
  if (
    operand === undefined ||
    operand === '/dev/stdin' ||
    options.includes('-') ||
    (syntax === 'shell' && options.includes('-s'))
  ) {
    const start = options.includes('--') ? args.indexOf('--') + 1 : index;
    const given = start < 0 ? undefined : args.slice(start);
    for (const text of call.inputTexts) runInline(search, syntax, text, call, place, given);
    for (const word of call.inputFiles) startScript(search, word, call, place, { syntax });
    takeFedCode(search, call, place, { syntax, ...(given && { args: given }) });
    return undefined;
  }
  const modules =
    syntax === 'javascript'
      ? modulesMeantBy(search, operand, place)
      : syntax === 'python'
        ? filesMeantBy(search, `${operand}/__main__.py`, place)
        : [];
  for (const file of modules) search.take(file, place, { syntax, variables });
  if (startScript(search, operand, call, place, { syntax, args: rest })) return operand;
  if (modules.length > 0) return undefined;
  noteMissing(search, operand, place);
  for (const word of search.options.purpose === 'guard' ? sourceOfBuilt(operand) : [])
    for (const file of modulesMeantBy(search, word, place)) search.take(file, place, { syntax, variables });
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
