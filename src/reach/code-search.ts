import type { ParsedScript } from 'unbash';
import { cached, memoize, memoizeWeakly, unique } from '../common/collections.js';
import { LimitError, withinLimits } from '../common/errors.js';
import { type Limit, LIMITS } from '../common/limit-table.js';
import { enforce } from '../common/limits.js';
import { folderOf } from '../common/paths.js';
import type { Code } from '../model/code.js';
import { perStoreAndKey } from '../patterns/store.js';
import type { Call } from '../shell/call.js';
import { sizeOf } from '../shell/expand.js';
import { isDataName, syntaxOfName, syntaxOfShebang } from '../shell/languages.js';
import { parseShell } from '../shell/parse.js';
import { ANY_ARGUMENTS, newShell, type Shell, type ShellText } from '../shell/shell.js';
import { inCheckout, isKnown, startsUnknown, unknownValue } from '../shell/unknowns.js';
import { Variables } from '../shell/variables.js';
import { ShellWalk } from '../shell/walk.js';
import type { SourceFile } from '../syntax/source-file.js';
import { takeDataNamedBy } from './data-files.js';
import { Entries } from './entries.js';
import { type CodeFiles, type Reached, syntaxOfFile } from './files.js';
import { followCall } from './follow-call.js';
import { filesStartedBy, isComputedName, takeFedCode } from './interpreters.js';
import { isHelperOf, isInOwnFolder, isTest } from './own-folder.js';
import { takeNamedScripts } from './past-limit.js';
import { Pieces } from './pieces.js';
import { isGlob, pathsMeantBy, pathWordsIn } from './places.js';
import {
  filesMeantBy,
  inScript,
  isOfJobOrTask,
  type Place,
  type Search,
  type SearchOptions,
  type Start,
} from './search.js';
import { followSource } from './sources.js';

/** A script saved with CRLF runs under Git for Windows. Every offset stays as it is. */
const withUnixLineEnds = (text: string) =>
  /(?<!\r)\n/.test(text) ? text : text.replaceAll('\\\r\n', '\\\n ').replaceAll('\r\n', '\n\n');

const parsedShell = perStoreAndKey((store, text: string): ParsedScript => {
  store.codeSteps.add(text.length / 4);
  return parseShell(withUnixLineEnds(text));
});

/** Once the searches of a commit have used their total, each further one still gets enough for a usual script, and after twice that for a usual command. */
function allowanceAfter(spent: number): number {
  if (spent <= LIMITS.commitSteps) return LIMITS.traceSteps;
  return spent <= 2 * LIMITS.commitSteps ? 20_000 : 500;
}

const STEPS_IN_A_CALL = 10;
const OWN_NAME = unknownValue('0');

/** One search for the code behind a command. It is thrown away and made again until all its files are at hand. */
export class CodeSearch implements Search {
  readonly pieces: Pieces;

  readonly #seen = new Set<string>();
  readonly #entries = new Entries();
  skipped: Search['skipped'] = this.#entries.replaced;
  readonly #walk: ShellWalk;
  /** Imports are taken in turn, so that a long chain of them needs no deep stack. */
  readonly #waiting: (() => unknown)[] = [];
  /** The shell scripts that have been gone through. */
  readonly #entered = new Set<string>();
  #spentBefore: number;
  /** Its own steps when it last stopped. */
  #stepsAtEnd = 0;
  readonly #allowance: number;
  readonly #imported = { files: 0, bytes: 0 };
  /** For each script that was started, the way in which each file was last imported. */
  readonly #importsFor = memoize<string | undefined, Map<string, string>>(() => new Map());
  readonly #parsed = new Set<string>();
  readonly #unread = new Set<string>();
  #place: Place;
  #lastScript: string | undefined;

  constructor(
    readonly files: CodeFiles,
    readonly options: SearchOptions,
  ) {
    this.pieces = new Pieces(files);
    this.#spentBefore = files.fetcher.spent;
    this.#allowance = allowanceAfter(this.#spentBefore);
    this.#place = {
      current: [options.root],
      likely: unique([options.root, '']),
      script: undefined,
      owner: undefined,
      chain: [],
      isApplication: false,
      depth: 0,
    };
    this.#walk = new ShellWalk({
      parse: (text) => {
        if (this.#parsed.size < this.#parsed.add(text).size) this.spend(text.length / 8);
        return parsedShell(files.store, text);
      },
      spend: (steps) => this.spend(steps),
      call: (call, shell) => this.#call(call, shell),
      value: (text, { variables }, isExported) => this.#nameValue(text, this.#placeOf(variables), isExported),
      versionOf: (call) => this.versionOf(call),
      argumentsFor: (body, args, assigned) => this.#argumentsFor(body, args, assigned),
    });
  }

  get start(): Place {
    return this.#place;
  }

  /** Goes to where an earlier search stood, so that an observer can look around from there. */
  standAt(place: Place, skipped: Search['skipped']): void {
    this.#place = place;
    this.skipped = skipped;
  }

  /** Its look-ups of files count too. */
  get #steps(): number {
    return this.files.fetcher.spent - this.#spentBefore;
  }

  spend(steps: number): void {
    this.files.fetcher.spent += steps;
    if (this.#steps > this.#allowance) throw new LimitError('traceSteps');
  }

  giveUpOn({ text }: Call): void {
    if (!this.#place.isApplication && !this.#place.isGuessed)
      this.pieces.gaps.push({ kind: 'computed-name', text, path: this.#place.script?.path });
  }

  /** A `cd` may fail or lead somewhere unknown, so the folder that the command started in stays possible. */
  #placeOf(variables: Variables): Place {
    const folders = variables.texts('PWD');
    this.spend(sizeOf(folders));
    return cached(this.#placesFrom(this.#place), folders.join('\0'), () => this.#placeIn(folders));
  }

  readonly #placesFrom = memoizeWeakly<Place, Map<string, Place>>(() => new Map());

  #placeIn(folders: string[]): Place {
    const { script, likely } = this.#place;
    const near = unique([...(script ? [folderOf(script.path), folderOf(script.target.path)] : []), ...likely]);
    const current = folders.flatMap((folder) =>
      startsUnknown(folder) && !folder.includes('/') ? near : pathsMeantBy(folder, { current: [], likely: near }),
    );
    return {
      ...this.#place,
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

  #argumentsFor(code: unknown, args: readonly string[], setting: string[] = []): readonly string[] | undefined {
    return this.#entries.argumentsFor(code, args, setting, this.#steps > LIMITS.traceSteps / 10);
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
      else this.#waiting.push(() => found.every(({ path }) => this.#entered.has(path)) || this.name(word, place));
    }
    if (isExported && this.options.purpose === 'guard') takeDataNamedBy(this, words, place, 'given');
  }

  #at(place: Place, work: () => void): void {
    const outer = this.#place;
    this.#place = { ...place, depth: place.depth + 1 };
    this.#lastScript = place.script?.path ?? this.#lastScript;
    try {
      enforce('nesting', place.depth);
      work();
    } finally {
      this.#place = outer;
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
    if (!isKnown(word)) takeFedCode(this, call, place, 'shell');
    for (const file of found) {
      this.pieces.addFile(file, 'shell', { ...place, isRead: true });
      const source = this.files.source(file);
      this.#lookAhead(file, place, { syntax: 'shell', variables: call.variables });
      // Each shell needs the functions and the variables of a library, however many others have loaded it.
      const isFirst = !shell.sourced.has(file.path);
      const own = (args.length > 1 ? args : shell.args).slice(1);
      const given = source && (isFirst ? own : this.#argumentsFor(source, own));
      if (!source || !given) continue;
      shell.sourced.add(file.path);
      this.#entered.add(file.path);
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

  /** All that a guard loads is its own, and of a server only the entry file. Any other script owns its folder. */
  #isApplication(
    { path }: Reached,
    { owner = '', isApplication }: Place,
    { isImport = false, isSpawned = false }: Start,
  ): boolean {
    const { purpose } = this.options;
    if (isApplication || purpose === 'guard') return isApplication;
    return purpose === 'server' ? isImport || isSpawned : isImport && !isHelperOf(owner, path);
  }

  take(file: Reached, outer: Place, start: Start = {}): void {
    const isApplication = this.#isApplication(file, outer, start);
    if (isApplication && isOfJobOrTask(this) && !this.options.followsApplication) return;
    const isGuess = !start.variables && !start.isImport && !start.syntax;
    if (this.options.onlySureStarts && (isGuess || isTest(file.path))) return;
    this.spend(start.isImport ? 2 : STEPS_IN_A_CALL);
    // Each level of files takes a request of its own.
    enforce('nesting', outer.chain.length);
    const isInTool = this.options.purpose === 'guard' && (outer.isInTool === true || start.isSpawned === true);
    if (start.isImport && start.syntax !== undefined && start.syntax !== 'shell') {
      // Most imports lead to a file that has been taken in the same way.
      const [ways, way] = [this.#importsFor(outer.owner), `${start.syntax} ${isApplication} ${isInTool}`];
      if (ways.get(file.path) === way) return;
      ways.set(file.path, way);
    }
    const place = { ...outer, isApplication, isInTool, owner: start.isImport ? outer.owner : file.path };
    if (start.isImport && !this.#mayImport(file, place)) return this.pieces.addFile(file, 'other', place);
    this.#read(file, place, start);
  }

  /** A search that lacked a file is thrown away, so it is free to go on from that file once it has come. */
  #lookAhead(file: Reached, place: Place, start: Start): void {
    const { fetcher } = this.files;
    if (file.target.kind !== 'file' || fetcher.tree.isLoaded(file.target.path)) return;
    fetcher.lookAheadFrom(file.target.path, () => {
      this.#spentBefore = fetcher.spent - this.#stepsAtEnd;
      this.#goThrough(
        () => this.#read(file, place, start),
        () => undefined,
      );
    });
  }

  #read(file: Reached, place: Place, start: Start): void {
    const { files, pieces } = this;
    const { isApplication, isInTool } = place;
    const source = files.source(file);
    this.#lookAhead(file, place, start);
    const shebang = syntaxOfShebang(source?.text ?? '');
    const syntax = start.syntax ?? shebang ?? syntaxOfName(file.path) ?? (start.isExecuted ? 'shell' : 'other');
    const { isStarted = false, isExecuted = false } = start;
    pieces.addFile(file, syntax, {
      chain: place.chain,
      isApplication,
      isStarted,
      isExecuted,
      isRead: start.syntax !== undefined,
    });
    if (!source) return syntax !== 'other' && files.content(file) ? this.#takeSiblings(file, place) : undefined;

    const variablesAtStart = () => start.variables ?? Variables.in(place.current[0] ?? '');
    if (syntax === 'shell') {
      // In a job, a second start of an agent comes after more than the first.
      const mindsRepeats = this.options.purpose === 'ci' && start.variables !== undefined;
      return this.#runScript(file, source, place, start.args ?? ANY_ARGUMENTS, variablesAtStart(), mindsRepeats);
    }
    const isTaskFile = syntax === 'other' && start.syntax !== undefined;
    if (
      (isDataName(file.path) && !isTaskFile) ||
      !this.isNew(file.path, syntax, isApplication, isInTool, folderOf(place.owner ?? ''))
    )
      return;
    if (start.isImport) this.#imported.bytes += source.text.length;
    this.#waiting.push(() => followSource(this, source, syntax, file, { ...place, depth: 0 }, variablesAtStart()));
  }

  #runScript(
    file: Reached,
    source: SourceFile,
    place: Place,
    args: readonly string[],
    variables: Variables,
    mindsRepeats: boolean,
  ): void {
    if (!mindsRepeats) {
      this.spend(variables.count / 4);
      const way = [
        place.isApplication,
        place.isInTool,
        place.isGuessed,
        JSON.stringify(args),
        variables.keyOfExports(),
      ];
      if (!this.isNew('script', file.path, ...way)) return;
    }
    this.#entered.add(file.path);
    const given = this.#argumentsFor(source, args, variables.texts('PWD'));
    if (given) this.runShell(textOfFile(source), variables, inScript(place, file), given, inCheckout(file.path));
  }

  /** Past a limit on imports, a file still counts but is not read. */
  #mayImport({ path }: Reached, place: Place): boolean {
    if (!this.isNew('imported', path)) return !this.#unread.has(path);
    const { files, bytes } = this.#imported;
    this.#imported.files++;
    if (files < LIMITS.importedFiles && bytes <= LIMITS.importedBytes) return true;
    const limit = files < LIMITS.importedFiles ? 'importedBytes' : 'importedFiles';
    if (this.#unread.add(path).size === 1)
      this.pieces.gaps.push({ kind: 'limit', limit, path: place.script?.path ?? path });
    return false;
  }

  /** A bundle that is too large to read may load the parts beside it. */
  #takeSiblings(file: Reached, outer: Place): void {
    const syntax = syntaxOfName(file.path);
    const place = { ...inScript(outer, file), isApplication: this.#isApplication(file, outer, { isSpawned: true }) };
    if (syntax === undefined || syntax === 'other' || !this.isNew('siblings', file.path)) return;
    for (const other of this.files.below(folderOf(file.path)))
      if (syntaxOfName(other.path) === syntax && isInOwnFolder(file.path, other.path))
        this.pieces.addFile(other, 'other', place);
  }

  #goThrough(begin: () => void, onLimit: (limit: Limit) => void): void {
    withinLimits(() => {
      begin();
      for (const follow of this.#waiting) follow();
    }, onLimit);
    this.#waiting.length = 0;
    this.#stepsAtEnd = this.#steps;
  }

  /** Goes through what is left, and gives the result. */
  finish(begin: () => void): Code {
    this.#goThrough(begin, (limit) => {
      this.pieces.gaps.push({ kind: 'limit', limit, path: this.#lastScript });
      takeNamedScripts(this);
    });
    return this.pieces.code();
  }
}

const textOfFile = (source: SourceFile): ShellText => ({
  text: source.text,
  originAt: (offset) => source.origin(offset, offset),
});
