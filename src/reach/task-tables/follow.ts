// Follows a command to the tasks that it starts, in whichever table they stand.
import { cached, unique, uniqueBy } from '../../common/collections.js';
import { withinLimits } from '../../common/errors.js';
import type { Fact } from '../../common/facts.js';
import { enforce } from '../../common/limits.js';
import { perStore } from '../../patterns/store.js';
import { type Call, withSecrets } from '../../shell/call.js';
import { valuesOf } from '../../shell/options.js';
import { UNKNOWN_VALUES } from '../../shell/unknowns.js';
import type { Document, Node } from '../../syntax/node.js';
import { PARSERS } from '../../syntax/parsers.js';
import type { SourceFile } from '../../syntax/source-file.js';
import { takeVariablesIn } from '../fed-code.js';
import type { CodeFiles, Reached } from '../files.js';
import { pathsMeantBy } from '../places.js';
import { filesMeantBy, inScript, movedTo, type Place, type Runner, runTask, type Search } from '../search.js';
import { COMPOSER } from './composer.js';
import { MISE } from './mise.js';
import { NX } from './nx.js';
import { addPieces } from './pieces.js';
import { type Goal, NO_TASK, type Reader, secretsOf, type Steps, type TableFormat, type Task } from './task.js';
import { TASKFILE } from './taskfile.js';

export const TABLE_FORMATS = { task: TASKFILE, 'go-task': TASKFILE, mise: MISE, composer: COMPOSER, nx: NX };

const documentsOf = perStore(() => new Map<SourceFile, Document | undefined>());

/** `onFlaw` is told of a file that cannot be read whole. */
function readerOf(files: CodeFiles, { syntax }: TableFormat, onFlaw: (file: Reached, reason?: Fact) => void): Reader {
  const { store, fetcher } = files;
  let filesRead = 0;
  return {
    files,
    rootOf(file) {
      enforce('importedFiles', ++filesRead);
      const [source, parse] = [files.source(file), fetcher.library(PARSERS[syntax])];
      if (!parse) return undefined;
      const document = source && cached(documentsOf(store), source, () => parse(source, store.tokens));
      if (!document?.root?.isObject || document.error) onFlaw(file, document?.error?.reason);
      return document?.root;
    },
  };
}

function tasksAt(reader: Reader, format: TableFormat, folders: string[], chosen: Reached[] = []): Task[] {
  const found = chosen.length > 0 ? chosen : folders.flatMap((folder) => format.filesAt(reader.files, folder));
  return [
    ...uniqueBy(found, ({ path }) => path).flatMap((file) => format.tasksIn(reader, file)),
    ...folders.flatMap((folder) => format.scriptsAt?.(reader.files, folder) ?? []),
  ];
}

/** Whether a name fits a pattern with `*`. */
function fits(pattern: string, name: string): boolean {
  const [start = '', ...parts] = pattern.split('*');
  const end = parts.pop();
  if (end === undefined || !name.startsWith(start)) return pattern === name;
  let rest = name.slice(start.length);
  for (const part of parts) {
    if (!rest.includes(part)) return false;
    rest = rest.slice(rest.indexOf(part) + part.length);
  }
  return rest.endsWith(end);
}

/** A text of several lines starts on the line after its opening, in YAML and in TOML. */
const linesOf = (node: Node, command: string) => (offset: number) => {
  const isBlock = /^(\||("{3}|'{3})\s*?\n)/.test(node.file.text.slice(node.start, node.start + 6));
  return node.position.line + (isBlock ? command.slice(0, offset).split('\n').length : 0);
};

const STEPS_IN_A_TASK = 20;

const givenTo = ({ args = [], values }: Goal) => JSON.stringify([args, [...(values ?? [])]]);

function followGoals(search: Search, tasks: Task[], goals: Goal[], call: Call, place: Place): void {
  const [waiting, reached] = [new Map<string, Goal>(), new Set<Task>()];
  function ask(goal: Goal): void {
    const key = JSON.stringify([goal.name, givenTo(goal)]);
    search.spend(key.length / 10);
    waiting.set(key, goal);
  }
  const secrets = tasks.flatMap(secretsOf);
  const inFolder = (folder: string) => ({ ...place, current: pathsMeantBy(folder, place) });
  const stepsOf = (file: Reached): Steps => ({
    shell: (command, node, folder) =>
      runTask(
        search,
        file,
        linesOf(node, command),
        command,
        withSecrets(call, secrets),
        place,
        inFolder(folder).current[0],
      ),
    task: ask,
    start: (script, args = []) => search.take(script, place, { args: [...args], variables: call.variables }),
    loadVariables: (word, folder) => takeVariablesIn(search, [word], inScript(inFolder(folder), file)),
  });
  function run(task: Task, goal: Goal): void {
    const given = givenTo(goal);
    search.spend(STEPS_IN_A_TASK + given.length / 10);
    reached.add(task);
    if (search.isNew('task', task.file.path, task.names[0], given)) task.run(goal, stepsOf(task.file));
  }

  try {
    for (const task of tasks) if (task.names.length === 0) run(task, NO_TASK);
    goals.forEach(ask);
    for (const goal of waiting.values()) {
      search.spend(tasks.length / 2);
      const wanted = goal.name.replace(UNKNOWN_VALUES, '*').replace(/[?{].*/s, '*');
      for (const task of tasks)
        if (task.names.some((name) => fits(wanted, name) || fits(name, wanted))) run(task, goal);
    }
  } finally {
    // Past a limit, what was reached still counts.
    addPieces(search, reached, place);
  }
}

export const runTableTasks =
  (format: TableFormat): Runner =>
  (search, args, call, outer) => {
    const goals = format.goalsIn(args);
    if (goals.length === 0) return false;
    const place = movedTo(outer, valuesOf(args, format.folderOption));
    const named = format.fileOption ? valuesOf(args, format.fileOption) : [];
    const reader = readerOf(search.files, format, (file, reason) => {
      search.take(file, place, { syntax: 'other' });
      if (reason) search.pieces.addGap({ kind: 'unread-tasks', path: file.target.path, reason });
    });
    const chosen = named.flatMap((word) => filesMeantBy(search, word, place));
    const tasks = tasksAt(reader, format, place.current, chosen);
    search.spend(tasks.length);
    followGoals(search, tasks, goals, call, place);
    return false;
  };

/** For each task that can be started from a folder, the commands that do so. */
export const spellingsOfTasksAt = (files: CodeFiles, folder: string): string[][] =>
  unique(Object.values(TABLE_FORMATS)).flatMap((format) => {
    const reader = readerOf(files, format, () => undefined);
    const tasks = withinLimits(
      () => tasksAt(reader, format, [folder]),
      () => [],
    );
    const callable = tasks.filter(({ names, isInternal }) => names.length > 0 && !isInternal);
    return callable.map(({ names }) => names.flatMap(format.spell));
  });
