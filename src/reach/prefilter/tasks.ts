// The tasks that a text may start: a package's scripts one by one, and the files of other runners whole.
import { memoizeWeakly } from '../../common/collections.js';
import { baseName } from '../../common/paths.js';
import { at, jsonIn } from '../../common/records.js';
import {
  DENO_FILES,
  FOLDER_RUNNERS,
  JUSTFILES,
  LIFE_CYCLES,
  MAKEFILES,
  MONOREPO_RUNNERS,
  PACKAGE_MANAGERS,
  SCRIPT_LISTS,
  WHOLE_FILES,
} from '../task-files.js';
import { holdsWord, wordsIn } from './words.js';

const FILES_OF_RUNNERS = Object.entries({
  ...Object.fromEntries(Object.entries(WHOLE_FILES).map(([program, { names }]) => [program, names])),
  make: MAKEFILES,
  gmake: MAKEFILES,
  just: [...JUSTFILES, 'mod.just'],
  deno: DENO_FILES,
});

const RUNS_SCRIPTS = new RegExp(
  String.raw`(?<![\w-])(${[...PACKAGE_MANAGERS, ...SCRIPT_LISTS, ...MONOREPO_RUNNERS, 'node --run', 'deno task'].join('|')})(?![\w-])`,
);

/** Both take plain text. */
export const runsScripts = (text: string): boolean => RUNS_SCRIPTS.test(text);

export const foldersRunBy = (text: string): RegExp[] =>
  Object.entries(FOLDER_RUNNERS).flatMap(([program, sources]) => (text.includes(`${program} run`) ? sources : []));

/** The names of the files that the programs among some words look for. */
export const taskFilesFor = (words: ReadonlySet<string>): string[] =>
  FILES_OF_RUNNERS.flatMap(([program, names]) => (words.has(program) ? names : []));

/** Any command may run a task that one of these files gives a name. */
export const MANIFESTS = ['package.json', 'pyproject.toml', '.npmrc'];

export const isManifest = (path: string): boolean => MANIFESTS.includes(baseName(path));

export interface Task {
  /** In lower case. Undefined if the task holds for every script. */
  name: string | undefined;
  /** Whether it takes a package manager to start it. */
  isScript: boolean;
  text: string;
}

function tasksOfPackage(text: string): Task[] {
  const data = jsonIn(text);
  if (data === undefined) return [{ name: undefined, isScript: true, text }];
  const bin = at(data, 'bin');
  const bins = typeof bin === 'string' ? { [baseName(String(at(data, 'name')))]: bin } : bin;
  const tasksIn = (table: unknown, isScript: boolean) =>
    Object.entries(table ?? {}).map(([name, value]) => ({ name: name.toLowerCase(), isScript, text: String(value) }));
  return [...tasksIn(at(data, 'scripts'), true), ...tasksIn(bins, false)];
}

/** Every key in a table of scripts or tasks leads to that whole table. */
const tasksOfProject = (text: string): Task[] =>
  text
    .split(/^(?=\s*\[)/m)
    .filter((table) => /scripts|tasks/.test(table))
    .flatMap((table) =>
      [...table.matchAll(/([\w-]+)["']?\s*[=\]]/g)].map(([, name = '']) => ({
        name: name.toLowerCase(),
        isScript: false,
        text: table,
      })),
    );

const tasksOfSettings = (text: string): Task[] => [{ name: undefined, isScript: true, text }];

const READERS: Partial<Record<string, (content: { text: string }) => Task[]>> = {
  'package.json': memoizeWeakly(({ text }) => tasksOfPackage(text)),
  'pyproject.toml': memoizeWeakly(({ text }) => tasksOfProject(text)),
  '.npmrc': memoizeWeakly(({ text }) => tasksOfSettings(text)),
};

export const tasksIn = (path: string, content: { text: string }): Task[] => READERS[baseName(path)]?.(content) ?? [];

/** Takes plain text, and tells which tasks it may start. */
export function taskTest(text: string, words: ReadonlySet<string>): (task: Task) => boolean {
  const lines = text.split('\n').filter(runsScripts).join('\n');
  const given = wordsIn(lines);
  const isAnyScript = /\b(run|yarn|pnpm|run-[sp]|npm-run-all)\s+(-\S+\s+)*[\w:.-]*[$*]/.test(lines);
  const ofLifeCycles = LIFE_CYCLES.flatMap(([command, scripts]) =>
    given.some((word) => command.test(word) || word === 'yarn') ? scripts : [],
  );
  const isNamed = (name: string) => holdsWord(lines, name) || ofLifeCycles.some((own) => own.toLowerCase() === name);
  return ({ name, isScript }) => {
    if (!isScript) return words.has(name ?? '');
    return (
      lines !== '' &&
      (name === undefined || isAnyScript || isNamed(name.replace(/^(pre|post)(?=.)/, '')) || isNamed(name))
    );
  };
}
