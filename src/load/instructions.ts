// The files of plain instructions. A vendor's tool reads them even where the repository has no other file of its own.
import { cached, memoizeWeakly } from '../common/collections.js';
import { INVISIBLE } from '../common/invisible.js';
import { escapeDots, joinPath, pathFrom } from '../common/paths.js';
import type { Tree } from '../tree/tree.js';
import type { Sight } from './vendor.js';

const patternOf = memoizeWeakly(({ vendors }: Sight) => {
  const names = vendors.flatMap(({ layout }) => layout.instructions).map(escapeDots);
  const further = vendors.flatMap(({ layout }) => layout.furtherInstructions?.source ?? []);
  return new RegExp(`(^|/)(${[...names, ...further].join('|')})$`, 's');
});

const holdsInstructions = (sight: Sight, path: string) =>
  patternOf(sight).test(path) && !path.includes('node_modules/') && !sight.isIgnored(path);

/** Also those behind a link to a folder. */
function findInstructions(tree: Tree, sight: Sight): string[] {
  const linked = tree.links.flatMap((link) => {
    const { kind, path: folder } = tree.resolve(link);
    return kind === 'folder' ? tree.under(folder).map((path) => joinPath(link, pathFrom(folder, path))) : [];
  });
  return [...tree.pathsMatching(patternOf(sight)), ...linked].filter((path) => holdsInstructions(sight, path));
}

const instructionsByShape = memoizeWeakly<Sight, WeakMap<object, string[]>>(() => new WeakMap());

export const instructionsIn = (tree: Tree, sight: Sight): string[] =>
  cached(instructionsByShape(sight), tree.shape, () => findInstructions(tree, sight));

/** Whether one of some files holds instructions that may have invisible text. Nothing else in them is judged. */
export async function mayHideInstructions(tree: Tree, sight: Sight, paths: readonly string[]): Promise<boolean> {
  const files = paths
    .filter((path) => holdsInstructions(sight, path))
    .map((path) => tree.resolve(path))
    .flatMap(({ kind, path }) => (kind === 'file' ? path : []));
  await tree.load(files);
  return files
    .map((path) => tree.content(path))
    .some((content) => !('text' in content) || content.text.search(INVISIBLE) >= 0);
}
