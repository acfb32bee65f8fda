// Programs that build and start all the source files of a folder.
import { baseName, folderOf, joinPath } from '../common/paths.js';
import type { Reached } from './files.js';
import { pathsMeantBy } from './places.js';
import type { Place, Runner, Search } from './search.js';

/** Those in the folder itself, or in its `src`, are started. They import the others. */
export function takeSources(search: Search, folder: string, sources: Reached[], place: Place): void {
  for (const file of sources) {
    const isEntry = [folder, joinPath(folder, 'src')].includes(folderOf(file.path));
    search.take(file, { ...place, owner: joinPath(folder, baseName(file.path)) }, { isImport: !isEntry });
  }
}

/** With no folder named, it is the current one. */
export const wholeFolders =
  (verb: string | undefined, ending: RegExp): Runner =>
  (search, args, _, place) => {
    if (verb !== undefined && args[0] !== verb) return false;
    const named = args
      .slice(Number(verb !== undefined))
      .map((word) => word.replace(/^--[\w-]+=|\/(\.\.\.|Cargo\.toml|[^/]*proj)$/g, ''));
    const folders = named.flatMap((word) => pathsMeantBy(word, place)).filter((path) => search.files.isFolder(path));
    const isElsewhere = named.some((word) => /\.go$|\.\w+\/.*@/.test(word));
    for (const folder of folders.length > 0 || isElsewhere ? folders : pathsMeantBy('.', place)) {
      const sources = search.files.below(folder).filter(({ path }) => ending.test(path));
      takeSources(search, folder, sources, place);
    }
    return false;
  };
