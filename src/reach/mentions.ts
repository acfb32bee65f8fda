// The files that the literal texts of a program may mean.
import { cached, memoizeWeakly, unique } from '../common/collections.js';
import { baseName, folderOf, isInside } from '../common/paths.js';
import { isDataName } from '../shell/languages.js';
import type { CodeFiles, Reached } from './files.js';
import type { Program } from './program.js';
import { filesMeantBy, type Place, type Search } from './search.js';

export const wordsOfFiles = memoizeWeakly((files: CodeFiles) =>
  memoizeWeakly(({ words }: Program) => words.filter((word) => files.hasName(baseName(word.replaceAll('\\', '/'))))),
);

/** The files that a word of a literal text may mean. A bare name may lie anywhere below the script's folder. */
export function filesMentioned(search: Search, word: string, file: Reached | undefined, place: Place): Reached[] {
  const folder = folderOf(file?.path ?? '');
  const current = unique([...(file ? [folder] : []), ...place.current]);
  // What stands before a leading slash is most often a variable.
  const near = [word, `.${word}`]
    .slice(0, /^[/\\]/.test(word) ? 2 : 1)
    .flatMap((path) => filesMeantBy(search, path, { ...place, current }));
  const isBare = folder !== '' && !word.includes('/') && !place.isApplication;
  return isBare ? unique([...near, ...search.files.namedBelow(folder, word)]) : near;
}

const topFolderOf = (path = '') => path.split('/', 1)[0];

/** The files of one name whose folder a program spells just before that name. Of several copies, it means its own. */
function filesJoined({ files }: Search, word: string, program: Program, file: Reached | undefined): Reached[] {
  const name = baseName(word);
  const ends = program.joinedPaths().get(name);
  const found = ends ? files.named(name).filter(({ path }) => ends.some((end) => `/${path}`.endsWith(end))) : [];
  const own = found.filter(({ path }) => topFolderOf(path) === topFolderOf(file?.path));
  return own.length > 0 ? own : found;
}

/** A guard's data with a bare name may also lie in a folder above its script, or in one that it names elsewhere. */
function filesAround(
  { files, options }: Search,
  word: string,
  { texts }: Program,
  file: Reached | undefined,
): Reached[] {
  if (options.purpose !== 'guard' || !file || word.includes('/') || !isDataName(word)) return [];
  return files
    .named(word)
    .filter(({ path }) => isInside(folderOf(path), file.path) || texts().includes(folderOf(path)));
}

export type Mention = [word: string, named: Reached];

const knownMentions = memoizeWeakly<CodeFiles, (program: Program) => Map<string, Mention[]>>(() =>
  memoizeWeakly(() => new Map<string, Mention[]>()),
);

/** Kept, since many hooks start the same program with other arguments. */
export function mentionsIn(search: Search, program: Program, file: Reached | undefined, place: Place): Mention[] {
  const key = JSON.stringify([
    file?.path,
    search.options.purpose,
    place.isInTool,
    place.current,
    place.likely,
    place.isApplication,
  ]);
  return cached(knownMentions(search.files)(program), key, () =>
    wordsOfFiles(search.files)(program).flatMap((word) => {
      const joined = place.isApplication ? [] : filesJoined(search, word, program, file);
      const found = unique([
        ...filesMentioned(search, word, file, place),
        ...joined,
        ...(place.isInTool ? [] : filesAround(search, word, program, file)),
      ]);
      return found.filter(({ path }) => path !== file?.path).map((named): Mention => [word, named]);
    }),
  );
}
