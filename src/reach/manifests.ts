import { parse as parseToml } from 'smol-toml';
import { withinLimits } from '../common/errors.js';
import { joinPath } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import { parseJson } from '../syntax/json.js';
import type { Node } from '../syntax/node.js';
import { SourceFile } from '../syntax/source-file.js';
import type { Reached } from './files.js';
import type { Place, Search } from './search.js';

export interface Manifest {
  file: Reached;
  root: Node;
}

const parsed = perStoreAndKey((store, text: string): Node | null => {
  const document = withinLimits(
    () => parseJson(new SourceFile('', text), store.tokens),
    () => undefined,
  );
  return (document?.error ? undefined : document?.root) ?? null;
});

/** Null if it is not TOML. */
export const tomlIn = perStoreAndKey((_, { text }: SourceFile): object | null => {
  try {
    return parseToml(text.replace(/^\uFEFF/, ''));
  } catch {
    return null;
  }
});

/** A JSON file of tasks. One that cannot be read counts whole. */
export function readManifests({ files, pieces }: Search, found: Reached[]): Manifest[] {
  return found.flatMap((file) => {
    const source = files.source(file, 'manifests');
    const root = source && parsed(files.store, source.text);
    if (!root) pieces.addFile(file, 'other', {});
    return root ? [{ file, root }] : [];
  });
}

export const manifestsIn = (search: Search, folder: string): Manifest[] =>
  readManifests(search, search.files.at(joinPath(folder, 'package.json')));

/** Those that a program finds by looking upwards. */
export const nearestManifests = (search: Search, { current }: Place, names = ['package.json']): Manifest[] =>
  current.flatMap((folder) =>
    names.flatMap((name) => {
      const [nearest] = search.files.around(name)(folder);
      return nearest ? readManifests(search, search.files.at(nearest.path)) : [];
    }),
  );
