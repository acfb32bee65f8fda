// Where the text of Task, mise or Composer shows tasks that lie outside the runner's usual file.
import { memoizeWeakly, unique } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import { escapeDots } from '../../common/paths.js';
import { isDataName } from '../../shell/languages.js';
import type { Tree } from '../../tree/tree.js';
import { MISE_PART_FOLDERS, MISE_TASK_FOLDERS } from '../task-files.js';
import { indexOf } from './path-index.js';
import { taskFilesFor } from './tasks.js';
import { Text } from './text.js';
import { holdsWord, literalEnd } from './words.js';

export const MISE_FOLDERS = [...MISE_TASK_FOLDERS, ...MISE_PART_FOLDERS];

/** Matches the path of a script that mise takes for a task, or of a part of its settings. */
export const MISE_TASK = new RegExp(`(^|/)(${MISE_FOLDERS.map(escapeDots).join('|')})/`, 'i');

/** Matches the path of a file that is named as Task's or mise's are. */
export const NAMED_AS_TABLE = /(^|\/)(taskfile[^/]*\.ya?ml|\.?mise[^/]*(\/config(\.local)?|\/conf\.d\/[^/]*)?\.toml)$/i;

const asksForMiseTasks = (text: Text) =>
  (NAMED_AS_TABLE.test(text.path) && text.path.endsWith('.toml')) ||
  MISE_TASK.test(text.path) ||
  taskFilesFor(text).includes('mise.toml');

const NAMES_MISE_TASK = /(\bmise\b|depends\w* ?= ?\[[^\]]{0,2000}|depends|tasks? ?=).*/g;

/** A script names the tasks that it depends on in a comment, which plain text lacks. */
const linesNamingTasks = memoizeWeakly((text: Text) =>
  asksForMiseTasks(text) ? (text.text.toLowerCase().match(NAMES_MISE_TASK) ?? []).join('\n') : '',
);

export const namesMiseTasks = (text: Text): boolean => linesNamingTasks(text) !== '';

/** A name in a variable, or a wildcard that does not follow a whole first name as in `lint:*`. */
const ANY_TASK = /\bmise (run |r )?(-\S+ ){0,5}["']?\$|(?<![:*])\*/;

/** With no name, mise runs `default`. */
export function mayStartMiseTask(text: Text, path: string): boolean {
  const lines = MISE_TASK.test(path) ? linesNamingTasks(text) : '';
  if (lines === '') return false;
  const [firstName = ''] = /[\w-]*/.exec(path.toLowerCase().split(MISE_TASK).at(-1) ?? '') ?? [];
  return path.endsWith('.toml') || firstName === 'default' || holdsWord(lines, firstName) || ANY_TASK.test(lines);
}

const INCLUDES = /^(?:task_config\.)?includes ?[:=].*(?:\n(?:[ \t\r\]].*)?)*/m;

/** The whole file, unless that part is written in the usual way and uses no YAML alias. */
const includesIn = memoizeWeakly(({ path, plain }: Text): string => {
  if (!/\.(ya?ml|toml)$/.test(path) || !plain.includes('includes')) return '';
  const part = INCLUDES.exec(plain)?.[0];
  if (part !== undefined && !part.includes('*')) return part;
  return NAMED_AS_TABLE.test(path) || /\bversion\W+3/.test(plain) ? plain : '';
});

/** The ends of the files and folders that a file of Task or mise takes in. */
export const includedBy = (text: Text): string[] =>
  unique(includesIn(text).match(/[\w./-]+/g) ?? [])
    .map(literalEnd)
    .filter(Boolean);

/** As `Taskfile_{{OS}}.yml` does. */
export const includesByTemplate = (text: Text): boolean => /\}\}\.ya?ml/.test(includesIn(text));

/** The files with the tasks of Task and mise: those with a usual name, and those that they take in. */
export async function tablesIn(tree: Tree): Promise<Set<string>> {
  const found = new Set<string>();
  for (let level = tree.pathsMatching(NAMED_AS_TABLE); level.length > 0 && found.size < LIMITS.importedFiles;) {
    for (const path of level) found.add(path);
    await tree.load(level);
    const names = level.flatMap((path) => includedBy(new Text(path, tree.loadedText(path)))).filter(isDataName);
    level = unique(names.flatMap((name) => indexOf(tree).endingIn(name))).filter((path) => !found.has(path));
  }
  return found;
}

/** The files of the PHP classes that Composer's scripts call. */
export const classesCalledBy = ({ path, text }: Text): string[] =>
  path.endsWith('composer.json') ? (text.match(/\w+(?=::\w)/g) ?? []).map((name) => `${name.toLowerCase()}.php`) : [];
