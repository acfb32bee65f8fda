// Finds the paths of a tree by how they end.
import { groupBy, lazy, memoizeWeakly } from '../../common/collections.js';
import { baseName, foldCase, folderOf } from '../../common/paths.js';
import type { Tree } from '../../tree/tree.js';
import { lastWordOf } from './words.js';

/** In lower case, and cut to what `wordsIn` can find in a text. */
export const wordOfPath = (path: string): string =>
  /^[\w./-]*$/.test(path) ? path.toLowerCase() : lastWordOf(foldCase(path));

export const withoutEnding = (path: string): string => path.replace(/(?<=[^/])\.\w+$/, '');

/** What a name is looked up by: its last part, up to the first dot inside it. */
export function stemOf(word: string): string {
  const name = baseName(word);
  const dot = name.indexOf('.', 1);
  return dot < 0 ? name : name.slice(0, dot);
}

const NEVER_RUN = /\.(mdx?|rst|html?|s?css|csv|lock|log|svg|png|jpe?g|gif|ico|pdf|woff2?|snap|map)$/;

class PathIndex {
  readonly #byStem = new Map<string, string[]>();

  constructor(private readonly paths: readonly string[]) {
    for (const path of paths) {
      if (NEVER_RUN.test(path)) continue;
      const stem = stemOf(wordOfPath(baseName(path)));
      const known = this.#byStem.get(stem);
      if (known) known.push(path);
      else this.#byStem.set(stem, [path]);
    }
  }

  withStem(stem: string): readonly string[] {
    return this.#byStem.get(stem) ?? [];
  }

  readonly #foldersByName = lazy(() => {
    const folders = new Set(this.paths.map(folderOf));
    for (const folder of folders) folders.add(folderOf(folder));
    return groupBy(folders, (folder) => wordOfPath(baseName(folder)));
  });

  /** The folders whose last name is that of a word. */
  foldersLike(word: string): readonly string[] {
    return this.#foldersByName().get(baseName(word)) ?? [];
  }
}

export const indexOf = memoizeWeakly((tree: Tree) => new PathIndex(tree.under('')));
