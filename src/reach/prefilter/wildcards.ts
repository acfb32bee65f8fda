// The words of a text that stand for many files.
import { groupBy, lazy, memoize, unique } from '../../common/collections.js';
import { baseName, folderOf, foldersUpFrom, joinPath } from '../../common/paths.js';
import { builtNamesIn, listedFoldersIn } from '../built-names.js';
import { isTooling } from '../own-folder.js';
import { IS_UNKNOWN, literalEnd } from './words.js';

export interface Wildcard {
  word: string;
  /** The literal names before the wildcard. */
  folder: string;
  ending: string;
}

const LISTS_AND_RUNS =
  /\brun-parts\s.*|\b(?:find|ls|ls-files|fd)\s.{0,500}(?:\s-(?:exec|execdir|ok|x)\s|\|\s*(?:xargs|while|parallel|\w*sh\b)).*|[(`]\s*(?:find|ls|git ls-files|fd)\s.*/g;
const LISTS = /\b(run-parts|find|ls|ls-files|fd)\s/;
const REMOTE_ADDRESS = /\b(?!file:)[a-z]{2,20}:\/\/[^\s;&|()`]*/g;
const SETS_FOLDER = /(?<![\w-])(?:(\w+)=|(?:cd|pushd) )((?:\$\(.{0,200}?\)|[^\s;&|)]){1,500})/g;

function wildcardOf(word: string): Wildcard {
  const names = word.split('/');
  while (IS_UNKNOWN.test(names.at(-1) ?? '')) names.pop();
  return { word, folder: literalEnd(names.join('/')), ending: /[^/.](\.\w+)$/.exec(word)?.[1] ?? '' };
}

const wholeFolders = (words: string[]): Wildcard[] =>
  words.map((word) => ({ word, folder: literalEnd(word), ending: '' })).filter(({ folder }) => folder !== '');

/** Past this many, a text is not gone through by its words anyway. */
export const MOST_WILDCARDS = 500;

/** What some globs stand for whose folder is a variable's, or the one that the script has entered. */
function inUnspelledFolders(plain: string, globs: string[]): Wildcard[] {
  const settings = lazy(() => groupBy(plain.matchAll(SETS_FOLDER), ([, variable = '']) => variable));
  const foldersOf = memoize((variable: string) => {
    const values = (settings().get(variable) ?? []).map(([, , value = '']) =>
      value.replace(/^\$\{\w+:?-(.*)\}$/, '$1'),
    );
    return unique(values.map(literalEnd))
      .filter(Boolean)
      .slice(0, MOST_WILDCARDS + 1);
  });
  return globs.slice(0, MOST_WILDCARDS + 1).flatMap((glob) => {
    const [whole, variable] = /^(?:\$\{?(\w+)\}?\/|\.\/)?[^/]*$/.exec(glob) ?? [];
    const { ending } = wildcardOf(glob);
    return (whole === undefined ? [] : foldersOf(variable ?? '')).map((folder) => ({
      word: variable ?? glob,
      folder,
      ending,
    }));
  });
}

/** The globs and computed names among a script's paths, and the folders that it lists. */
export function wildcardsInScript(plain: string, pathWords: string[]): Wildcard[] {
  const listing = (plain.match(LISTS_AND_RUNS) ?? [])
    .flatMap((line) => line.split(' | ').filter((command) => LISTS.test(command)))
    .join(' ');
  const globs = pathWords.filter((word) => IS_UNKNOWN.test(baseName(word)));
  const belowListed = unique(listing.match(/\$\{?\w+\}?(?![\w/])|\*[\w.]*/g) ?? []).map((word) =>
    word.startsWith('$') ? `${word}/*` : word,
  );
  return [
    ...globs.map(wildcardOf),
    ...inUnspelledFolders(plain, [...globs, ...belowListed]),
    ...wholeFolders(listing.match(/[\w./-]+/g) ?? []),
  ];
}

/** A hook's own command may run all code in a folder that it names. */
export function foldersInCommand(plain: string, paths: string[]): Wildcard[] {
  const local = plain.replace(REMOTE_ADDRESS, ' ');
  const isFolderLike = (word: string) =>
    local.includes(`${word}/`) || local.includes(`/${word}`) || (word.includes('/') && local.includes(baseName(word)));
  return wholeFolders(paths.filter(isFolderLike));
}

/** The names that a program builds, and the folders that one among tooling lists. */
export function wildcardsInSource(path: string, text: string): Wildcard[] {
  const listed = isTooling(path) ? listedFoldersIn(text).map(({ pattern }) => `${pattern}/*`) : [];
  const built = builtNamesIn(text).map(({ pattern }) => pattern);
  return unique([...built, ...listed]).map((glob) => wildcardOf(glob.toLowerCase()));
}

/** The packages from which Python may import any module, by a star or by a name that it builds. */
export function wildcardsInImports(path: string, imports: string[]): Wildcard[] {
  return imports.flatMap((name) => {
    const [, dots = '', inner] = /^(\.*)([\w.]*?)\.?\w*\*/.exec(name) ?? [];
    if (inner === undefined || name.startsWith('*')) return [];
    const outer =
      dots === '' && inner !== '' ? '' : (foldersUpFrom(folderOf(path))[Math.max(0, dots.length - 1)] ?? '');
    return { word: name, folder: joinPath(outer, inner.replaceAll('.', '/')).toLowerCase(), ending: '.py' };
  });
}
