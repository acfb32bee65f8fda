import { opendirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { uniqueBy } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { systemCause } from '../disk.js';
import { openFolder } from '../git/folder-commit.js';
import type { RepositorySource } from './repository-source.js';

const withoutDotGit = (place: string) => (path.basename(place) === '.git' ? path.dirname(place) : place);

/** A link is named by its own last part, and is the same repository as the folder that it leads to. */
function folderSource(given: string): RepositorySource & { place: string } {
  const folder = withoutDotGit(path.resolve(given)).replaceAll(path.sep, '/');
  const named = { name: path.posix.basename(folder), folder };
  try {
    opendirSync(given).closeSync();
    const real = realpathSync.native(given);
    return { ...named, place: withoutDotGit(real), open: () => openFolder(real) };
  } catch (error) {
    const failure = new UserError(`The folder cannot be opened: ${systemCause(error)}.`);
    return { ...named, place: folder, open: () => Promise.reject(failure) };
  }
}

/** A folder that is given twice, in whatever spelling, counts once. */
export function folderSources(folders: readonly string[]): RepositorySource[] {
  // Git sets these for a hook or an alias, and would then read that one repository in every folder.
  delete process.env.GIT_DIR;
  delete process.env.GIT_WORK_TREE;
  return uniqueBy(folders.map(folderSource), ({ place }) => place);
}
