import { uniqueBy } from '../common/collections.js';
import type { Store } from '../patterns/store.js';
import type { Tree } from '../tree/tree.js';
import { CodeFiles } from './files.js';

/** A search, and a name that is equal for searches that start alike. */
export type Job<T> = [key: unknown, search: (files: CodeFiles) => T];

/** Runs searches on one tree. What was found in another is kept, if nothing that it looked at differs here. */
export class Tracer {
  readonly #files: CodeFiles;
  readonly #results = new Map<unknown, unknown>();
  readonly #alike: Tracer | undefined;

  constructor(
    store: Store,
    readonly tree: Tree,
    earlier?: Tracer,
  ) {
    this.#files = new CodeFiles(store, tree);
    const links = new Set([...tree.links, ...(earlier?.tree.links ?? [])]);
    const differs = earlier?.tree.changedPaths(tree).some((path) => links.has(path) || earlier.watches(path));
    this.#alike = differs ? undefined : earlier;
    if (this.#alike) for (const [key, result] of this.#alike.#results) this.#results.set(key, result);
  }

  /** Whether a change to a path could change what was found. */
  readonly watches = (path: string): boolean => this.#files.watches(path) || (this.#alike?.watches(path) ?? false);

  /** Keys must not repeat across kinds of job. */
  async run(jobs: readonly Job<unknown>[]): Promise<void> {
    const open = uniqueBy(jobs, ([key]) => key).filter(([key]) => !this.#results.has(key));
    const results = await this.#files.settle(
      open.map(
        ([, search]) =>
          () =>
            search(this.#files),
      ),
    );
    open.forEach(([key], index) => this.#results.set(key, results[index]));
  }

  resultOf<T>([key]: Job<T>): T {
    return this.#results.get(key) as T;
  }
}
