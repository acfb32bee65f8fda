// Code that reaches an interpreter as text, or in a file that the script has made, and so by no name of its own.
import type { Call } from '../shell/call.js';
import { syntaxOfName } from '../shell/languages.js';
import { inSingleQuotes, valuesOf } from '../shell/options.js';
import { baseProgram } from '../shell/programs.js';
import { filesReadBy, filesShownByGit, listsFiles, subjectKind } from '../shell/subjects.js';
import { isOutput } from '../shell/unknowns.js';
import { syntaxOfFile } from './files.js';
import { isGlob, pathWordsIn } from './places.js';
import { filesMeantBy, isOfJobOrTask, type Place, type Search, type Start } from './search.js';
import { runInline } from './sources.js';

export const STEPS_IN_A_SOURCE = 20;

const isReader = ({ words }: Call) => words.length === 0 || subjectKind(words) === 'reader';

/** The files that a call prints, whole or in part. */
const filesPrintedBy = (call: Call) => [
  ...(isReader(call) ? filesReadBy(call.words) : filesShownByGit(call.words)),
  ...call.inputFiles,
];

/** Files that count whole, since what becomes of their text is not followed. */
function takeUnread(search: Search, words: readonly string[], place: Place): void {
  for (const word of words) {
    const found = filesMeantBy(search, word, place);
    for (const file of found) if (!syntaxOfFile(search.files, file)) search.pieces.addFile(file, 'data', place);
    if (found.length === 0) search.takeWritten(word, place, { start: undefined, isMissing: false });
  }
}

/** Files of variables, such as `.env`. A variable can make a program load code. */
export function takeVariablesIn(search: Search, words: readonly string[], place: Place): void {
  if (!isOfJobOrTask(search)) takeUnread(search, words, place);
}

/** A script is gone through again for the files that it prints. Any program may make code of those that it is given. */
export function takeMadeCode(search: Search, maker: Call, place: Place): void {
  const text = maker.words.map(inSingleQuotes).join(' ');
  if (isOfJobOrTask(search) || maker.isFunction || !search.isNew('maker', text, ...place.current)) return;
  search.spend(STEPS_IN_A_SOURCE);
  search.runShell({ text, originAt: maker.origin }, maker.variables, { ...place, printsCode: true });
  const values = maker.words.flatMap((word) => /^[\w-]+=(.+)/s.exec(word)?.[1] ?? []);
  takeUnread(search, [...maker.words.slice(1), ...values, ...maker.inputFiles], place);
}

/** How fed text is run. With no syntax, it is a command or names one. */
export type Reading = Pick<Start, 'syntax' | 'args'>;

function takePrintedCode(search: Search, printer: Call, place: Place, { syntax, args }: Reading): void {
  if (isReader(printer) && syntax)
    for (const text of printer.inputTexts) runInline(search, syntax, text, printer, place, args);
  for (const word of filesPrintedBy(printer)) {
    for (const file of filesMeantBy(search, word, place)) search.take(file, place, { syntax });
    search.name(word, place, true);
  }
}

const onlyPrints = ({ words }: Call) => ['echo', 'printf'].includes(baseProgram(words[0]));

/** What a call hands on from its own words or from a here-document. A format is left out, unless it is all there is. */
function textsSpelledBy(call: Call): string[] {
  const [program, ...args] = call.words;
  if (!onlyPrints(call)) return isReader(call) ? [] : call.inputTexts;
  const words = args.slice(args[0] === '-v' ? 2 : Number(/^-[neE]+$/.test(args[0] ?? '')));
  const isBareFormat = program === 'printf' && /^(%[sqb]|\\n|\s)+$/.test(words[0] ?? '');
  return [words.slice(Number(isBareFormat)).join(' ').replaceAll('\\n', '\n')];
}

function runSpelledText(search: Search, feeder: Call, place: Place, { syntax = 'shell', args }: Reading): void {
  for (const text of textsSpelledBy(feeder))
    if (/\s/.test(text) && search.isNew('spelled', syntax, text, args, ...place.current))
      runInline(search, syntax, text, feeder, { ...place, isGuessed: true }, args);
}

/** A script's name may be cut out of a text, read from a here-document, or looked for in every folder. */
function takeNamesIn(search: Search, feeder: Call, place: Place): void {
  const texts = [...feeder.inputTexts, ...(onlyPrints(feeder) ? feeder.words.slice(1) : [])];
  for (const name of pathWordsIn(texts.join(' '))) search.name(name, place);
  const sought = baseProgram(feeder.words[0]) === 'find' ? valuesOf(feeder.words, /^-i?name$/) : [];
  for (const file of sought.flatMap(search.files.named)) if (syntaxOfFile(search.files, file)) search.take(file, place);
}

/**
 * Takes in the code that other commands hand to an interpreter, as in `cat a.sh | sh`, or find for it. `word` is the one
 * that is run, unless the code comes as input.
 */
export function takeFedCode(search: Search, call: Call, place: Place, reading: Reading, word?: string): void {
  const { syntax } = reading;
  for (const feeder of call.feeders) {
    const isRun = word === undefined ? call.inputTexts.length === 0 : isOutput(word, feeder.outputs);
    if (isRun) runSpelledText(search, feeder, place, reading);
    if (isRun && word !== undefined) takeNamesIn(search, feeder, place);
    // To print a folder's name lists none of its files.
    if (onlyPrints(feeder) || listsFiles(feeder.words))
      for (const arg of [...feeder.words.slice(1), ...feeder.inputFiles])
        search.name(arg, place, !onlyPrints(feeder) || isGlob(arg));
    else if (subjectKind(feeder.words) || feeder.words.length === 0) {
      takePrintedCode(search, feeder, place, reading);
      for (const file of isRun ? filesPrintedBy(feeder) : [])
        search.takeWritten(file, place, { start: { syntax }, isMissing: false });
    } else if (isRun) takeMadeCode(search, feeder, place);
  }
  if (word?.includes('{}')) takeUnread(search, call.inputFiles, place);
}

/** Takes in what a call prints, with all that it is fed. */
export function takeOutputAsCode(search: Search, call: Call, place: Place, reading: Reading = {}): void {
  takeFedCode(search, { ...call, inputTexts: [], feeders: [...call.feeders, call] }, place, reading);
}

/** A program that is not known may run a shell script that it reads, as `ssh` does, and variables can load code. */
export function takeInputOfProgram(search: Search, call: Call, place: Place): void {
  if (isOfJobOrTask(search)) return;
  const { words, inputFiles, feeders } = call;
  const piped = feeders.filter(({ outputs }) => outputs.size === 0).flatMap(filesPrintedBy);
  for (const word of [...inputFiles, ...piped]) if (syntaxOfName(word) === 'shell') search.name(word, place);
  const ofVariables =
    words[0] === 'export' ? feeders.flatMap(filesPrintedBy) : valuesOf(words, /^--env-file(-if-exists)?$/);
  takeVariablesIn(search, ofVariables, place);
}
