import { memoize, unique } from '../common/collections.js';
import { LimitError, withinLimits } from '../common/errors.js';
import { type Limit, LIMITS } from '../common/limit-table.js';
import { enforce } from '../common/limits.js';
import { folderOf } from '../common/paths.js';
import type { Code } from '../model/code.js';
import { isDataName, isSource, syntaxOfName, syntaxOfShebang } from '../shell/languages.js';
import { Makers } from '../shell/makers.js';
import { ANY_ARGUMENTS } from '../shell/shell.js';
import { Variables } from '../shell/variables.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles, Reached } from './files.js';
import { isFarImport } from './large-folders.js';
import { followModule } from './module-record.js';
import { isHelperOf, isInOwnFolder, isTest } from './own-folder.js';
import { takeNamedScripts } from './past-limit.js';
import { Pieces } from './pieces.js';
import { runScript } from './script-record.js';
import {
  inScript,
  isOfJobOrTask,
  type Place,
  type Search,
  type SearchOptions,
  type Start,
  type UseOfWritten,
  type Writer,
} from './search.js';
import { ShellSearch, STEPS_IN_A_CALL } from './shell-search.js';
import { followSource } from './sources.js';
import { takeWrittenCode } from './written-code.js';
import { WrittenFiles } from './written-files.js';

/** Once the searches of a commit have used their total, each further one still gets enough for a usual script, and after twice that for a usual command. */
export function allowanceAfter(spent: number): number {
  if (spent <= LIMITS.commitSteps) return LIMITS.traceSteps;
  return spent <= 2 * LIMITS.commitSteps ? 20_000 : 500;
}

const atCommand = ({ root }: SearchOptions): Place => ({
  current: [root],
  likely: unique([root, '']),
  script: undefined,
  owner: undefined,
  chain: [],
  isApplication: false,
  depth: 0,
});

/** One search for the code behind a command. It is thrown away and made again until all its files are at hand. */
export class CodeSearch extends ShellSearch {
  readonly pieces: Pieces;
  readonly written = new WrittenFiles((steps) => this.spend(steps));
  skipped: (readonly string[])[] = [];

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

  constructor(
    files: CodeFiles,
    options: SearchOptions,
    /** Those of the script whose record is being played. */
    public makers = new Makers(),
  ) {
    super(files, options, atCommand(options), makers);
    this.pieces = new Pieces(files);
    this.#spentBefore = files.fetcher.spent;
    this.#allowance = allowanceAfter(this.#spentBefore);
  }

  /** Goes to where an earlier search stood, so that an observer can look around from there. */
  standAt(place: Place, skipped: Search['skipped']): void {
    this.start = place;
    this.skipped = [...skipped];
  }

  get steps(): number {
    return this.files.fetcher.spent - this.#spentBefore;
  }

  spend(steps: number): void {
    this.files.fetcher.spent += steps;
    if (this.steps > this.#allowance) throw new LimitError('traceSteps');
  }

  nameAtEnd(word: string, found: readonly Reached[], place: Place): void {
    this.#waiting.push(() => found.every(({ path }) => this.#entered.has(path)) || this.name(word, place));
  }

  noteWriter(writer: Writer): void {
    this.written.note(writer);
  }

  takeWritten(word: string, place: Place, { start, isMissing }: UseOfWritten): void {
    takeWrittenCode(this, word, this.written.sourcesOf(word, isMissing), place, start);
  }

  noteParsed(text: string): void {
    if (this.#parsed.size < this.#parsed.add(text).size) this.spend(text.length / 8);
  }

  noteSkipped(args: readonly string[]): void {
    this.skipped.push(args);
  }

  noteSourced(file: Reached, place: Place, variables: Variables): void {
    this.#entered.add(file.path);
    this.#lookAhead(file, place, { syntax: 'shell', variables });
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

  #isFar({ path }: Reached, { script }: Place): boolean {
    if (this.options.purpose !== 'ci' || !script || !isSource(script.path) || !isSource(path)) return false;
    return isFarImport(this.files.tree, script.path, path);
  }

  take(file: Reached, outer: Place, start: Start = {}): void {
    const isApplication = this.#isApplication(file, outer, start);
    if (isApplication && isOfJobOrTask(this) && !this.options.followsApplication) return;
    const isGuess = !start.variables && !start.isImport && !start.syntax;
    if (this.options.onlySureStarts && (isGuess || isTest(file.path))) return;
    this.files.fetcher.spent += start.isImport ? 2 : STEPS_IN_A_CALL;
    // Each level of files takes a request of its own.
    enforce('nesting', outer.chain.length);
    const isInTool = this.options.purpose === 'guard' && (outer.isInTool === true || start.isSpawned === true);
    const isFar = this.#isFar(file, outer);
    if (start.isImport && start.syntax !== undefined && start.syntax !== 'shell') {
      // Most imports lead to a file that has been taken in the same way.
      const [ways, way] = [this.#importsFor(outer.owner), `${start.syntax} ${isApplication} ${isInTool} ${isFar}`];
      if (ways.get(file.path) === way) return;
      ways.set(file.path, way);
    }
    const place = { ...outer, isApplication, isInTool, isFar, owner: start.isImport ? outer.owner : file.path };
    if (start.isImport && !this.#mayImport(file, place)) return this.pieces.addFile(file, 'other', place);
    this.#read(file, place, start);
  }

  /** A search that lacked a file is thrown away, so it is free to go on from that file once it has come. */
  #lookAhead(file: Reached, place: Place, start: Start): void {
    const { fetcher } = this.files;
    if (file.target.kind !== 'file' || fetcher.tree.isLoaded(file.target.path)) return;
    const { makers } = this;
    fetcher.lookAheadFrom(file.target.path, () => {
      this.makers = makers;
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
    // Only now, so that a file still counts if it is the one at which the steps run out.
    this.spend(0);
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
      !this.isNew(file.path, syntax, isApplication, isInTool, place.isFar, folderOf(place.owner ?? ''))
    )
      return;
    if (start.isImport) this.#imported.bytes += source.text.length;
    const own = { ...place, depth: 0 };
    const follow = (search: Search) => followSource(search, source, syntax, file, own, variablesAtStart());
    const isShared = !start.variables && !isOfJobOrTask(this);
    this.#waiting.push(() => (isShared ? followModule(this, `${syntax} ${file.path}`, own, follow) : follow(this)));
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
        place.printsCode,
        JSON.stringify(args),
        variables.keyOfExports(),
      ];
      if (!this.isNew('script', file.path, ...way)) return;
    }
    this.#entered.add(file.path);
    const given = this.argumentsFor(source, args, variables.texts('PWD'));
    if (given) runScript(this, { file, source, args: given, variables, place: inScript(place, file) });
  }

  /** Past a limit on imports, a file still counts but is not read. */
  #mayImport({ path, target }: Reached, place: Place): boolean {
    if (!this.isNew('imported', path)) return !this.#unread.has(path);
    const { files, bytes } = this.#imported;
    this.#imported.files++;
    if (files < LIMITS.importedFiles && bytes <= LIMITS.importedBytes && this.files.fetcher.hasRoomFor(target.path))
      return true;
    const limit = files < LIMITS.importedFiles ? 'importedBytes' : 'importedFiles';
    if (this.#unread.add(path).size === 1)
      this.pieces.addGap({ kind: 'limit', limit, path: place.script?.path ?? path });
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
    this.#stepsAtEnd = this.steps;
  }

  /** Goes through what is left, and gives the result. */
  finish(begin: () => void): Code {
    this.#goThrough(begin, (limit) => {
      this.pieces.addGap({ kind: 'limit', limit, path: this.lastScript });
      takeNamedScripts(this);
    });
    return this.pieces.code();
  }
}
