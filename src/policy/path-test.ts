import { contains } from '../patterns/language.js';
import { Store } from '../patterns/store.js';
import { repositoryPaths } from './globs.js';

/** Tells the paths that some of the policy's globs cover. */
export function pathTest(entries: readonly { glob: string }[]): (path: string) => boolean {
  const language = repositoryPaths(new Store(), ...entries.map(({ glob }) => glob));
  return (path) => contains(language, path);
}
