// Finds the paths of a tree by a part of them. Few names are looked up, so searching one text of all paths is quicker
// than building a table.
import { lazy, memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { baseName, foldCase } from '../../common/paths.js';
import type { Tree } from '../../tree/tree.js';

class PathIndex {
  readonly #text: string;
  readonly #folded: string;

  constructor(private readonly tree: Tree) {
    this.#text = `\0${tree.under('').join('\0')}\0`;
    this.#folded = foldCase(this.#text);
  }

  /** The paths that hold a part, which starts at a word. */
  #holding(part: string): string[] {
    const [text, folded] = [this.#text, this.#folded];
    const found: string[] = [];
    for (let at = 0; (at = folded.indexOf(part, at + 1)) > 0;) {
      if (/[\w.+-]/.test(folded.charAt(at - 1))) continue;
      const [start, end] = [folded.lastIndexOf('\0', at) + 1, folded.indexOf('\0', at)];
      const paths =
        text.length === folded.length ? [text.slice(start, end)] : this.tree.spelledLike(folded.slice(start, end));
      found.push(...paths);
    }
    return found;
  }

  readonly #stems = lazy(() => new Set(this.#folded.match(/[\w-]+(?=[./\0])/g)));

  /** A quick test for names that are mostly no file's, such as those of modules. It takes a name in lower case, as the others do. */
  mayHave(name: string): boolean {
    const [stem = ''] = baseName(name).split('.');
    return /[^\w-]|^$/.test(stem) || this.#stems().has(stem);
  }

  readonly endingIn = memoize((name: string): string[] => (name === '' ? [] : this.#holding(`${name}\0`)));

  readonly below = memoize((folder: string): string[] => unique(this.#holding(`${folder}/`)));
}

export const indexOf = memoizeWeakly((tree: Tree) => new PathIndex(tree));
