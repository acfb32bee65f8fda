// mise, whose tasks stand in `mise.toml` or are scripts in a folder of tasks.
import { folderOf, foldersUpFrom, joinPath, pathFrom, withEnding } from '../../common/paths.js';
import { operandsOf, withArguments } from '../../shell/options.js';
import { inCheckout, pathIn } from '../../shell/unknowns.js';
import { type Node, texts } from '../../syntax/node.js';
import type { CodeFiles, Reached } from '../files.js';
import { pathsMeantBy } from '../places.js';
import { MISE_FILES, MISE_PART_FOLDERS, MISE_TASK_FOLDERS } from '../task-files.js';
import {
  entriesOf,
  exportsOf,
  filledIn,
  type Goal,
  layered,
  membersOf,
  NO_TASK,
  oneOrMore,
  type Reader,
  type Steps,
  type TableFormat,
  type Task,
} from './task.js';

interface Project {
  folder: string;
  fill: (text: string) => string;
  /** Shell code that sets the variables of every task. */
  exports: string;
}

/** The versions of tools are dependencies. */
const IDLE_IN_FILE = /^(tasks|tools|min_version|_)$/;

function goalOf(text: string): Goal {
  const [name = '', ...args] = text.trim().split(/\s+/);
  return { name, args };
}

const valuesIn = (node: Node | undefined, key: string) => oneOrMore(node).map((item) => (item.get(key) ?? item).text);

/** The table `_` of `env` names scripts to source, files of variables, and folders of programs. */
function exportsIn(owner: Node, folder: string, fill: Project['fill']): string {
  const lines = oneOrMore(owner.get('env')).map((table) => {
    const folders = valuesIn(table.get('_')?.get('path'), 'path').map((path) => pathIn(folder, fill(path)));
    const scripts = valuesIn(table.get('_')?.get('source'), 'path').map((path) => pathIn(folder, fill(path)));
    return [
      exportsOf(table, fill),
      ...folders.map((path) => `${withArguments('export', [`PATH=${path}`])}:"$PATH"; `),
      ...scripts.map((path) => `${withArguments('.', [path])}; `),
    ].join('');
  });
  return lines.join('');
}

function loadVariables(owner: Node, { folder, fill }: Project, steps: Steps): void {
  for (const table of oneOrMore(owner.get('env')))
    for (const file of valuesIn(table.get('_')?.get('file'), 'path')) steps.loadVariables(fill(file), folder);
}

function runTask(node: Node, project: Project, goal: Goal, steps: Steps): void {
  const { fill } = project;
  const folder = pathIn(project.folder, fill(node.get('dir')?.text ?? '.'));
  const exports = project.exports + exportsIn(node, project.folder, fill);
  const stepsAt = (...keys: string[]) => keys.flatMap((key) => oneOrMore(node.get(key)));
  loadVariables(node, project, steps);
  for (const step of stepsAt('depends', 'depends_post'))
    steps.task(goalOf(fill((step.get('task') ?? step.get(0) ?? step).text)));
  for (const step of node.isObject ? stepsAt('run', 'run_windows', 'file') : oneOrMore(node)) {
    const command = step.name === 'file' ? withArguments('', [pathIn(project.folder, step.text)]) : fill(step.text);
    if (!step.isObject) steps.shell(exports + withArguments(command, goal.args), step, folder);
    for (const name of oneOrMore(step.first('task', 'tasks'))) steps.task(goalOf(fill(name.text)));
  }
}

const tasksAmong = (file: Reached, table: Node | undefined, project: Project): Task[] =>
  (table?.members ?? []).map((node) => ({
    names: [node.name, ...oneOrMore(node.get('alias')).map(({ text }) => text)],
    file,
    entries: entriesOf(node),
    run: (goal, steps) => runTask(node, project, goal, steps),
  }));

const DEPENDS = /(?<=^(?:#|\/\/) ?\[?MISE\]? +depends\w* ?=).*/gm;

/** `lint/shell.sh` is the task `lint:shell`. A comment in it can name the tasks that it depends on. */
const scriptsIn = (files: CodeFiles, folder: string): Task[] =>
  files.below(folder).map((file) => ({
    names: [
      withEnding(pathFrom(folder, file.path), '')
        .replace(/\/_default$/, '')
        .replaceAll('/', ':'),
    ],
    file,
    entries: [],
    run({ args }, steps) {
      const lists = files.source(file)?.text.match(DEPENDS) ?? [];
      for (const [, name = ''] of lists.join().matchAll(/["']([^"']+)["']/g)) steps.task(goalOf(name));
      steps.start(file, args);
    },
  }));

function tasksIn(reader: Reader, file: Reached): Task[] {
  const root = reader.rootOf(file);
  if (!root) return [];
  const here = folderOf(file.path).replace(/(^|\/)(\.config(\/mise)?|\.?mise)(\/conf\.d)?$/, '');
  const folder = inCheckout(here);
  const values = new Map([['config_root', folder]]);
  for (const { name, spelling } of root.get('vars')?.members ?? []) values.set(`vars.${name}`, spelling);
  const fill = (text: string) => filledIn(text, layered(values));
  const project = { folder, fill, exports: exportsIn(root, folder, fill) };
  const included = texts(root.get('task_config')?.get('includes'))
    .flatMap((word) => pathsMeantBy(word, { current: [here], likely: [] }))
    .flatMap((path) => [
      ...scriptsIn(reader.files, path),
      ...reader.files.at(path).flatMap((other) => tasksAmong(other, reader.rootOf(other), project)),
    ]);
  const shared: Task = {
    names: [],
    file,
    entries: membersOf(root).filter(({ name }) => !IDLE_IN_FILE.test(name)),
    run(_, steps) {
      loadVariables(root, project, steps);
      steps.shell(project.exports, root.get('env') ?? root, folder);
      for (const hook of root.get('hooks')?.members ?? [])
        for (const command of valuesIn(hook, 'script')) steps.shell(fill(command), hook, folder);
    },
  };
  return [shared, ...tasksAmong(file, root.get('tasks'), project), ...included];
}

const VALUED = /^(-[CEjost]|--(cd|env|jobs|output|shell|tool))$/;
const USES_PROJECT = /^(exec|x|env|e|hook-env|activate|install|i)$/;
const RUNS_NOTHING = /^(version|v|ls|list|which|where|doctor|trust|settings|tasks|current|help|)$/;

export const MISE: TableFormat = {
  syntax: 'toml',
  folderOption: /^(-C|--cd)$/,
  filesAt: (files, folder) => [
    ...MISE_FILES.flatMap((name) => files.around(name)(folder)),
    ...foldersUpFrom(folder).flatMap((outer) =>
      MISE_PART_FOLDERS.flatMap((name) => files.below(joinPath(outer, name))),
    ),
  ],
  tasksIn,
  scriptsAt: (files, folder) =>
    foldersUpFrom(folder).flatMap((outer) =>
      MISE_TASK_FOLDERS.flatMap((name) => scriptsIn(files, joinPath(outer, name))),
    ),
  goalsIn(words) {
    const [verb = '', second] = operandsOf(words, VALUED);
    const isRun = /^(run|r|watch|w)$/.test(verb) || (verb === 'tasks' && second === 'run');
    if (!isRun && USES_PROJECT.test(verb)) return [NO_TASK];
    if (!isRun && RUNS_NOTHING.test(verb)) return [];
    const rest = words.slice(words.indexOf(verb === 'tasks' ? 'run' : verb) + Number(isRun));
    const starts = [0, ...rest.flatMap((word, index) => (word === ':::' ? index + 1 : []))];
    return starts.map((start, index) => {
      const own = rest.slice(start, (starts[index + 1] ?? Infinity) - 1);
      const [name = 'default'] = operandsOf(own, VALUED);
      return { name, args: own.slice(own.indexOf(name) + 1).filter((word) => word !== '--') };
    });
  },
  spell: (name) => ['mise run', 'mise r', 'mise', 'mise tasks run'].map((start) => `${start} ${name}`),
};
