import { memoize, unique, uniqueBy } from '../common/collections.js';
import type { Store } from '../patterns/store.js';
import type { Tree } from '../tree/tree.js';
import { Fetcher } from './fetcher.js';
import { CodeFiles } from './files.js';

export interface Job<T> {
  /** Equal for searches that start alike. */
  key: string;
  /** The searches of one group share what they look up, and are made again together. */
  group: string;
  search: (files: CodeFiles) => T;
}

interface Searched {
  result: unknown;
  files: Pick<CodeFiles, 'watches' | 'reads'>;
}

const isRegularFile = (tree: Tree, path: string) => /^(file|executable)$/.test(tree.entry(path)?.kind ?? '');

/** Runs searches on one tree. A result from another tree is kept, if nothing that its search looked at differs here. */
export class Tracer {
  readonly #results = new Map<string, Searched>();
  readonly #kept: ReadonlyMap<string, Searched>;

  constructor(
    private readonly store: Store,
    readonly tree: Tree,
    earlier?: Tracer,
  ) {
    const changed = earlier?.tree.changedPaths(tree) ?? [];
    const movesLink = [...tree.links, ...(earlier?.tree.links ?? [])].some((link) => changed.includes(link));
    const isEdit = (path: string) =>
      isRegularFile(tree, path) && tree.entry(path)?.kind === earlier?.tree.entry(path)?.kind;
    const isStale = memoize(
      ({ watches, reads }: Searched['files']) =>
        movesLink || changed.some((path) => (!isEdit(path) || reads(path)) && watches(path)),
    );
    this.#kept = new Map([...(earlier ? earlier.#results : [])].filter(([, { files }]) => !isStale(files)));
  }

  /** Whether a change to a path could change what was found. */
  watches(path: string): boolean {
    return unique([...this.#results.values()].map(({ files }) => files)).some(({ watches }) => watches(path));
  }

  async run(jobs: readonly Job<unknown>[]): Promise<void> {
    const fetcher = new Fetcher(this.tree);
    const filesOf = memoize<string, CodeFiles>(() => new CodeFiles(this.store, fetcher));
    const searches = uniqueBy(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
      const searched = this.#kept.get(key) ?? { result: search(filesOf(group)), files: filesOf(group) };
      this.#results.set(key, searched);
    });
    await fetcher.complete(searches);
  }

  resultOf<T>({ key }: Job<T>): T {
    return this.#results.get(key)?.result as T;
  }
}
