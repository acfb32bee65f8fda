// The data of a guard in Python or JavaScript that no literal text of it names whole.
import { unique } from '../common/collections.js';
import { foldersUpFrom, folderOf, isInside, withEnding } from '../common/paths.js';
import { isDataName } from '../shell/languages.js';
import { inCheckout } from '../shell/unknowns.js';
import { takeDataNamedBy, takeSwitch } from './data-files.js';
import { isGlob, literalFolderOf, pathsMeantBy } from './places.js';
import type { Program } from './program.js';
import type { Place, Search } from './search.js';

/** The folder of the script holds other hooks too, so it counts only by a wildcard for data. */
function takeListed(search: Search, words: readonly string[], place: Place): void {
  const paths = words.flatMap((word) => {
    const isOfData = isGlob(word) && word.includes('/') && isDataName(word);
    const holdsScript = (path: string) =>
      isInside(isGlob(path) ? literalFolderOf(path) : path, place.script?.path ?? '');
    return pathsMeantBy(word, place).filter((path) => isOfData || !holdsScript(path));
  });
  takeDataNamedBy(search, paths.map(inCheckout), place, 'opened');
}

export function takeFilesOfGuard(search: Search, program: Program, place: Place): void {
  const script = place.script?.path ?? '';
  search.spend(program.builtNames().length * program.stepsInAFlow);
  const built = program.builtNames().filter(({ word, pattern }) => isDataName(pattern) && program.flows.opens(word));
  takeListed(search, [...program.listed(), ...built.map(({ pattern }) => pattern)], place);
  if (place.isInTool) return;
  const own = program.ownEndings().map((ending) => inCheckout(withEnding(script, ending)));
  takeDataNamedBy(
    search,
    [...own, ...(program.imports.some((name) => /^dotenv\b/.test(name)) ? ['.env'] : [])],
    place,
    'opened',
  );
  const current = unique([...foldersUpFrom(folderOf(script)), ...place.current]);
  for (const word of program.tested()) takeSwitch(search, word, { ...place, current });
}
