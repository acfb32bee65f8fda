// A guess at the files that a review will read. It only saves requests: whatever it misses is fetched when asked for.
import { baseName, folderOf, foldersUpFrom } from '../../common/paths.js';
import { isDataName, syntaxOfName } from '../../shell/languages.js';
import type { Entry } from '../../tree/listing.js';

export interface ListedFile extends Entry {
  path: string;
  size: number;
}

const MOST_BYTES = 64 * 1024;

/** Workflows, and the settings of agents, lie in a folder or a file whose name starts with a dot. */
const CONFIGURATION =
  /(^|\/)\.[^/]+\/(.*\.(jsonc?|ya?ml|toml|hook)|agents\/.*\.md)$|^\.[^/]*(\.json|\.ya?ml|ignore|attributes)$/s;
const TASK_FILE = /^(package\.json|pyproject\.toml|(gnu)?makefile|.*\.mk|\.?justfile|(taskfile|action)\.ya?ml)$/is;
const SCRIPT_FOLDER = /(^|\/)(\.[^/]+|scripts?|tools?|bin|ci|hooks)\//;

/** Lower is likelier. Undefined for a file that is not in one of the usual places. */
function usualRank({ path, kind }: ListedFile): number | undefined {
  if (kind === 'link' || CONFIGURATION.test(path)) return 0;
  if (TASK_FILE.test(baseName(path))) return 1;
  const syntax = syntaxOfName(path);
  if (syntax === 'shell' || kind === 'executable') return 2;
  return syntax !== undefined && SCRIPT_FOLDER.test(path) ? 3 : undefined;
}

const RANK_OF_OTHER_CODE = 4;

/**
 * The likeliest first. `missed` are the files that had to be asked for because no guess had brought them. They show
 * that the review follows code beyond the usual places, so other code comes next, the nearest to them first.
 */
export function likelyFiles(files: ListedFile[], missed: ListedFile[]): ListedFile[] {
  const missedCode = missed.filter(({ path }) => !isDataName(path));
  const visited = new Set(missedCode.flatMap(({ path }) => foldersUpFrom(folderOf(path))));
  const rankOf = (file: ListedFile) => {
    const usual = usualRank(file);
    if (usual !== undefined || visited.size === 0 || isDataName(file.path)) return usual;
    return RANK_OF_OTHER_CODE + foldersUpFrom(folderOf(file.path)).findIndex((folder) => visited.has(folder));
  };
  const ranked = files.flatMap((file) => {
    const rank = file.size <= MOST_BYTES ? rankOf(file) : undefined;
    return rank === undefined ? [] : [{ file, rank, depth: file.path.split('/').length }];
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.depth - b.depth).map(({ file }) => file);
}
