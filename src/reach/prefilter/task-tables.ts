// Where the text of Task, mise or Composer shows tasks that lie outside the runner's usual file.
import { memoizeWeakly, unique } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import { escapeDots } from '../../common/paths.js';
import { isDataName } from '../../shell/languages.js';
import type { Tree } from '../../tree/tree.js';
import { MISE_TASK_FOLDERS } from '../task-files.js';
import { indexOf } from './path-index.js';
import { taskFilesFor } from './tasks.js';
import { Text } from './text.js';
import { holdsWord, literalEnd } from './words.js';

/** Matches the path of a script that mise takes for a task. */
export const MISE_TASK = new RegExp(`(^|/)(${MISE_TASK_FOLDERS.map(escapeDots).join('|')})/`, 'i');

const asksForMiseTasks = (text: Text) =>
  (NAMED_AS_TABLE.test(text.path) && text.path.endsWith('.toml')) ||
  MISE_TASK.test(text.path) ||
  taskFilesFor(text).includes('mise.toml');

/** The lines that may name a task of mise. One may be a comment. */
const linesNamingTasks = memoizeWeakly((text: Text) =>
  asksForMiseTasks(text)
    ? (text.text.toLowerCase().match(/(\bmise\b|depends\w* ?= ?\[[^\]]{0,2000}|depends|tasks? ?=).*/g) ?? []).join('\n')
    : '',
);

export const namesMiseTasks = (text: Text): boolean => linesNamingTasks(text) !== '';

/** With no name, mise runs `default`. */
const ANY_TASK = /\bmise (run |r )?(-\S+ )*["']?\$|["' ]\*/;

export function mayStartMiseTask(text: Text, path: string): boolean {
  const lines = MISE_TASK.test(path) ? linesNamingTasks(text) : '';
  if (lines === '') return false;
  const [name = ''] = /[\w-]*/.exec(path.toLowerCase().split(MISE_TASK).at(-1) ?? '') ?? [];
  return name === 'default' || holdsWord(lines, name) || ANY_TASK.test(lines) || /\w\*/.test(lines.replace(/:\*/g, ''));
}

const INCLUDES = /^(?:task_config\.)?includes ?[:=].*(?:\n(?:[ \t\r\]].*)?)*/m;

/** The ends of the files and folders that a file of Task or mise takes in. */
export const includedBy = ({ path, plain }: Text): string[] =>
  /\.(ya?ml|toml)$/.test(path) && plain.includes('includes')
    ? (INCLUDES.exec(plain)?.[0].match(/[\w./{}-]+/g) ?? []).map(literalEnd).filter(Boolean)
    : [];

/** As `Taskfile_{{OS}}.yml` does. */
export const includesByTemplate = ({ plain }: Text): boolean =>
  plain.includes('}}.y') && /\}\}\.ya?ml/.test(INCLUDES.exec(plain)?.[0] ?? '');

/** Matches the path of a file that is named as Task's or mise's are. */
export const NAMED_AS_TABLE = /(^|\/)(taskfile[^/]*\.ya?ml|\.?mise[^/]*(\/config)?\.toml)$/i;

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
