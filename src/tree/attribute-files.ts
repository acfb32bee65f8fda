import { memoize, memoizeWeakly } from '../common/collections.js';
import { baseName, folderOf, foldersUpFrom, joinPath } from '../common/paths.js';
import type { Tree } from './tree.js';

const NAME = '.gitattributes';

export const isAttributesFile = (path: string): boolean => baseName(path) === NAME;

/** The attribute files that bear on a path, the weakest first. */
export const attributeFilesOf = (tree: Tree, path: string): string[] => attributeFilesIn(tree)(folderOf(path));

const attributeFilesIn = memoizeWeakly((tree: Tree) =>
  memoize((folder: string) =>
    foldersUpFrom(folder)
      .reverse()
      .map((outer) => joinPath(outer, NAME))
      // Git reads none through a link.
      .filter(
        (file) => tree.entry(file) && tree.entry(file)?.kind !== 'link' && tree.entry(file)?.kind !== 'submodule',
      ),
  ),
);
