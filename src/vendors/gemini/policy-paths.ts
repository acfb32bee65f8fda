// A policy file counts only if the settings name it or its folder.
import { folderOf, joinPath, normalPath } from '../../common/paths.js';
import type { Bringer } from '../../load/layout.js';
import { parseJson } from '../../syntax/json.js';
import { Tally } from '../../common/limits.js';
import { type Node, strings } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
import { walk } from '../../tree/walk.js';

export const policyPathsIn = (settings: Node | undefined): Node[] =>
  ['adminPolicyPaths', 'policyPaths'].flatMap((key) => strings(settings?.get(key)));

export const isInWorkspace = ({ text }: Node): boolean => !/^([/~]|\w:|\.\.(\/|$))|[$\\%]/.test(normalPath(text));

/** A folder's policies lie directly in it. */
export const namesPolicy = (place: string, path: string): boolean =>
  path.endsWith('.toml') && [path, folderOf(path)].includes(normalPath(place).replace(/^\.$|\/$/, ''));

export const bringPolicies: Bringer = async (tree, root, files) => {
  const places = files
    .filter(({ kind }) => kind === 'settings')
    .flatMap(({ path }) => {
      const { root: settings } = parseJson(new SourceFile(path, tree.loadedText(path)), new Tally('runTokens'));
      return policyPathsIn(settings).filter(isInWorkspace);
    })
    .map(({ text }) => normalPath(joinPath(root, text)));
  const found = places.flatMap((place) =>
    walk(tree, place, () => false).filter(({ path }) => namesPolicy(place, path)),
  );
  await tree.load(found.flatMap(({ target }) => (target.kind === 'file' ? target.path : [])));
  return { places, files: found.map(({ path }) => ({ kind: 'policy', path })) };
};
