// A job's program may import a whole application. In a large one, only the modules near it are searched for a start.
import { cached, memoizeWeakly } from '../common/collections.js';
import { LIMITS } from '../common/limit-table.js';
import { folderOf, foldersUpFrom, isInside } from '../common/paths.js';
import { isSource } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import { isTest, isTooling } from './own-folder.js';

const largeFoldersOfShape = memoizeWeakly<object, Map<string, boolean>>(() => new Map());

function isLarge(tree: Tree, folder: string): boolean {
  const paths = tree.under(folder);
  let room: number = LIMITS.applicationFiles;
  return paths.length > room && paths.some((path) => isSource(path) && !isTest(path) && --room < 0);
}

/** Whether an import leads across a large folder. The module is then read, but nothing is followed from it. */
export function isFarImport(tree: Tree, importer: string, imported: string): boolean {
  if (isTooling(imported)) return false;
  const common = foldersUpFrom(folderOf(importer)).find((folder) => isInside(folder, imported)) ?? '';
  return cached(largeFoldersOfShape(tree.shape), common, () => isLarge(tree, common));
}
