import { memoizeRecent } from './collections.js';

const joinTwo = (start: string, end: string) => (start && end ? `${start}/${end}` : start || end);

export const joinPath = (...parts: string[]): string => parts.reduce(joinTwo, '');
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With `.`, `..` and doubled slashes folded as text. The folder that a relative path starts from is the empty path. */
export function normalPath(path: string): string {
  if (!/(^|\/)\.\.?(\/|$)|\/(\/|$)/.test(path)) return path;
  const isAbsolute = path.startsWith('/');
  const names: string[] = [];
  for (const name of path.split('/')) {
    if (name === '..' && (isAbsolute || (names.length > 0 && names.at(-1) !== '..'))) names.pop();
    else if (name !== '' && name !== '.') names.push(name);
  }
  return (isAbsolute ? '/' : '') + names.join('/');
}

/** The way from one folder of a repository to a path of it. */
export function pathFrom(folder: string, path: string): string {
  if (folder === '') return path;
  return `${path}/`.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : `../${pathFrom(folderOf(folder), path)}`;
}

/** Equal for paths that macOS and Windows take for one file. */
export const foldCase = memoizeRecent((path) => path.normalize('NFC').toLowerCase());

/** A folder of a repository and all those above it, the nearest first. */
export const foldersUpFrom = (folder: string): string[] =>
  folder === '' ? [''] : [folder, ...foldersUpFrom(folderOf(folder))];

export const withEnding = (path: string, ending: string): string => path.replace(/(?<=[^/])(\.\w+)?$/, ending);

export const isInside = (folder: string, path: string): boolean => folder === '' || path.startsWith(`${folder}/`);

/** Names that hold no other special character than a dot, as a regex matches them. */
export const escapeDots = (names: string): string => names.replaceAll('.', '\\.');
