import { LIMITS } from '../common/limit-table.js';
import type { Tree } from '../tree/tree.js';

/** After this many searches in a round have lacked only files that are already wanted, the rest wait for the fetch. */
const MOST_IN_VAIN = 10;

/** Past this share of a commit's bytes, no further import is fetched, so that one large program stops no review. */
const MOST_FULLNESS = 0.75;

const libraries = new Map<() => Promise<unknown>, unknown>();

/**
 * Lets searches run with no waiting. A file that is not at hand is noted, the search goes on without it, and then the
 * files of all searches are fetched at once and the searches run again. So that they need not do that for each level of
 * files, one of them first looks ahead from each file that has come.
 */
export class Fetcher {
  readonly #wanted = new Set<string>();
  readonly #wantedLibraries = new Set<() => Promise<unknown>>();
  readonly #lookAheads = new Map<string, () => void>();
  /** How often a search has lacked a file. */
  misses = 0;
  /** The steps that all searches have taken. */
  spent = 0;
  /** Another object once more files have come. */
  round = {};

  constructor(readonly tree: Tree) {}

  has(path: string): boolean {
    if (this.tree.loadAtOnce(path)) return true;
    this.#wanted.add(path);
    this.misses++;
    return false;
  }

  /** A module that few searches need is waited for as a file is. */
  library<T>(load: () => Promise<T>): T | undefined {
    if (libraries.has(load)) return libraries.get(load) as T;
    this.#wantedLibraries.add(load);
    this.misses++;
    return undefined;
  }

  hasRoomFor(path: string): boolean {
    return this.tree.fullness <= MOST_FULLNESS || this.tree.isLoaded(path);
  }

  /** What to do once a file has come, in order to learn which others will be wanted. */
  lookAheadFrom(path: string, lookAhead: () => void): void {
    if (!this.#lookAheads.has(path)) this.#lookAheads.set(path, lookAhead);
  }

  async #fetchWanted(): Promise<void> {
    const { spent } = this;
    while (this.#wanted.size > 0) {
      const [paths, lookAheads] = [[...this.#wanted], [...this.#lookAheads.values()]];
      this.#wanted.clear();
      this.#lookAheads.clear();
      await this.tree.load(paths, MOST_FULLNESS);
      this.round = {};
      for (const lookAhead of lookAheads) lookAhead();
    }
    for (const load of this.#wantedLibraries) libraries.set(load, await load());
    this.round = {};
    this.spent = spent;
  }

  /** Runs searches until none lacks anything. */
  async complete<T>(searches: readonly (() => T)[]): Promise<T[]> {
    const results = new Map<() => T, T>();
    while (results.size < new Set(searches).size) {
      let [inVain, wasted] = [0, 0];
      for (const search of searches.filter((item) => !results.has(item))) {
        const [misses, wanted, spent] = [this.misses, this.#wanted.size, this.spent];
        const result = search();
        if (this.misses === misses) {
          results.set(search, result);
          continue;
        }
        // It is made again, and no result may depend on which files happened to be at hand.
        wasted += this.spent - spent;
        this.spent = spent;
        if (wasted > LIMITS.commitSteps || (this.#wanted.size === wanted && ++inVain > MOST_IN_VAIN)) break;
      }
      await this.#fetchWanted();
    }
    return searches.map((search) => results.get(search) as T);
  }
}
