// Finds the paths of a tree by a part of them. Few names are looked up, so searching one text of all paths is quicker
// than building a table.
import { cached, lazy, memoize } from '../../common/collections.js';
import { baseName, foldCase, folderOf } from '../../common/paths.js';
import type { Tree } from '../../tree/tree.js';

/** Where a text holds a part that starts at a word. */
function placesOf(part: string, text: string): number[] {
  const places = [];
  for (let at = -1; (at = text.indexOf(part, at + 1)) >= 0;) if (!/[\w.+-]/.test(text.charAt(at - 1))) places.push(at);
  return places;
}

class PathIndex {
  readonly #text: string;
  readonly #folded: string;

  constructor(private readonly tree: Tree) {
    this.#text = `\0${tree.under('').join('\0')}\0`;
    this.#folded = foldCase(this.#text);
  }

  #holding(part: string): string[] {
    const [text, folded] = [this.#text, this.#folded];
    return placesOf(part, folded).flatMap((at) => {
      const [start, end] = [folded.lastIndexOf('\0', at) + 1, folded.indexOf('\0', at)];
      return text.length === folded.length ? [text.slice(start, end)] : this.tree.spelledLike(folded.slice(start, end));
    });
  }

  readonly #stems = lazy(() => new Set(this.#folded.match(/[\w-]+(?=[./\0])/g)));

  /** A quick test for names that are mostly no file's, such as those of modules. It takes a name in lower case, as the others do. */
  mayHave(name: string): boolean {
    const [stem = ''] = baseName(name).split('.');
    return /[^\w-]|^$/.test(stem) || this.#stems().has(stem);
  }

  readonly endingIn = memoize((name: string): string[] => (name === '' ? [] : this.#holding(`${name}\0`)));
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

const indexes = new WeakMap<object, PathIndex>();

export const indexOf = (tree: Tree): PathIndex => cached(indexes, tree.shape, () => new PathIndex(tree));
