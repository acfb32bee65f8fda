// What the runners share whose tasks stand in a table of YAML, TOML or JSON.
import { memoizeWeakly } from '../../common/collections.js';
import { inSingleQuotes } from '../../shell/options.js';
import { secretsAmong } from '../../shell/secret-values.js';
import { unknownValue } from '../../shell/unknowns.js';
import type { Node } from '../../syntax/node.js';
import type { CodeFiles, Reached } from '../files.js';

/** The values of a runner's own variables, which it fills in before a shell starts. */
export type Values = (name: string) => string | undefined;

export const layered =
  (own: ReadonlyMap<string, string>, outer?: Values): Values =>
  (name) =>
    own.get(name) ?? outer?.(name);

/** A task that is asked for. Its name may hold `*`, or an unknown value. */
export interface Goal {
  name: string;
  args?: readonly string[];
  values?: ReadonlyMap<string, string>;
}

/** What a task can do. A folder is a word as `cd` takes it. */
export interface Steps {
  shell(command: string, at: Node, folder: string): void;
  task(goal: Goal): void;
  start(file: Reached, args?: readonly string[]): void;
  loadVariables(file: string, folder: string): void;
}

export interface Task {
  /** With its aliases. What holds for every task of a file has no name. */
  names: string[];
  /** Whether only other tasks can start it. */
  isInternal?: boolean;
  file: Reached;
  /** The entries of the file that bear on it. A script has none. */
  entries: Node[];
  run(goal: Goal, steps: Steps): void;
}

export interface Reader {
  files: CodeFiles;
  /** Undefined until the file and its parser have come. */
  rootOf(file: Reached): Node | undefined;
}

export interface TableFormat {
  syntax: 'yaml' | 'toml' | 'json';
  /** The options that move the runner to another folder, and that name its file. */
  folderOption: RegExp;
  fileOption?: RegExp;
  /** The files that it finds by itself. */
  filesAt(files: CodeFiles, folder: string): Reached[];
  tasksIn(reader: Reader, file: Reached): Task[];
  /** The tasks that are scripts, which need no such file. */
  scriptsAt?(files: CodeFiles, folder: string): Task[];
  /** None if the command runs nothing of the repository. */
  goalsIn(args: readonly string[]): Goal[];
  /** The commands that start a task, the usual one first. */
  spell: (name: string) => string[];
}

/** A goal that no task answers, so that only what holds for every task is run. */
export const NO_TASK: Goal = { name: '' };

/** A value that may be given alone or in a list. */
export const oneOrMore = (node: Node | undefined): Node[] =>
  Array.isArray(node?.value) ? node.items : node ? [node] : [];

/** With those that YAML's `<<` merges in, which come first. */
export const membersOf = (node: Node | undefined): Node[] => [
  ...oneOrMore(node?.get('<<')).flatMap(membersOf),
  ...(node?.members.filter(({ name }) => name !== '<<') ?? []),
];

export const memberOf = (node: Node | undefined, name: string): Node | undefined =>
  membersOf(node).findLast((member) => member.name === name);

/** A task may be a command alone, or a list of them. */
export const entriesOf = (task: Node): Node[] => (task.isObject ? membersOf(task) : [task]);

export const isScalar = (node: Node): boolean => node.children.length === 0 && typeof node.value !== 'object';

const secretsBelow = (node: Node): string[] =>
  isScalar(node) ? secretsAmong(node.name, [node.spelling]) : node.children.flatMap(secretsBelow);

/** The values of a task's variables that no report may show. */
export const secretsOf = memoizeWeakly(({ entries }: Task) => entries.flatMap(secretsBelow));

/** The shell code that sets the variables of a table. */
export const exportsOf = (table: Node | undefined, fill: (text: string) => string): string =>
  membersOf(table)
    .filter((member) => /^[a-z_]\w*$/i.test(member.name) && isScalar(member))
    .map(({ name, spelling }) => `export ${name}=${inSingleQuotes(fill(spelling))}; `)
    .join('');

const TEMPLATE = /\{[{%]-?([^{}]*?)-?[}%]\}/g;
const LONGEST_VALUE = 2_000;

/** Fills in `{{ name }}`. Every branch of a condition is kept. */
export const filledIn = (text: string, values: Values): string =>
  text.replace(TEMPLATE, (whole, inner: string) => {
    const [, name = '', rest = ''] = /^\s*(\S*)(.*)/s.exec(inner) ?? [];
    if (/^(else|elif)$/.test(name)) return '\n';
    if (/^(if|range|with|for|end\w*)$/.test(name)) return ' ';
    const fallback = /\bdefault\W+(?:value\W+)?(?<=["'])([^"']*)/.exec(rest)?.[1];
    const value = rest.trim() === '' || fallback !== undefined ? (values(name) ?? fallback) : undefined;
    return value !== undefined && value.length <= LONGEST_VALUE ? value : unknownValue(whole);
  });
