// What a text may name, going by its words alone. It errs toward too much, since it only decides what is worth parsing.
import { groupBy, lazy, memoizeWeakly } from '../../common/collections.js';
import { baseName, foldCase, folderOf } from '../../common/paths.js';
import { isDataName, type Syntax, syntaxOfName, syntaxRunBy } from '../../shell/languages.js';
import { runsCode } from '../../shell/programs.js';
import type { Tree } from '../../tree/tree.js';
import { lastWordOf, wordsIn } from './words.js';

/** Stands for every file whose path ends like this. */
export interface FileName {
  tail: string;
  /** Whether it is a whole path, of which the repository's may be any last part. */
  isAbsolute: boolean;
  /** Whether it may be a module, which is named without its ending or by its folder. */
  isModule: boolean;
}

/** Stands for the files below every folder whose path ends like this. */
export interface FolderName {
  tail: string;
  ending: string;
  isGlob: boolean;
}

export interface Names {
  /** By their `stemOf`. */
  files: Map<string, FileName[]>;
  folders: FolderName[];
  words: ReadonlySet<string>;
  /** The languages for which it names an interpreter. */
  interpreted: ReadonlySet<Syntax | undefined>;
  /** Whether it lists a folder, or builds a name whose folder is not literal. */
  listsFolders: boolean;
}

const stemOf = (path: string) => baseName(path).replace(/(?<=.)\..*/s, '');

const LISTS_FOLDERS = /^(find|ls|fd|run-parts)$/;
const NAMES_MODULES = /\b(import|require\w*|from|use|load)\b|\s(-[a-z]*m|--module)\s|\w:\w/;

/** The literal names at the end of a path, from after its last `..` or wildcard. */
function literalEnd(names: string[]): string {
  const start = names.findLastIndex((name) => name === '..' || name.includes('*')) + 1;
  return names
    .slice(start)
    .filter((name) => name !== '' && name !== '.')
    .join('/');
}

function fileNameOf(word: string, isModule: boolean): FileName {
  // After an unknown folder, a script's own is tried with the last name alone.
  const tail = word.includes('*') ? baseName(word) : literalEnd(word.split('/'));
  return { tail, isAbsolute: word.startsWith('/'), isModule };
}

/** `a.b` loads `a` too. */
const pythonModulesIn = (word: string) =>
  word
    .split('.')
    .map((_, index, names) => names.slice(0, index + 1).join('/'))
    .map((path) => fileNameOf(path.replace(/^\/+/, ''), true));

function folderNameOf(word: string): FolderName {
  const names = word.split('/');
  const isGlob = word.includes('*');
  while (names.at(-1)?.includes('*')) names.pop();
  const ending = isGlob ? (/\*[^*/]*?(\.\w+)$/.exec(word)?.[1] ?? '') : '';
  return { tail: literalEnd(names), ending, isGlob };
}

/** Takes plain text. */
export function namesIn(text: string): Names {
  const words = wordsIn(text);
  const interpreters = words.filter(runsCode);
  const loading = text.split('\n').filter((line) => {
    return NAMES_MODULES.test(line) || interpreters.some((word) => word.length > 1 && line.includes(word));
  });
  const modules = wordsIn(loading.join('\n')).filter((word) => !baseName(word).includes('*'));
  const files: FileName[] = [
    ...words.filter((word) => !baseName(word).includes('*')).map((word) => fileNameOf(word, false)),
    ...modules.map((word) => fileNameOf(word, true)),
    ...modules.filter((word) => word.includes('.') && !word.includes('/')).flatMap(pythonModulesIn),
  ];

  const folders = words.filter((word) => word.includes('/') || word.includes('*')).map(folderNameOf);
  const listsFolders = words.some((word) => LISTS_FOLDERS.test(word) || /\*\/\*|^\*.*\.\w+$|^[./]+\*/.test(word));
  if (listsFolders) folders.push(...words.filter((word) => !/[*/]/.test(word)).map(folderNameOf));
  return {
    files: groupBy(files, ({ tail }) => stemOf(tail)),
    folders: folders.filter(({ tail }) => tail !== ''),
    words: new Set(words),
    interpreted: new Set(interpreters.map(syntaxRunBy)),
    listsFolders,
  };
}

const IS_INDEX = /(^|\/)(index\.\w+|__(init|main)__\.py|package\.json)$/;
const withoutEnding = (path: string) => path.replace(/(?<=[^/])\.\w+$/, '');

const wordOfPath = (path: string) => lastWordOf(foldCase(path));

/** The keys of `Names.files` under which a path may stand. */
export function stemsOf(path: string): string[] {
  const word = wordOfPath(path);
  return IS_INDEX.test(word) ? [stemOf(word), stemOf(folderOf(word))] : [stemOf(word)];
}

export function fitsFile({ tail, isAbsolute, isModule }: FileName, path: string): boolean {
  const word = wordOfPath(path);
  const fits = (spelling: string, named = tail) =>
    `/${spelling}`.endsWith(`/${named}`) || (isAbsolute && `/${named}`.endsWith(`/${spelling}`));
  if (fits(word)) return true;
  // Windows adds these endings by itself.
  if (/\.(exe|cmd|bat)$/.test(word)) return fits(withoutEnding(word));
  if (!isModule || (isDataName(word) && !word.endsWith('.json'))) return false;
  // TypeScript names a file by what it is compiled to.
  const isCompiled = syntaxOfName(tail) === 'javascript' && fits(withoutEnding(word), withoutEnding(tail));
  return isCompiled || fits(withoutEnding(word)) || (IS_INDEX.test(word) && fits(folderOf(word)));
}

export function fitsFolder({ tail, ending }: FolderName, path: string): boolean {
  const folded = foldCase(path);
  return folded.endsWith(ending) && folded.replace(/[^/]+/g, lastWordOf).replace(/^/, '/').includes(`/${tail}/`);
}

/** The paths of a tree, ready to be looked up by a name. */
export const indexOf = memoizeWeakly((tree: Tree) => {
  const paths = tree.under('');
  const byStem = new Map<string, string[]>();
  for (const path of paths) {
    for (const stem of stemsOf(path)) {
      const known = byStem.get(stem);
      if (known) known.push(path);
      else byStem.set(stem, [path]);
    }
  }
  const foldersByName = lazy(() => {
    const folders = new Set(paths.map(folderOf));
    for (const folder of folders) folders.add(folderOf(folder));
    return groupBy(folders, (folder) => baseName(wordOfPath(folder)));
  });
  return {
    withStem: (stem: string): readonly string[] => byStem.get(stem) ?? [],
    foldersNamed: ({ tail }: FolderName): readonly string[] => foldersByName().get(baseName(tail)) ?? [],
  };
});
