import { opendirSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { uniqueBy } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { systemCause } from '../disk.js';
import { openFolder } from '../git/folder-commit.js';
import type { RepositorySource } from './repository-source.js';

function sourceAt(place: string, open: RepositorySource['open']): RepositorySource {
  const folder = (path.basename(place) === '.git' ? path.dirname(place) : place).replaceAll(path.sep, '/');
  return { name: path.posix.basename(folder), folder, open };
}

function folderSource(given: string): RepositorySource {
  try {
    opendirSync(given).closeSync();
    const real = realpathSync.native(given);
    return sourceAt(real, () => openFolder(real));
  } catch (error) {
    const failure = new UserError(`The folder cannot be opened: ${systemCause(error)}.`);
    return sourceAt(path.resolve(given), () => Promise.reject(failure));
  }
}

/** A folder that is given twice, in whatever spelling, counts once. */
export const folderSources = (folders: readonly string[]): RepositorySource[] =>
  uniqueBy(folders.map(folderSource), ({ folder }) => folder);
