// How the earlier calls of a job or a command hand something to a start: by a value, a variable or a file.
import { readable, UNNAMED } from '../ci/labels.js';
import { cached, memoize, memoizeWeakly, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { baseName } from '../common/paths.js';
import type { Call } from '../shell/call.js';
import { valuesOf } from '../shell/options.js';
import { BUILT_INS } from '../shell/subjects.js';
import { idsIn, UNKNOWN_VALUES, unquoted } from '../shell/unknowns.js';
import { writesOf } from '../shell/writes.js';
import type { SourceFile } from '../syntax/source-file.js';
import { ENVIRONMENT_FILE, OUTPUT_FILE } from './ci/environment.js';
import type { CodeFiles } from './files.js';
import { type Input, inputsOfCall } from './run-inputs.js';

/** Whether a call may set variables whose names it does not spell out. */
function setsAnyVariable({ words: [program = ''], outputFiles, inputTexts, feeders }: Call): boolean {
  if (program === 'source' || program === '.') return true;
  if (program === 'export' || program === 'eval') return feeders.length > 0;
  const setsValues = outputFiles.some((path) => path === ENVIRONMENT_FILE || path === OUTPUT_FILE);
  return setsValues && !BUILT_INS.has(program) && inputTexts.length === 0;
}

function filesWrittenBy(call: Call): string[] {
  // A file that is copied to a folder keeps its name.
  const { targets, copied } = writesOf(call);
  return [...targets, ...copied].filter((path) => !/^\.+\/?$/.test(path));
}

export const handsOver = (call: Call): boolean => setsAnyVariable(call) || filesWrittenBy(call).length > 0;

/** A file's folder is often spelled in several ways, so its name stands for it. */
const nameOf = (path: string) => baseName(unquoted(path).replace(/\/+(\.|\*[^/]*)?$/, ''));

/** `xargs` puts what it reads among the arguments, unless its only place for that lies within a prompt. */
function argumentFeedersOf(call: Call): Call[] {
  const { words, feeders } = call;
  const places = words
    .filter((word) => word.includes('{}') && !word.startsWith('-I'))
    .slice(Number(words.includes('-I')));
  if (!words.includes('xargs') || (places.length > 0 && places.every((word) => /^[^-{].*\s/s.test(word)))) return [];
  return [...feeders, { ...call, words: ['cat', ...valuesOf(words, /^(-a|--arg-file)$/)], feeders: [] }];
}

const asSettingFile = memoizeWeakly(({ path, text }: SourceFile): Input[] =>
  text.includes('GITHUB_ENV') ? [{ path, version: digest(text) }] : [],
);

const STEPS_IN_A_GIVER = 5;

/** What an unknown value is made from: files of the repository, and texts that the code itself spells out. */
export interface Sources {
  inputs: Input[];
  texts: string[];
}

export class HandOvers {
  readonly #makers = memoize<string, Set<Call>>(() => new Set());
  readonly #writers = new Map<string, Call[]>();
  readonly #setters: Call[] = [];
  /** The programs and the files that may set any variable. */
  readonly #settingFiles: Input[] = [];
  readonly #inputsOfCall = memoizeWeakly((call: Call) => inputsOfCall(this.files, call, false));

  constructor(private readonly files: CodeFiles) {}

  note(call: Call): void {
    for (const feeder of call.feeders)
      for (const id of [...feeder.outputs].flatMap(idsIn)) this.#makers(id).add(feeder);
    if (setsAnyVariable(call)) this.#setters.push(call);
    for (const path of filesWrittenBy(call)) cached(this.#writers, nameOf(path), () => []).push(call);
  }

  noteSource(source: SourceFile): void {
    this.noteSettingFiles(asSettingFile(source));
  }

  noteSettingFiles(files: Input[]): void {
    for (const file of files) this.#settingFiles.push(file);
  }

  /** The calls that wrote a file or a folder. */
  writersOf(path: string): readonly Call[] {
    return this.#writers.get(nameOf(path)) ?? [];
  }

  /** Some calls, and all those that hand them something by their output or in a file. */
  withGivers(calls: readonly Call[]): Call[] {
    const all = new Set(calls);
    for (const { words, inputFiles, feeders } of all) {
      const read = [...words.slice(1), ...inputFiles].filter((word) => !word.startsWith('-'));
      const givers = [...feeders, ...read.flatMap((path) => this.writersOf(path))];
      this.files.fetcher.spent += STEPS_IN_A_GIVER + givers.length / 10;
      for (const giver of givers) all.add(giver);
    }
    return [...all];
  }

  inputsOf(calls: readonly Call[]): Input[] {
    return this.withGivers(calls).flatMap(this.#inputsOfCall);
  }

  /** The files that some calls and their givers read, and what those of them print that only print. */
  #sourcesOf(calls: readonly Call[]): Sources {
    const printing = this.withGivers(calls).filter(({ words: [program = ''] }) =>
      /^(echo|printf|cat|tee)$/.test(program),
    );
    const texts = printing.flatMap(({ words, inputTexts }) =>
      words[0] === 'cat' ? inputTexts : [words.join(' '), ...inputTexts],
    );
    return { inputs: this.inputsOf(calls), texts };
  }

  /** What the arguments that a start's command does not show are made from. */
  behindFedArguments(call: Call): Sources {
    return this.#sourcesOf(argumentFeedersOf(call));
  }

  /** What the unknown values in some words are made from. One with no maker may be any variable's. */
  behind(words: readonly string[]): Sources {
    const values = unique(words.flatMap((word) => word.match(UNKNOWN_VALUES) ?? []));
    const makersOf = (value: string) => idsIn(value).flatMap((id) => [...this.#makers(id)]);
    const mayBeSet = (value: string) =>
      makersOf(value).length === 0 && (readable(value) === UNNAMED || readable(value).includes(' env.'));
    if (!values.some(mayBeSet)) return this.#sourcesOf(values.flatMap(makersOf));
    const { inputs, texts } = this.#sourcesOf([...values.flatMap(makersOf), ...this.#setters]);
    return { inputs: [...inputs, ...this.#settingFiles], texts };
  }
}
