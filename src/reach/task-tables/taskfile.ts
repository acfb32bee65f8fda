// Task, whose tasks stand in `Taskfile.yml` and in the files that it includes.
import { enforce } from '../../common/limits.js';
import { folderOf, foldersUpFrom, joinPath } from '../../common/paths.js';
import { operandsOf, withArguments } from '../../shell/options.js';
import { inCheckout, isKnown, pathIn, UNKNOWN_VALUES, unknownValue } from '../../shell/unknowns.js';
import { type Node, texts } from '../../syntax/node.js';
import type { CodeFiles, Reached } from '../files.js';
import { pathsMeantBy } from '../places.js';
import { TASKFILES } from '../task-files.js';
import {
  entriesOf,
  exportsOf,
  filledIn,
  type Goal,
  isScalar,
  layered,
  memberOf,
  membersOf,
  oneOrMore,
  type Reader,
  type Steps,
  type TableFormat,
  type Task,
  type Values,
} from './task.js';

/** What a file has from those that include it. */
interface Scope {
  /** What the names of its tasks start with, the usual one first. */
  prefixes: string[];
  folder: string;
  values: Values;
  /** Shell code that sets the variables of every task. */
  exports: string;
  /** The files on the way to it. */
  outer: string[];
}

const IDLE_IN_FILE = /^(tasks|version)$/;

/** Each variable of a table may use those before it. */
function variablesIn(table: Node | undefined, outer: Values): Map<string, string> {
  const own = new Map<string, string>();
  const all = layered(own, outer);
  for (const member of membersOf(table))
    own.set(`.${member.name}`, isScalar(member) ? filledIn(member.spelling, all) : unknownValue(member.spelling));
  return own;
}

const withVariables = (outer: Values, table: Node | undefined) => layered(variablesIn(table, outer), outer);

/** Variables can come from commands and from files. */
function setUp(owner: Node, values: Values, folder: string, steps: Steps): void {
  for (const variable of ['vars', 'env'].flatMap((key) => membersOf(memberOf(owner, key)))) {
    const command = memberOf(variable, 'sh');
    if (command) steps.shell(filledIn(command.text, values), command, folder);
  }
  for (const file of texts(memberOf(owner, 'dotenv'))) steps.loadVariables(filledIn(file, values), folder);
}

function runTask(node: Node, scope: Scope, goal: Goal, steps: Steps): void {
  const given = layered(new Map(goal.values).set('.CLI_ARGS', withArguments('', goal.args).trim()), scope.values);
  const values = withVariables(given, memberOf(node, 'vars'));
  const folder = pathIn(scope.folder, filledIn(memberOf(node, 'dir')?.text ?? '.', values));
  const exports = scope.exports + exportsOf(memberOf(node, 'env'), (text) => filledIn(text, values));
  const ask = (name: string, step: Node, own: Values) =>
    steps.task({
      name: name.startsWith(':') ? name.slice(1) : `${scope.prefixes[0]}${name}`,
      args: goal.args ?? [],
      values: new Map([...(goal.values ?? []), ...variablesIn(memberOf(step, 'vars'), own)]),
    });

  function take(step: Node, isDependency: boolean, outer = values): void {
    const rounds = (memberOf(step, 'for')?.items ?? []).map((item) =>
      layered(new Map([['.ITEM', item.spelling]]), outer),
    );
    for (const own of rounds.length > 0 ? rounds : [outer]) {
      const name = isDependency && !step.isObject ? step : memberOf(step, 'task');
      if (name) ask(filledIn(name.spelling, own), step, own);
      else if (!step.isObject) steps.shell(exports + filledIn(step.spelling, own), step, folder);
      for (const inner of membersOf(step)) if (/^(cmd|sh|defer|if)$/.test(inner.name)) take(inner, false, own);
    }
  }

  setUp(node, values, folder, steps);
  const stepsAt = (...keys: string[]) => keys.flatMap((key) => oneOrMore(memberOf(node, key)));
  for (const step of stepsAt('deps')) take(step, true);
  for (const step of node.isObject ? stepsAt('if', 'preconditions', 'status', 'cmd', 'cmds') : oneOrMore(node))
    take(step, false);
}

const filesIn = (files: CodeFiles, folder: string) => TASKFILES.flatMap((name) => files.at(joinPath(folder, name)));

function includedBy(reader: Reader, file: Reached, entry: Node, scope: Scope): Task[] {
  const { files } = reader;
  const fill = (node: Node | undefined) => filledIn(node?.text ?? '', scope.values);
  const here = { current: [folderOf(file.path)], likely: [] };
  const namespaces = [entry.name, ...texts(memberOf(entry, 'aliases'))].map((name) => `${name}:`);
  const folder = memberOf(entry, 'dir');
  const inner: Scope = {
    ...scope,
    prefixes:
      memberOf(entry, 'flatten')?.value === true
        ? scope.prefixes
        : scope.prefixes.flatMap((prefix) => namespaces.map((name) => prefix + name)),
    folder: folder ? pathIn(inCheckout(folderOf(file.path)), fill(folder)) : scope.folder,
    values: withVariables(scope.values, memberOf(entry, 'vars')),
    outer: [...scope.outer, file.path],
  };
  enforce('nesting', inner.prefixes.length);
  return pathsMeantBy(fill(memberOf(entry, 'taskfile') ?? entry), here)
    .flatMap((path) =>
      isKnown(path) ? [...files.at(path), ...filesIn(files, path)] : files.matching(path.replace(UNKNOWN_VALUES, '*')),
    )
    .filter(({ path }) => !inner.outer.includes(path))
    .flatMap((included) => tasksWithin(reader, included, inner));
}

/** A namespace by itself starts its `default` task. */
const namesOf = (node: Node, { prefixes }: Scope) =>
  prefixes.flatMap((prefix) => [
    ...[node.name, ...texts(memberOf(node, 'aliases'))].map((name) => prefix + name),
    ...(node.name === 'default' && prefix !== '' ? [prefix.slice(0, -1)] : []),
  ]);

function tasksWithin(reader: Reader, file: Reached, outer: Scope): Task[] {
  const root = reader.rootOf(file);
  if (!root) return [];
  const own = layered(new Map([['.TASKFILE_DIR', inCheckout(folderOf(file.path))]]), outer.values);
  const values = withVariables(own, memberOf(root, 'vars'));
  const exports = outer.exports + exportsOf(memberOf(root, 'env'), (text) => filledIn(text, values));
  const scope = { ...outer, values, exports };
  const includes = membersOf(memberOf(root, 'includes'));
  return [
    {
      names: [],
      file,
      entries: membersOf(root).filter(({ name }) => !IDLE_IN_FILE.test(name)),
      run: (_, steps) => [root, ...includes].forEach((owner) => setUp(owner, values, scope.folder, steps)),
    },
    ...membersOf(memberOf(root, 'tasks')).map((node): Task => ({
      names: namesOf(node, scope),
      isInternal: memberOf(node, 'internal')?.value === true,
      file,
      entries: entriesOf(node),
      run: (goal, steps) => runTask(node, scope, goal, steps),
    })),
    ...includes.flatMap((entry) => includedBy(reader, file, entry, scope)),
  ];
}

const VALUED = /^(-[dtoCI]|--(dir|taskfile|output|concurrency|interval|sort))$/;
const ONLY_SHOWS = /^(--(version|help|init|completion)|-h)$/;

export const TASKFILE: TableFormat = {
  syntax: 'yaml',
  folderOption: /^(-d|--dir)$/,
  fileOption: /^(-t|--taskfile)$/,
  filesAt: (files, folder) =>
    foldersUpFrom(folder)
      .map((outer) => filesIn(files, outer))
      .find((found) => found.length > 0) ?? [],
  tasksIn(reader, file) {
    const folder = inCheckout(folderOf(file.path));
    const values = layered(new Map(['.ROOT_DIR', '.USER_WORKING_DIR'].map((name) => [name, folder])));
    return tasksWithin(reader, file, { prefixes: [''], folder, values, exports: '', outer: [] });
  },
  goalsIn(words) {
    const end = words.includes('--') ? words.indexOf('--') : words.length;
    const [own, args] = [words.slice(0, end), words.slice(end + 1)];
    if (own.some((word) => ONLY_SHOWS.test(word))) return [];
    const operands = operandsOf(own, VALUED).map((word) => word.split(/=(.*)/s));
    const values = new Map(operands.flatMap(([name, value]) => (value === undefined ? [] : [[`.${name}`, value]])));
    const names = operands.flatMap(([name = '', value]) => (value === undefined ? name : []));
    const lists = own.some((word) => /^(-[la]|--list(-all)?)$/.test(word));
    return (names.length > 0 ? names : [lists ? '' : 'default']).map((name) => ({ name, args, values }));
  },
  spell: (name) => [`task ${name}`, `go-task ${name}`, ...(name === 'default' ? ['task'] : [])],
};
