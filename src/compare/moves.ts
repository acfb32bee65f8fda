import { groupBy, lazy, memoize, memoizeWeakly } from '../common/collections.js';
import { baseName, folderOf, pathFrom } from '../common/paths.js';
import type { Tree } from '../tree/tree.js';

/** Tells what became of the base's folders. */
export class Moves {
  readonly #added = lazy(() =>
    groupBy(
      this.base.changedPaths(this.head).filter((path) => !this.base.entry(path)),
      baseName,
    ),
  );

  constructor(
    private readonly base: Tree,
    private readonly head: Tree,
  ) {}

  isGone(folder: string): boolean {
    return this.head.resolve(folder).kind === 'missing';
  }

  isNew(folder: string): boolean {
    return this.base.resolve(folder).kind === 'missing';
  }

  /** Where most files of a folder that is gone went, going by their names and contents. Its own settings do not count. */
  readonly destinationOf = memoize((folder: string): string | null => {
    const destinations = this.base.under(folder, MOST_FILES).flatMap((path) => {
      const name = pathFrom(folder, path);
      if (/(^|\/)\.(?!env)/.test(name)) return [];
      return (this.#added().get(baseName(path)) ?? []).slice(0, MOST_FILES).flatMap((added) => {
        const isSameFile = this.head.entry(added)?.id === this.base.entry(path)?.id;
        const start = `/${added}`.endsWith(`/${name}`) ? added.slice(0, -name.length - 1) : undefined;
        const destination = added === name ? '' : start;
        return isSameFile
          ? (destination ?? folderOf(added))
          : destination !== undefined && this.isNew(destination)
            ? destination
            : [];
      });
    });
    return [...groupBy(destinations, String).values()].sort((a, b) => b.length - a.length)[0]?.[0] ?? null;
  });

  /** Whether a folder was deleted with all that it held. */
  isDeleted(folder: string): boolean {
    return this.isGone(folder) && this.destinationOf(folder) === null;
  }
}

const MOST_FILES = 1_000;

export const movesBetween = memoizeWeakly((base: Tree) => memoizeWeakly((head: Tree) => new Moves(base, head)));
