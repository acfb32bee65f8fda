// Files that are no code, but decide what a guard lets through or what a server's tools do.
import { baseName } from '../common/paths.js';
import { isKnown } from '../shell/unknowns.js';
import { type Reached, syntaxOfFile } from './files.js';
import { isInOwnFolder } from './own-folder.js';
import { isGlob, pathsMeantBy } from './places.js';
import type { Place, Search } from './search.js';

const NAMED_LIKE_RULES = /allow|deny|denied|block|forbid|protect|rule|polic|pattern|guard|(white|black)list/i;
/** A tool that a guard starts opens these for its own work. */
const PROJECT_FILE = /(^|\/)(\.gitignore|package\.json)$/;
const IS_PROSE = /\.(mdx?|rst)$/i;

/** `named` is a mere word of a command or a program, and `rules` a list of patterns that a tool is given. */
export type DataUse = 'named' | 'opened' | 'rules';

const isBesideScript = ({ script }: Place, path: string) =>
  script !== undefined && script.path.includes('/') && isInOwnFolder(script.path, path);

/** Prose and source code that a guard reads are the work that it checks, unless their place or name says otherwise. */
function isGuardsData(search: Search, file: Reached, place: Place, use: DataUse): boolean {
  if (use === 'rules') return true;
  if (file.path === place.script?.path) return false;
  const isOwn = isBesideScript(place, file.path) || NAMED_LIKE_RULES.test(baseName(file.path));
  const isProjects = PROJECT_FILE.test(file.path) && place.owner !== place.chain[0];
  if (isProjects || IS_PROSE.test(file.path) || syntaxOfFile(search.files, file)) return isOwn && use === 'opened';
  return isOwn || use === 'opened' || !place.script;
}

export function takeDataFile(search: Search, file: Reached, place: Place, use: DataUse): void {
  const { purpose } = search.options;
  if (purpose === 'guard' && isGuardsData(search, file, place, use)) search.pieces.addFile(file, 'data', place);
  if (purpose === 'server' && !place.script && !IS_PROSE.test(file.path) && !syntaxOfFile(search.files, file))
    search.pieces.addFile(file, 'data', { ...place, isApplication: true });
}

/** A folder or a glob counts only where it plainly holds a guard's own rules. */
export function takeDataNamedBy(search: Search, words: readonly string[], place: Place, use: DataUse): void {
  const { files, options } = search;
  if (options.purpose !== 'guard' && options.purpose !== 'server') return;
  for (const word of words) {
    for (const path of pathsMeantBy(word, place).filter((item) => item !== '' && isKnown(item))) {
      const found = [...files.at(path)];
      const holdsRules = options.purpose === 'guard' && (isBesideScript(place, path) || NAMED_LIKE_RULES.test(path));
      if (holdsRules && isGlob(path)) found.push(...files.matching(path));
      else if (holdsRules && word.includes('/') && files.isFolder(path)) found.push(...files.below(path));
      for (const file of found) takeDataFile(search, file, place, use);
    }
  }
}
