import { memoizeRecent, memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { baseName, foldCase, folderOf, foldersUpFrom } from '../common/paths.js';
import { isAttributesFile } from '../tree/attribute-files.js';
import type { Tree } from '../tree/tree.js';
import type { Closure, Prefilter } from './prefilter/closure.js';

/** The forms in which a changed path is held against every footprint. */
const formsOf = memoizeRecent((path) => {
  const folded = foldCase(path);
  const folders = foldersUpFrom(folderOf(folded));
  return { folded, name: baseName(folded), stem: folded.replace(/\.\w+$/, ''), folders };
});

const changesTo = memoizeWeakly((tree: Tree) =>
  memoizeWeakly((earlier: Tree) => {
    const paths = earlier.changedPaths(tree);
    return {
      movesLink: [...tree.links, ...earlier.links].some((link) => paths.includes(link)),
      changes: paths.map((path) => ({ path, isEdit: tree.keepsFile(earlier, path) })),
    };
  }),
);

/** All that a search looked at, or looked for. */
export class Footprint {
  /** With their case folded. A file that appears at one of these, or below one of the folders, may be code. */
  readonly paths = new Set<string>();
  readonly folders = new Set<string>();
  readonly names = new Set<string>();
  readonly stems = new Set<string>();
  /** Each glob with its test of a path. */
  readonly globs = new Map<string, (path: string) => boolean>();
  /** The files whose content counts. Of the others, the search only saw that they are there. */
  readonly read = new Set<string>();
  /** What showed, by its words, that some code need not be interpreted. */
  readonly skimmed = new Map<Closure, Prefilter>();
  readonly #parts = new Set<Footprint>();

  /** Takes in the footprint of a part of the search. */
  add(part: Footprint): void {
    if (this.#parts.has(part)) return;
    this.#parts.add(part);
    for (const table of ['paths', 'folders', 'names', 'stems', 'read'] as const)
      for (const entry of part[table]) this[table].add(entry);
    for (const [glob, fits] of part.globs) this.globs.set(glob, fits);
    for (const [closure, prefilter] of part.skimmed) this.skimmed.set(closure, prefilter);
  }

  #reads(path: string): boolean {
    return (
      this.read.has(path) || isAttributesFile(path) || [...this.skimmed.keys()].some(({ paths }) => paths.has(path))
    );
  }

  /** Whether a change to a path could change what the search found. An edit leaves the file's name and mode as they are. */
  watches(path: string, isEdit = false): boolean {
    if (isEdit && !this.#reads(path)) return false;
    const { folded, name, stem, folders } = formsOf(path);
    return (
      this.paths.has(folded) ||
      this.names.has(name) ||
      this.stems.has(stem) ||
      this.stems.has(folders[0] ?? '') ||
      (this.paths.size > 0 && isAttributesFile(path)) ||
      folders.some((folder) => this.folders.has(folder)) ||
      [...this.globs.values()].some((fits) =>
        withinLimits(
          () => fits(path),
          () => true,
        ),
      ) ||
      [...this.skimmed].some(([closure, prefilter]) => prefilter.dependsOn(closure, path))
    );
  }

  /** Whether what the search found on one tree holds for another. */
  holds(earlier: Tree, tree: Tree): boolean {
    const { movesLink, changes } = changesTo(tree)(earlier);
    return !movesLink && !changes.some(({ path, isEdit }) => this.watches(path, isEdit));
  }
}
