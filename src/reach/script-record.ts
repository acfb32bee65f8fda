// A script that starts in a shell of its own does the same wherever it is started alike. So it is gone through once, and
// what it did to the search is played back for every other hook, job and commit.
import { LimitError, withinLimits } from '../common/errors.js';
import type { Limit } from '../common/limit-table.js';
import { perStoreAndKey } from '../patterns/store.js';
import { type Call, withVariables } from '../shell/call.js';
import { Makers } from '../shell/makers.js';
import { inCheckout } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles, Reached } from './files.js';
import type { Place, Search, Start } from './search.js';
import { ShellSearch, textOfFile } from './shell-search.js';

interface ScriptStart {
  file: Reached;
  source: SourceFile;
  args: readonly string[];
  variables: Variables;
  place: Place;
}

type WholeSearch = ShellSearch & { makers: Makers };

/** Turns what was recorded at one start of a script into what it is at another. */
interface Move {
  /** A file that the script only starts may have been edited since. */
  file: (file: Reached) => Reached;
  way: <T extends { chain?: readonly string[] }>(way: T) => T;
  place: (place: Place) => Place;
  variables: (variables: Variables) => Variables;
  call: (call: Call) => Call;
}

type Effect = (search: WholeSearch, move: Move) => void;

interface ScriptRecord {
  effects: Effect[];
  /** Where it was made, and the variables that all of its own stem from. */
  place: Place;
  variables: Variables;
  makers: Makers;
  steps: number;
  limit: Limit | undefined;
  /** False if it depends on how far the whole search had come. */
  isReusable: boolean;
}

class Recorder extends ShellSearch {
  readonly effects: Effect[];
  isReusable = true;
  readonly #ownSkipped: (readonly string[])[] = [];
  readonly #stepsBefore: number;

  readonly pieces: Search['pieces'] = {
    addFile: (file, use, way) =>
      this.effects.push(({ pieces }, move) => pieces.addFile(move.file(file), use, move.way(way))),
    addTask: (file, task, content, line, way, looseContent) =>
      this.effects.push(({ pieces }, move) =>
        pieces.addTask(move.file(file), task, content, line, move.way(way), looseContent),
      ),
    addSwitch: (path, way) => this.effects.push(({ pieces }, move) => pieces.addSwitch(path, move.way(way))),
    addGap: (gap) => this.effects.push(({ pieces }) => pieces.addGap(gap)),
    addMissing: (path) => this.effects.push(({ pieces }) => pieces.addMissing(path)),
  };

  constructor(
    private readonly whole: WholeSearch,
    files: CodeFiles,
    place: Place,
    makers: Makers,
  ) {
    const effects: Effect[] = [];
    const { onCall, minds, onSource } = whole.options;
    super(
      files,
      {
        ...whole.options,
        onCall:
          onCall &&
          ((call, isSubject, { start }, chain) =>
            minds?.call(call, isSubject) !== false &&
            effects.push((search, move) => {
              search.start = move.place(start);
              search.options.onCall?.(move.call(call), isSubject, search, move.way({ chain }).chain);
            })),
        onSource:
          onSource &&
          ((source, texts, chain) =>
            effects.push(({ options }, move) => options.onSource?.(source, texts, move.way({ chain }).chain))),
      },
      place,
      makers,
    );
    this.effects = effects;
    this.#stepsBefore = whole.steps;
  }

  get skipped(): Search['skipped'] {
    this.isReusable = false;
    return [...this.whole.skipped, ...this.#ownSkipped];
  }

  get steps(): number {
    return this.whole.steps - this.#stepsBefore;
  }

  spend(steps: number): void {
    this.whole.spend(steps);
  }

  take(file: Reached, place: Place, start: Start = {}): void {
    const { variables } = start;
    this.effects.push((search, move) =>
      search.take(
        move.file(file),
        move.place(place),
        variables ? { ...start, variables: move.variables(variables) } : start,
      ),
    );
  }

  nameAtEnd(word: string, found: readonly Reached[], place: Place): void {
    this.effects.push((search, move) => search.nameAtEnd(word, found, move.place(place)));
  }

  noteParsed(text: string): void {
    this.effects.push((search) => search.noteParsed(text));
  }

  noteSkipped(args: readonly string[]): void {
    this.#ownSkipped.push(args);
    this.effects.push((search) => search.noteSkipped(args));
  }

  noteSourced(file: Reached, place: Place, variables: Variables): void {
    this.effects.push((search, move) =>
      search.noteSourced(move.file(file), move.place(place), move.variables(variables)),
    );
  }
}

function limitPassedBy(work: () => void): Limit | undefined {
  let limit: Limit | undefined;
  withinLimits(work, (passed) => {
    limit = passed;
  });
  return limit;
}

/** The variables that a script has been seen to read. No other bears on its record. */
const namesReadBy = perStoreAndKey<string, Set<string>>(() => new Set());

function record(whole: WholeSearch, files: CodeFiles, start: ScriptStart): ScriptRecord {
  const { file, source, args, place } = start;
  const variables = start.variables.watched(namesReadBy(files.store, file.path));
  const makers = new Makers(whole.makers);
  const recorder = new Recorder(whole, files, place, makers);
  // The record holds only as long as the script stays as it is.
  files.at(file.path).forEach(files.versionOf);
  const limit = limitPassedBy(() =>
    recorder.runShell(textOfFile(source), variables, place, args, inCheckout(file.path)),
  );
  const { effects, steps, isReusable } = recorder;
  return { effects, place, variables, makers: makers.under(undefined), steps, limit, isReusable: isReusable && !limit };
}

function keyOf({ files, options, makers }: WholeSearch, { file, args, variables, place }: ScriptStart): string {
  const { root, purpose, followsApplication, onCall, minds } = options;
  const { current, likely, isApplication, isInTool, isGuessed, printsCode, owner, chain } = place;
  const given = JSON.stringify([args, variables.ofProgram().valuesOf(namesReadBy(files.store, file.path))]);
  return JSON.stringify([
    [root, purpose, followsApplication, onCall !== undefined, minds?.key],
    [file.path, file.target.path, given, makers.in(given).length],
    [current, likely, isApplication, isInTool, isGuessed, printsCode, owner, owner === chain[0]],
  ]);
}

function moveOf(files: CodeFiles, recorded: ScriptRecord, { place, variables }: ScriptStart): Move {
  const way: Move['way'] = (own) =>
    own.chain ? { ...own, chain: [...place.chain, ...own.chain.slice(recorded.place.chain.length)] } : own;
  const places = new Map<Place, Place>();
  const moveVariables = recorded.variables.replacedBy(variables);
  return {
    file: (own) => files.at(own.path).find(({ path }) => path === own.path) ?? own,
    way,
    place(own) {
      if (!places.has(own)) places.set(own, { ...way(own), depth: own.depth - recorded.place.depth + place.depth });
      return places.get(own) ?? own;
    },
    variables: moveVariables,
    call: (call) => withVariables(call, moveVariables),
  };
}

/** Once the steps have run out, the rest of a record is still played, since the files that it takes in count as seen. */
export function runScript(search: WholeSearch, start: ScriptStart): void {
  const { files, makers, start: outer } = search;
  const spentBefore = files.fetcher.spent;
  const recorded = files.part(
    () => keyOf(search, start),
    (own) => record(search, own, start),
    ({ isReusable }) => isReusable,
  );
  // A record costs the same steps when it is reused, so that no result depends on what was searched before.
  files.fetcher.spent = spentBefore + recorded.steps;
  search.lastScript = start.file.path;
  const move = moveOf(files, recorded, start);
  let { limit } = recorded;
  search.makers = recorded.makers.under(makers);
  for (const effect of recorded.effects) {
    const passed = limitPassedBy(() => effect(search, move));
    limit ??= passed;
    if (passed === 'nesting') break;
  }
  [search.start, search.makers] = [outer, makers];
  if (limit) throw new LimitError(limit);
  search.spend(0);
}
