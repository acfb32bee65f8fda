import { memoizeRecent, memoizeWeakly } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { baseName, foldCase, folderOf, foldersUpFrom } from '../common/paths.js';
import { isAttributesFile } from '../tree/attribute-files.js';
import type { Tree } from '../tree/tree.js';
import type { Closure, Prefilter } from './prefilter/closure.js';
import { isManifest } from './prefilter/tasks.js';

/** The forms in which a changed path is held against every footprint. */
const formsOf = memoizeRecent((path) => {
  const folded = foldCase(path);
  const folders = foldersUpFrom(folderOf(folded));
  return { folded, name: baseName(folded), stem: folded.replace(/\.\w+$/, ''), folders, words: folded.split(/[/.]/) };
});

/** The lines of a manifest that give only a version: its own, an npm package's or a Python package's. */
const VERSION_LINES = [
  /^([ \t]*"?version"? ?[:=] ?")\d[\w.+-]*(?=",?\r?$)/gm,
  /^([ \t]*"[\w@/.-]+": ?"[\^~]?)\d+\.\d+\.\d+(?=",?\r?$)/gm,
  /^([ \t]*"[\w.,[\]-]+ ?[<>=~]=)\d[\d.]*(?=",?\r?$)/gm,
];

const withoutVersions = (text: string) => VERSION_LINES.reduce((rest, line) => rest.replace(line, '$1'), text);

/** Most edits to a manifest are such, and every search that looks up a program has read it. */
function changesOnlyVersions(earlier: Tree, tree: Tree, path: string): boolean {
  if (!isManifest(path) || !earlier.loadAtOnce(path) || !tree.loadAtOnce(path)) return false;
  const [before, after] = [earlier, tree].map((side) => withoutVersions(side.loadedText(path)));
  return before !== '' && before === after;
}

const changesTo = memoizeWeakly((tree: Tree) =>
  memoizeWeakly((earlier: Tree) => {
    const paths = earlier.changedPaths(tree);
    return {
      movesLink: [...tree.links, ...earlier.links].some((link) => paths.includes(link)),
      changes: paths.map((path) => {
        const isEdit = tree.keepsFile(earlier, path);
        return { path, isEdit, isOfVersions: isEdit && changesOnlyVersions(earlier, tree, path) };
      }),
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
  /** The names that no file or folder had, with whatever ending. */
  readonly words = new Set<string>();
  /** Each glob with its test of a path. */
  readonly globs = new Map<string, (path: string) => boolean>();
  /** The files whose content it went by, and those of which it took only the version. Of others, it saw that they are there. */
  readonly read = new Set<string>();
  readonly versioned = new Set<string>();
  /** The manifests that were read only for their tasks and entry points. */
  readonly manifests = new Set<string>();
  /** What showed, by its words, that some code need not be interpreted. */
  readonly skimmed = new Map<Closure, Prefilter>();
  readonly #parts = new Set<Footprint>();

  /** Takes in the footprint of a part of the search. */
  add(part: Footprint): void {
    if (this.#parts.has(part)) return;
    this.#parts.add(part);
    for (const table of ['paths', 'folders', 'names', 'stems', 'words', 'read', 'versioned', 'manifests'] as const)
      for (const entry of part[table]) this[table].add(entry);
    for (const [glob, fits] of part.globs) this.globs.set(glob, fits);
    for (const [closure, prefilter] of part.skimmed) this.skimmed.set(closure, prefilter);
  }

  #reads(path: string): boolean {
    return (
      this.read.has(path) ||
      this.versioned.has(path) ||
      this.manifests.has(path) ||
      isAttributesFile(path) ||
      [...this.skimmed.keys()].some(({ paths }) => paths.has(path))
    );
  }

  /** Whether a change to a path could change what the search found. An edit leaves the file's name and mode as they are. */
  watches(path: string, isEdit = false): boolean {
    if (isEdit && !this.#reads(path)) return false;
    const { folded, name, stem, folders, words } = formsOf(path);
    return (
      this.paths.has(folded) ||
      this.names.has(name) ||
      this.stems.has(stem) ||
      this.stems.has(folders[0] ?? '') ||
      words.some((word) => this.words.has(word)) ||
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
    const isFelt = ({ path, isEdit, isOfVersions }: (typeof changes)[number]) =>
      isOfVersions ? this.read.has(path) || this.versioned.has(path) : this.watches(path, isEdit);
    return !movesLink && !changes.some(isFelt);
  }
}
