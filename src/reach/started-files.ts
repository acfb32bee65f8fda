import { baseName, folderOf, joinPath } from '../common/paths.js';
import { isKnown, startsUnknown, UNKNOWN_VALUES } from '../shell/unknowns.js';
import { type Reached, syntaxOfFile } from './files.js';
import { isGlob, pathsMeantBy } from './places.js';
import type { Place, Search } from './search.js';

/** Whether a word's last name is built at run time, with no literal folder before it. */
export const isComputedName = (word: string): boolean =>
  startsUnknown(word) && !isKnown(baseName(word)) && word.split('/').every((name) => !isKnown(name));

/** The files that a word may start. An unknown part stands for what its literal folder and ending allow. */
export function filesStartedBy(search: Search, word: string, place: Place): Reached[] {
  if (isComputedName(word)) return [];
  const { files } = search;
  const find = (path: string) => {
    const glob = path.replace(UNKNOWN_VALUES, '*');
    const matches = isGlob(glob)
      ? files.matching(glob).filter((file) => isKnown(path) || syntaxOfFile(files, file))
      : [];
    return [...files.at(glob), ...matches];
  };
  const paths = pathsMeantBy(word, place);
  const found = paths.flatMap(find);
  // An unknown folder is most often the script's own.
  const mayBeBeside = found.length === 0 && paths.length > 0 && !isKnown(word) && isKnown(baseName(word));
  return mayBeBeside && place.script ? find(joinPath(folderOf(place.script.path), baseName(word))) : found;
}
