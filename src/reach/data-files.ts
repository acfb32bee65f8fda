// Files that are no code, but decide what a guard lets through or what a server's tools do.
import { baseName, folderOf } from '../common/paths.js';
import type { Call } from '../shell/call.js';
import { isPolicyCode, isProse, isSource } from '../shell/languages.js';
import { valuesOf } from '../shell/options.js';
import { isKnown, UNKNOWN_VALUES } from '../shell/unknowns.js';
import { type Reached, syntaxOfFile } from './files.js';
import { isInOwnFolder, mayBeList, NAMED_LIKE_RULES } from './own-folder.js';
import { isGlob, pathsMeantBy } from './places.js';
import type { Place, Search } from './search.js';

/** A tool that a guard starts opens these for its own work. */
const PROJECT_FILE = /(^|\/)(\.gitignore|package\.json)$/;

/**
 * `named` is a mere word, and `given` an argument of a program that may open it. `rules` is a list of patterns that a
 * tool is given, and `settings` what an option or a variable calls a server's configuration.
 */
export type DataUse = 'named' | 'given' | 'opened' | 'rules' | 'settings';

const isBesideScript = ({ script }: Place, path: string) =>
  script !== undefined && script.path.includes('/') && isInOwnFolder(script.path, path);

/** Source code that a guard reads is the work that it checks, unless its place or name says otherwise. */
function isGuardsData(search: Search, file: Reached, place: Place, use: DataUse): boolean {
  if (use === 'rules' || isPolicyCode(file.path)) return true;
  if (file.path === place.script?.path) return false;
  const isOwn = isBesideScript(place, file.path) || NAMED_LIKE_RULES.test(baseName(file.path));
  const isProjects = PROJECT_FILE.test(file.path) && place.owner !== place.chain[0];
  // A tool that a program starts has many jobs, and most prose that it opens belongs to the others.
  const isToolsProse = place.isInTool === true && isProse(file.path);
  if (isProjects || isToolsProse || syntaxOfFile(search.files, file)) return isOwn && use === 'opened';
  if (use !== 'named') return true;
  return !isProse(file.path) && (isOwn || !place.script);
}

export function takeDataFile(search: Search, file: Reached, place: Place, use: DataUse): void {
  const { purpose } = search.options;
  if (purpose === 'guard' && isGuardsData(search, file, place, use)) search.pieces.addFile(file, 'data', place);
  // A wrapper script or a task may hold the rest of a server's command line.
  const isOnCommandLine = !place.script || ((use === 'given' || use === 'settings') && !place.isApplication);
  const isDocument = isProse(file.path) && use !== 'settings';
  if (purpose === 'server' && isOnCommandLine && !isDocument && !syntaxOfFile(search.files, file))
    search.pieces.addFile(file, 'data', { ...place, isApplication: true });
}

/** A folder or a glob counts only where it plainly holds a guard's own rules or a server's settings. */
function holdsRules({ options }: Search, path: string, place: Place, use: DataUse): boolean {
  if (options.purpose === 'server') return use === 'settings';
  const isRead = use === 'opened' || use === 'rules';
  return (
    isBesideScript(place, path) ||
    NAMED_LIKE_RULES.test(path) ||
    (isRead && mayBeList(path) && isGlob(baseName(path)) && !isGlob(folderOf(path)))
  );
}

/** A name that a guard builds and reads stands for what its literal folder and ending allow. */
function pathsOrGlobsOf({ options }: Search, word: string, place: Place, use: DataUse): string[] {
  const mayBuild = options.purpose === 'guard' && (use === 'opened' || use === 'rules') && /\.\w+$/.test(word);
  const hasLiteralFolder = (path: string) =>
    path.includes('/') && isKnown(folderOf(path)) && /\w\//.test(word.replace(UNKNOWN_VALUES, ''));
  return pathsMeantBy(word, place)
    .filter((path) => path !== '' && (isKnown(path) || (mayBuild && hasLiteralFolder(path))))
    .map((path) => path.replace(UNKNOWN_VALUES, '*'));
}

export function takeDataNamedBy(search: Search, words: readonly string[], place: Place, use: DataUse): void {
  const { files, options } = search;
  if (options.purpose !== 'guard' && options.purpose !== 'server') return;
  for (const word of words) {
    for (const path of pathsOrGlobsOf(search, word, place, use)) {
      const mayBeFolder = (word.includes('/') || use === 'settings') && path !== options.root;
      const others = () =>
        isGlob(path) ? files.matching(path) : mayBeFolder && files.isFolder(path) ? files.below(path) : [];
      for (const file of [...files.at(path), ...(holdsRules(search, path, place, use) ? others() : [])])
        takeDataFile(search, file, place, use);
    }
  }
}

/** A guard may let every call through once a file is there, or is gone. Source code is the work that it checks. */
export function takeSwitch({ files, pieces }: Search, word: string, place: Place, needsContent = false): void {
  const paths = pathsMeantBy(word, place).filter(
    (path) => path !== '' && isKnown(path) && !isSource(path) && !isGlob(path),
  );
  const counts = (file: Reached) => !needsContent || files.source(file)?.text !== '';
  const found = paths.flatMap((path) =>
    files.isFolder(path)
      ? path
      : files
          .at(path)
          .filter(counts)
          .map((file) => file.path),
  );
  for (const path of found) pieces.addSwitch(path, place);
}

const NAMES_SETTINGS = /conf|setting|rules|polic|permission/i;

/** The data that a program is handed by a variable, or by an option that may name a whole folder. */
export function takeDataHandedTo(search: Search, { words, assigned, variables }: Call, place: Place): void {
  if (search.options.purpose === 'guard') takeDataNamedBy(search, assigned, place, 'given');
  if (search.options.purpose !== 'server') return;
  const ofVariables = variables.names().flatMap((name) => (NAMES_SETTINGS.test(name) ? variables.texts(name) : []));
  const ofOptions = valuesOf(words, new RegExp(`^--.*(${NAMES_SETTINGS.source})`, 'i'));
  takeDataNamedBy(search, [...ofVariables, ...ofOptions], place, 'settings');
}
