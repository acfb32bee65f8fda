import { cached, memoize, uniqueBy } from '../common/collections.js';
import type { ChangeTest } from '../model/model.js';
import type { Store } from '../patterns/store.js';
import type { Tree } from '../tree/tree.js';
import { Fetcher } from './fetcher.js';
import { CodeFiles } from './files.js';
import type { Footprint } from './footprint.js';

export interface Job<T> {
  /** Equal for searches that start alike. */
  key: string;
  /** The searches of one group share what they look up, and are made again together. */
  group: string;
  search: (files: CodeFiles) => T;
}

interface Searched {
  result: unknown;
  footprint: Footprint;
}

/** Runs searches on one tree. A result from another tree is kept, if nothing that its search looked at differs here. */
export class Tracer {
  readonly #results = new Map<string, Searched>();
  readonly #footprints = new Set<Footprint>();
  readonly #earlier: ReadonlyMap<string, Searched>;
  readonly #holds: (footprint: Footprint) => boolean;

  constructor(
    private readonly store: Store,
    readonly tree: Tree,
    earlier?: Tracer,
  ) {
    const earlierTree = earlier?.tree ?? tree;
    this.#earlier = earlier ? earlier.#results : new Map();
    this.#holds = memoize((footprint: Footprint) => footprint.holds(earlierTree, tree));
  }

  /** Whether a change to a path could change what was found. */
  readonly watches: ChangeTest = (path, isEdit) => {
    for (const footprint of this.#footprints) if (footprint.watches(path, isEdit)) return true;
    return false;
  };

  async run(jobs: readonly Job<unknown>[]): Promise<void> {
    const fetcher = new Fetcher(this.tree);
    const groups = new Map<string, CodeFiles>();
    const searches = uniqueBy(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
      const earlier = this.#earlier.get(key);
      if (earlier && this.#holds(earlier.footprint)) return void this.#results.set(key, earlier);
      const files = cached(groups, group, () => new CodeFiles(this.store, fetcher));
      this.#results.set(key, { result: search(files), footprint: files.footprint });
    });
    await fetcher.complete(searches);
    for (const { footprint } of this.#results.values()) this.#footprints.add(footprint);
  }

  resultOf<T>({ key }: Job<T>): T {
    return this.#results.get(key)?.result as T;
  }
}
