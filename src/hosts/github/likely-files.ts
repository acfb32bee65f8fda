// A guess at the files that a review will read. It only saves requests: whatever it misses is fetched when asked for.
import { baseName, folderOf } from '../../common/paths.js';
import { syntaxOfName } from '../../shell/languages.js';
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

/** Lower is likelier. Undefined for a file that is not worth fetching unasked. */
function rankOf({ path, kind }: ListedFile, foldersOfCode: ReadonlySet<string>): number | undefined {
  if (kind === 'link' || CONFIGURATION.test(path)) return 0;
  if (TASK_FILE.test(baseName(path))) return 1;
  const syntax = syntaxOfName(path);
  if (syntax === 'shell' || kind === 'executable') return 2;
  if (syntax === undefined || syntax === 'other') return undefined;
  return foldersOfCode.has(folderOf(path)) || SCRIPT_FOLDER.test(path) ? 3 : undefined;
}

/** The likeliest first. Code tends to start or import what lies beside it, so `asked` counts too. */
export function likelyFiles(files: ListedFile[], asked: ListedFile[]): ListedFile[] {
  const foldersOfCode = new Set(asked.filter(({ path }) => syntaxOfName(path)).map(({ path }) => folderOf(path)));
  const ranked = files.flatMap((file) => {
    const rank = file.size <= MOST_BYTES ? rankOf(file, foldersOfCode) : undefined;
    return rank === undefined ? [] : [{ file, rank, depth: file.path.split('/').length }];
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.depth - b.depth).map(({ file }) => file);
}
