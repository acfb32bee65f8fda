// Notes what a part of a search does to the whole, so that it can be played back in place of going through the code again.
import { LimitError, withinLimits } from '../common/errors.js';
import type { Limit } from '../common/limit-table.js';
import type { Call } from '../shell/call.js';
import { Makers } from '../shell/makers.js';
import type { Variables } from '../shell/variables.js';
import type { CodeFiles, Reached } from './files.js';
import type { Place, Search, Start, UseOfWritten, Writer } from './search.js';
import { ShellSearch } from './shell-search.js';
import type { WrittenFiles } from './written-files.js';

export type WholeSearch = ShellSearch & { makers: Makers; written: WrittenFiles };

/** Turns what was recorded at one start of a script into what it is at another. */
export interface Move {
  /** A file that the script only starts may have been edited since. */
  file: (file: Reached) => Reached;
  way: <T extends { chain?: readonly string[] }>(way: T) => T;
  place: (place: Place) => Place;
  variables: (variables: Variables) => Variables;
  call: (call: Call) => Call;
}

type Effect = (search: WholeSearch, move: Move) => void;

export interface Recorded {
  effects: Effect[];
  makers: Makers;
  steps: number;
  limit: Limit | undefined;
  /** False if it depends on how far the whole search had come. */
  isReusable: boolean;
}

const movedStart = (start: Start, move: Move): Start =>
  start.variables ? { ...start, variables: move.variables(start.variables) } : start;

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
    this.effects.push((search, move) => search.take(move.file(file), move.place(place), movedStart(start, move)));
  }

  noteWriter({ writes, at }: Writer): void {
    const [call, place] = at();
    this.effects.push((search, move) => search.noteWriter({ writes, at: () => [move.call(call), move.place(place)] }));
  }

  takeWritten(word: string, place: Place, { start, isMissing }: UseOfWritten): void {
    this.effects.push((search, move) => {
      if (search.written.sourcesOf(word, isMissing).length > 0)
        search.takeWritten(word, move.place(place), { start: start && movedStart(start, move), isMissing });
    });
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

export function record(
  whole: WholeSearch,
  files: CodeFiles,
  place: Place,
  work: (search: ShellSearch) => void,
): Recorded {
  const makers = new Makers(whole.makers);
  const recorder = new Recorder(whole, files, place, makers);
  const limit = limitPassedBy(() => work(recorder));
  const { effects, steps, isReusable } = recorder;
  return { effects, makers: makers.under(undefined), steps, limit, isReusable: isReusable && !limit };
}

/**
 * `spentBefore` is from before the record was made or found. Once the steps have run out, the rest of it is still played,
 * since the files that it takes in count as seen.
 */
export function play(search: WholeSearch, recorded: Recorded, move: Move, spentBefore: number): void {
  const { makers, start: outer } = search;
  // A record costs the same steps when it is reused, so that no result depends on what was searched before.
  search.files.fetcher.spent = spentBefore + recorded.steps;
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
