// Every script of a tree, whether or not a job runs it. To read them all costs less than to follow each job to its own.
import { unique } from '../../common/collections.js';
import { baseName, escapeDots } from '../../common/paths.js';
import { isDataName, syntaxOfName } from '../../shell/languages.js';
import type { Tree } from '../../tree/tree.js';
import { TASK_FILES } from '../task-files.js';
import { prefilterOf } from './closure.js';
import { linkerOf } from './links.js';
import { isManifest, MANIFESTS, tasksIn } from './tasks.js';
import { type Text, textOf } from './text.js';
import { holdsWord, wordOfPath } from './words.js';

export const MOST_FILES_TO_READ = 150;

const namesOf = (files: string[]) => files.map(escapeDots).join('|');

/** Shell scripts, actions and the files of task runners. */
const SCRIPT_NAME = new RegExp(
  String.raw`\.(\w*sh|mk|bats|just)$|(^|/)(action\.ya?ml|${namesOf([...TASK_FILES, ...MANIFESTS])})$`,
  'i',
);

const hasNoKnownEnding = (path: string) => syntaxOfName(path) === undefined && !isDataName(path);

/** The text of some workflows and then of every script, or undefined if there are too many to read for this. */
export async function allScriptsIn(
  tree: Tree,
  workflows: string[],
  most = MOST_FILES_TO_READ,
): Promise<Text[] | undefined> {
  const paths = unique([
    ...workflows,
    ...tree.pathsMatching(SCRIPT_NAME),
    ...tree.executables.filter(hasNoKnownEnding),
  ]);
  const targets = paths.map(tree.resolve);
  if (paths.length > most || targets.some(({ kind }) => kind === 'unseen')) return undefined;
  const files = targets.flatMap(({ kind, path }) => (kind === 'file' ? path : []));
  await tree.load(files);
  return paths.flatMap((path) => {
    const target = tree.resolve(path);
    if (target.kind !== 'file') return [];
    const content = tree.content(target.path);
    return 'text' in content ? textOf(path, content) : [];
  });
}

/** Whether a script holds the name of one of some files. Source code may be named with no ending. */
export function spellOutAny(scripts: Text[], paths: readonly string[]): boolean {
  const names = paths.map((path) => wordOfPath(baseName(path)));
  const stems = names
    .filter((name) => syntaxOfName(name) !== undefined)
    .map((name) => (name.startsWith('__') ? '-m' : name.replace(/\.\w+$/, '')));
  return scripts.some(
    (script) =>
      stems.some((stem) => holdsWord(script.plain, stem)) ||
      (names.some((name) => script.plain.includes(name)) &&
        script.givenScripts().some((given) => names.includes(baseName(given)))),
  );
}

/** Whether one of all the scripts of a tree may name any of some files, also by a wildcard. */
export function mayNameAny(tree: Tree, scripts: Text[], paths: readonly string[]): boolean {
  const texts = scripts.flatMap((script) =>
    isManifest(script.path) ? tasksIn(script.path, script).map((task) => textOf(script.path, task)) : script,
  );
  return paths.some((path) => scripts.some((script) => script.path === path) || prefilterOf(tree).namedIn(texts, path));
}

/** Whether they give an interpreter a further file, which is then a script whatever its name. */
export function runOtherScripts(tree: Tree, scripts: Text[]): boolean {
  const known = new Set(scripts.map(({ path }) => path));
  return scripts.some((script) =>
    linkerOf(tree)
      .linksOf(script, 'handedOver')
      .all.some((path) => !known.has(path)),
  );
}
