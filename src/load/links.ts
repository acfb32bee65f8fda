import { cached, memoizeWeakly } from '../common/collections.js';
import { folderOf, normalPath, pathFrom } from '../common/paths.js';
import type { Workspace } from '../model/model.js';
import { modelPath } from '../model/paths.js';
import type { Tree } from '../tree/tree.js';

type Links = Pick<Workspace, 'links' | 'linksOut'>;

function findLinks(tree: Tree, root: string): Links {
  const fromRoot = (path: string) => modelPath(`./${pathFrom(root, path)}`);
  const [links, linksOut] = [new Map<string, string>(), new Map<string, string>()];
  for (const link of tree.links) {
    const target = tree.resolve(link);
    if (target.kind !== 'unseen') links.set(fromRoot(link), fromRoot(target.path));
    else if (target.reason.kind === 'leaves-repository') {
      const outside = target.id.startsWith('/') ? target.id : `${fromRoot(folderOf(target.path))}/${target.id}`;
      linksOut.set(fromRoot(link), normalPath(outside));
    }
  }
  return { links, linksOut };
}

const byRootIn = memoizeWeakly<object, Map<string, Links>>(() => new Map());

/** Every vendor's workspace in a folder has the same links, and so have commits that only edit files. */
export const linksIn = (tree: Tree, root: string): Links =>
  cached(byRootIn(tree.shape), root, () => findLinks(tree, root));
