// Finds the paths of a tree by a part of them. While few names are looked up, searching one text of all paths is
// quicker than building a table.
import { byText, cached, groupBy, lazy, memoize, memoizeWeakly, weakTable } from '../../common/collections.js';
import { baseName, foldCase, folderOf } from '../../common/paths.js';
import type { Tree } from '../../tree/tree.js';

/** Where a text holds a part that starts at a word. */
function placesOf(part: string, text: string): number[] {
  const places = [];
  for (let at = -1; (at = text.indexOf(part, at + 1)) >= 0;) if (!/[\w.+-]/.test(text.charAt(at - 1))) places.push(at);
  return places;
}

/** About as many as cost what the table does. */
const MOST_SEARCHES = 100;

/** A path is found by its end only if the two have the same. */
export const lastNameIn = (path: string): string => /[\w.+-]*$/.exec(baseName(path))?.[0] ?? '';

/** One list of paths. It serves all commits that share the list. */
class PathText {
  readonly #text: string;
  readonly #folded: string;
  #searches = 0;

  constructor(private readonly paths: readonly string[]) {
    this.#text = `\0${paths.join('\0')}\0`;
    this.#folded = foldCase(this.#text);
  }

  readonly #byFolded = lazy(() => groupBy(this.paths, foldCase));

  #holding(part: string): string[] {
    const [text, folded] = [this.#text, this.#folded];
    return placesOf(part, folded).flatMap((at) => {
      const [start, end] = [folded.lastIndexOf('\0', at) + 1, folded.indexOf('\0', at)];
      return text.length === folded.length
        ? [text.slice(start, end)]
        : (this.#byFolded().get(folded.slice(start, end)) ?? []);
    });
  }

  readonly #byLastName = lazy(() => groupBy(this.paths, (path) => lastNameIn(foldCase(path))));

  readonly endingIn = memoize((name: string): string[] => {
    if (this.#searches++ < MOST_SEARCHES) return this.#holding(`${name}\0`);
    const candidates = this.#byLastName().get(lastNameIn(name)) ?? [];
    return candidates.filter((path) => placesOf(`${name}\0`, `${foldCase(path)}\0`).length > 0);
  });

  readonly stems = lazy(() => new Set(this.#folded.match(/[\w-]+(?=[./\0])/g)));

  readonly byName = lazy(() => groupBy(this.paths, (path) => baseName(path).toLowerCase()));
}

const textOfPaths = memoizeWeakly((paths: readonly string[]) => new PathText(paths));

/** It takes names in lower case. */
class PathIndex {
  readonly #lists: PathText[];

  constructor(private readonly tree: Tree) {
    this.#lists = tree.pathLists.map(textOfPaths);
  }

  #present(find: (list: PathText) => readonly string[]): string[] {
    return this.#lists
      .flatMap(find)
      .filter((path) => this.tree.entry(path))
      .sort(byText);
  }

  /** A quick test for names that are mostly no file's, such as those of modules. */
  mayHave(name: string): boolean {
    const [stem = ''] = baseName(name).split('.');
    return /[^\w-]|^$/.test(stem) || this.#lists.some((list) => list.stems().has(stem));
  }

  readonly endingIn = memoize((name: string): string[] =>
    name === '' ? [] : this.#present((list) => list.endingIn(name)),
  );

  /** The paths that a stem gives with some endings, and that are there in some case. The stem keeps its own case. */
  readonly withEndings = memoize((endings: readonly string[]) =>
    memoize((stem: string) =>
      this.mayHave(foldCase(stem))
        ? endings.map((end) => stem + end).filter((path) => this.tree.spelledLike(path).length > 0)
        : [],
    ),
  );

  /** The files with a name, in any folder. */
  readonly named = memoize((name: string) => this.#present((list) => list.byName().get(name) ?? []));
}

/** The files of one kind, which wildcards are held against. */
export class Candidates {
  constructor(private readonly paths: readonly string[]) {}

  readonly #folded = lazy(() => foldCase(this.paths.join('\0')).split('\0'));

  readonly beside = memoize((folder: string) => this.paths.filter((path) => folderOf(path) === folder));

  /** The folder is in lower case, and may lie at any depth. */
  readonly below = memoize((folder: string) => {
    const folded = this.#folded();
    return this.paths.filter((_, index) => placesOf(`${folder}/`, folded[index] ?? '').length > 0);
  });
}

const indexes = weakTable<object, PathIndex>();

export const indexOf = (tree: Tree): PathIndex => cached(indexes(), tree.shape, () => new PathIndex(tree));
