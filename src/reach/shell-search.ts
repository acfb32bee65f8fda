import type { ParsedScript } from 'unbash';
import { cached, memoizeWeakly, unique } from '../common/collections.js';
import { LIMITS } from '../common/limit-table.js';
import { enforce } from '../common/limits.js';
import { folderOf } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import type { Call } from '../shell/call.js';
import { sizeOf } from '../shell/expand.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Makers } from '../shell/makers.js';
import { parseShell } from '../shell/parse.js';
import { ANY_ARGUMENTS, newShell, type Shell, type ShellText } from '../shell/shell.js';
import { inCheckout, isKnown, startsUnknown, unknownValue } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import { ShellWalk } from '../shell/walk.js';
import type { SourceFile } from '../syntax/source-file.js';
import { takeDataNamedBy, takeSwitch } from './data-files.js';
import { Entries } from './entries.js';
import { type CodeFiles, type Reached, syntaxOfFile } from './files.js';
import { followCall } from './follow-call.js';
import { takeFedCode } from './fed-code.js';
import { isInOwnFolder } from './own-folder.js';
import { isGlob, pathsMeantBy, pathWordsIn } from './places.js';
import {
  filesMeantBy,
  inScript,
  isOfJobOrTask,
  type Place,
  type Search,
  type SearchOptions,
  type Start,
  type UseOfWritten,
  type Writer,
} from './search.js';
import { filesStartedBy, isComputedName } from './started-files.js';

/** A script saved with CRLF runs under Git for Windows. Every offset stays as it is. */
const withUnixLineEnds = (text: string) =>
  /(?<!\r)\n/.test(text) ? text : text.replaceAll('\\\r\n', '\\\n ').replaceAll('\r\n', '\n\n');

const parsedShell = perStoreAndKey((store, text: string): ParsedScript => {
  store.codeSteps.add(text.length / 4);
  return parseShell(withUnixLineEnds(text));
});

export const STEPS_IN_A_CALL = 10;
const OWN_NAME = unknownValue('0');

export const textOfFile = (source: SourceFile): ShellText => ({
  text: source.text,
  originAt: (offset) => source.origin(offset, offset),
});

/** Goes through shell code, and leaves it to a subclass what to do with the files that the code takes in. */
export abstract class ShellSearch implements Search {
  abstract readonly pieces: Search['pieces'];
  abstract readonly skipped: Search['skipped'];
  /** The script that it was last in. */
  lastScript: string | undefined;

  readonly #seen = new Set<string>();
  readonly #entries = new Entries((args) => this.#skip(args));
  readonly #walk: ShellWalk;

  constructor(
    readonly files: CodeFiles,
    readonly options: SearchOptions,
    public start: Place,
    makers: Makers,
  ) {
    this.#walk = new ShellWalk(
      {
        parse: (text) => {
          this.noteParsed(text);
          return parsedShell(files.store, text);
        },
        spend: (steps) => this.spend(steps),
        call: (call, shell) => this.#call(call, shell),
        value: (text, { variables }, isExported) => this.#nameValue(text, this.#placeOf(variables), isExported),
        tested:
          options.purpose === 'guard'
            ? (word, operator, { variables }) => takeSwitch(this, word, this.#placeOf(variables), operator === '-s')
            : undefined,
        versionOf: (call) => this.versionOf(call),
        argumentsFor: (body, args, assigned) => this.argumentsFor(body, args, assigned),
      },
      makers,
    );
  }

  /** The steps that it has taken. Its look-ups of files count too. */
  abstract get steps(): number;
  abstract spend(steps: number): void;
  abstract take(file: Reached, place: Place, start?: Start): void;
  abstract noteWriter(writer: Writer): void;
  abstract takeWritten(word: string, place: Place, use: UseOfWritten): void;
  /** Names a word once the search is at its end, unless it has entered all the files that the word was found to mean. */
  abstract nameAtEnd(word: string, found: readonly Reached[], place: Place): void;
  abstract noteParsed(text: string): void;
  abstract noteSkipped(args: readonly string[]): void;
  abstract noteSourced(file: Reached, place: Place, variables: Variables): void;

  protected argumentsFor(
    code: unknown,
    args: readonly string[],
    setting: string[] = [],
  ): readonly string[] | undefined {
    return this.#entries.argumentsFor(code, args, setting, this.steps > LIMITS.traceSteps / 10);
  }

  /** Code is not gone through with these arguments, so it may do anything with the files that they name. */
  #skip(args: readonly string[]): void {
    this.noteSkipped(args);
    for (const word of isOfJobOrTask(this) ? [] : args) this.#nameValue(word, this.start, true);
  }

  giveUpOn({ text }: Call): void {
    if (!this.start.isApplication && !this.start.isGuessed)
      this.pieces.addGap({ kind: 'computed-name', text, path: this.start.script?.path });
  }

  /** A `cd` may fail or lead somewhere unknown, so the folder that the command started in stays possible. */
  #placeOf(variables: Variables): Place {
    const folders = variables.texts('PWD');
    this.spend(sizeOf(folders));
    return cached(this.#placesFrom(this.start), folders.join('\0'), () => this.#placeIn(folders));
  }

  readonly #placesFrom = memoizeWeakly<Place, Map<string, Place>>(() => new Map());

  #placeIn(folders: string[]): Place {
    const { script, likely } = this.start;
    const near = unique([...(script ? [folderOf(script.path), folderOf(script.target.path)] : []), ...likely]);
    const current = folders.flatMap((folder) =>
      startsUnknown(folder) && !folder.includes('/') ? near : pathsMeantBy(folder, { current: [], likely: near }),
    );
    return {
      ...this.start,
      moduleFolders: undefined,
      current: current.length > 0 ? unique(current) : [this.options.root],
      likely: unique([...current, ...near]),
    };
  }

  versionOf({ words, inputFiles, variables }: Call): unknown {
    const place = this.#placeOf(variables);
    return [...words, ...inputFiles].flatMap((word) => filesMeantBy(this, word, place)).map(this.files.versionOf);
  }

  isNew(...key: unknown[]): boolean {
    const { size } = this.#seen;
    return this.#seen.add(key.join('\0')).size > size;
  }

  /**
   * A variable that stays in the shell is followed to where it is used. So by itself it names only a script or a helper,
   * and only one that the search has not entered by its end.
   */
  #nameValue(text: string, place: Place, isExported: boolean): void {
    const words = /\s/.test(text) ? [] : pathWordsIn(text).filter((part) => !isGlob(part));
    const mayRun = (file: Reached) =>
      isExported || syntaxOfName(file.path) === 'shell' || isInOwnFolder(place.owner ?? '', file.path);
    for (const word of words) {
      const found = filesMeantBy(this, word, place).filter(mayRun);
      if (found.length === 0) continue;
      if (isExported) this.name(word, place);
      else this.nameAtEnd(word, found, place);
    }
    if (isExported && this.options.purpose === 'guard') takeDataNamedBy(this, words, place, 'given');
  }

  #at(place: Place, work: () => void): void {
    const outer = this.start;
    this.start = { ...place, depth: place.depth + 1 };
    this.lastScript = place.script?.path ?? this.lastScript;
    try {
      enforce('nesting', place.depth);
      work();
    } finally {
      this.start = outer;
    }
  }

  #call(call: Call, shell: Shell): void {
    const place = this.#placeOf(call.variables);
    this.spend((STEPS_IN_A_CALL + 2 * call.words.length) * sizeOf(place.current) + call.words.length ** 2 / 20);
    const [program, ...args] = call.words;
    if (program === 'eval')
      this.#at(place, () => this.#walk.run({ text: args.join(' '), originAt: call.origin }, shell));
    if (program !== 'source' && program !== '.') return followCall(this, call, place);
    const [word = ''] = args;
    const found = filesStartedBy(this, word, place);
    if (found.length === 0) this.options.onCall?.(call, true, this, place.chain);
    if (found.length === 0 && isComputedName(word)) this.giveUpOn(call);
    if (!isKnown(word)) takeFedCode(this, call, place, { syntax: 'shell' }, word);
    const start = { syntax: 'shell', variables: call.variables } as const;
    this.takeWritten(word, place, { start, isMissing: found.length === 0 });
    for (const file of found) {
      this.pieces.addFile(file, 'shell', { ...place, isRead: true });
      const source = this.files.source(file);
      this.noteSourced(file, place, call.variables);
      // Each shell needs the functions and the variables of a library, however many others have loaded it.
      const isFirst = !shell.sourced.has(file.path);
      const own = (args.length > 1 ? args : shell.args).slice(1);
      const given = source && (isFirst ? own : this.argumentsFor(source, own));
      if (!source || !given) continue;
      shell.sourced.add(file.path);
      // `$0` stays the caller's, but most scripts that ask mean their own folder, which is tried too.
      const inner = { ...shell, args: [inCheckout(file.path), ...given] };
      const run = (own: Shell) => this.#at(inScript(place, file), () => this.#walk.source(textOfFile(source), own));
      if (found.length > 1) this.#walk.inBranch(inner, run);
      else run(inner);
    }
  }

  runShell(code: ShellText, variables: Variables, place: Place, args = ANY_ARGUMENTS, self = OWN_NAME): void {
    const shell = newShell(variables.ofProgram(), [self, ...args]);
    this.#at(place, () => {
      this.#walk.run(code, shell);
      this.#walk.runUncalled(code, shell);
    });
  }

  #filesBehind(path: string, place: Place, withFolders: boolean): Reached[] {
    const { files, options } = this;
    if (isGlob(path)) return withFolders || !place.script ? files.matching(path) : [];
    return withFolders && path !== '' && path !== options.root && files.isFolder(path) ? files.below(path) : [];
  }

  name(word: string, place: Place, withFolders = false): void {
    for (const path of pathsMeantBy(word, place).filter(isKnown)) {
      for (const file of [...this.files.at(path), ...this.#filesBehind(path, place, withFolders)])
        if (file.target.kind === 'unseen' ? word.includes('/') : syntaxOfFile(this.files, file)) this.take(file, place);
    }
  }
}
