import { unique } from '../common/collections.js';
import { folderOf, joinPath, normalPath } from '../common/paths.js';
import { syntaxOfName } from '../shell/languages.js';
import { CHECKOUT, fromCheckout, inCheckout, pathIn, startsUnknown, unknownValue } from '../shell/unknowns.js';

// From the words of a command to the paths of the repository that they may mean.

/** The folders that a path may start from. */
export interface Bases {
  /** Where the command runs. */
  current: string[];
  /** What an unknown start of a path may be: these, the script's own folder, the workspace and the repository. */
  likely: string[];
}

export const isGlob = (path: string): boolean => /[*?]|\[.+\]|\{.*,.*\}/s.test(path);

export const literalFolderOf = (glob: string): string => folderOf(glob.replace(/[*?[{].*/s, ''));

export const LONGEST_PATH = 500;
const HOME = unknownValue('HOME');

const inRepository = (paths: string[]) => unique(paths.flatMap((path) => fromCheckout(path) ?? []));

/** An unknown part in the middle of a path stays as it is. */
export function pathsMeantBy(word: string, { current, likely }: Bases): string[] {
  if (word.length <= LONGEST_PATH && /^[\w-][\w.-]*$/.test(word))
    return current.map((folder) => joinPath(folder, word));
  const path = word
    .replaceAll('\\', '/')
    .replace(/^file:\/\//, '')
    .replace(/^~\+(?=\/)/, '.');
  if (
    path === '' ||
    path.length > LONGEST_PATH ||
    /^~|^[a-z][\w+]+:\/\//i.test(path) ||
    path.startsWith(HOME.slice(1), 1)
  )
    return [];
  const from = (folders: string[], rest: string) =>
    inRepository(folders.map((folder) => pathIn(inCheckout(folder), rest)));
  if (startsUnknown(path)) {
    const rest = /\/(.*)/s.exec(path)?.[1];
    return rest === undefined ? [] : from(likely, `./${rest}`);
  }
  if (path.startsWith(CHECKOUT)) return inRepository([normalPath(path)]);
  if (!/^(\/|[a-z]:\/)/i.test(path)) return from(current, path);
  // The repository may be mounted or checked out anywhere, so a script's full path may end in one of its own.
  const names = path.split('/');
  return syntaxOfName(path)
    ? unique(names.slice(1).flatMap((_, index) => from(likely, names.slice(index + 1).join('/') || '.')))
    : [];
}

/** The parts of a text that could be paths, as in an option's value, a list, or inline code. */
export const pathWordsIn = (text: string): string[] =>
  unique(
    text
      .split(/[\s=:,;'"`()<>|&@]+/)
      .filter(({ length }) => length <= LONGEST_PATH)
      .map((word) => word.replace(/^-\w(?=.*[./])/, ''))
      .filter((word) => /[./]/.test(word)),
  );
