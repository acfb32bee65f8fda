// The tasks that a text may start: a package's scripts one by one, and the files of other runners whole.
import { groupBy, memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { baseName } from '../../common/paths.js';
import { at, jsonIn, stringsIn } from '../../common/records.js';
import {
  DENO_FILES,
  FOLDER_RUNNERS,
  JUSTFILES,
  LIFE_CYCLES,
  MAKEFILES,
  MONOREPO_RUNNERS,
  NX_FILES,
  PACKAGE_MANAGERS,
  PYTHON_TASK_FILES,
  SCANNER_FILES,
  SCRIPT_LISTS,
  type TaskFolder,
  WHOLE_FILES,
} from '../task-files.js';
import { taskCommandsIn } from './in-programs.js';
import type { Text } from './text.js';
import { captured, holdsWord } from './words.js';

const FILES_OF_RUNNERS = new Map(
  Object.entries({
    ...Object.fromEntries(Object.entries(WHOLE_FILES).map(([program, { names }]) => [program, names])),
    make: MAKEFILES,
    gmake: MAKEFILES,
    just: [...JUSTFILES, 'mod.just'],
    ...SCANNER_FILES,
    deno: DENO_FILES,
    bun: ['bunfig.toml'],
    nx: NX_FILES,
    cargo: ['.cargo/config.toml', 'Makefile.toml'],
    turbo: ['turbo.json'],
    ...Object.fromEntries(Object.entries(PYTHON_TASK_FILES).map(([program, name]) => [program, [name]])),
  }),
);

const anyWordOf = (words: string[], rest = '', flags = '') =>
  new RegExp(String.raw`(?<![\w.-])(?:${words.join('|')})(?![\w/:-])${rest}`, flags);

/** A script may choose its package manager when it runs. */
const BY_VARIABLE = String.raw`\$[\w{}:-]{1,50} (?:run|test)`;
const SCRIPT_RUNNERS = [
  ...PACKAGE_MANAGERS,
  ...SCRIPT_LISTS,
  ...MONOREPO_RUNNERS,
  'node --run',
  'deno task',
  BY_VARIABLE,
];
/** Nx's own MCP server runs no task. */
const FILE_RUNNER = anyWordOf([...FILES_OF_RUNNERS.keys()], '(?<!nx(?= mcp))', 'g');
const SCRIPT_COMMAND = anyWordOf(SCRIPT_RUNNERS, '.*', 'g');
/** One line of source code may hold a whole document. */
const SCRIPT_COMMAND_IN_SOURCE = anyWordOf(SCRIPT_RUNNERS, '.{0,300}', 'g');

/** Matches plain text that may start a task of a manifest. */
export const RUNS_TASKS = anyWordOf([
  ...SCRIPT_RUNNERS,
  'npx',
  'uvx?',
  'poetry',
  'pdm',
  'poe',
  'pipx?',
  'hatch',
  'pixi',
  'rye',
  'tox',
]);

const startsFolder = memoize(
  (program: string) => new RegExp(String.raw`${program}( [+-]\S+){0,3} (run|xtask|r |tool (?!cover))`),
);

/** A script may go on to start what it builds, if it says where that is. */
const runsOrBuilds = (plain: string, program: string) =>
  (plain.includes(program) && startsFolder(program).test(plain)) ||
  (plain.includes(`${program} build`) && / build .*-o\b|\btarget\//.test(plain));

export const foldersRunBy = memoizeWeakly(({ plain }: Text): RegExp[] =>
  Object.entries(FOLDER_RUNNERS).flatMap(([program, sources]) => (runsOrBuilds(plain, program) ? sources : [])),
);

const TASK_FILE_NAMES = new Set([...FILES_OF_RUNNERS.values()].flat().map((name) => baseName(name).toLowerCase()));

export const isTaskFileName = (name: string): boolean => TASK_FILE_NAMES.has(name);

const runnersIn = memoizeWeakly(({ plain, language }: Text) =>
  unique((language ? taskCommandsIn(plain).join('\n') : plain).match(FILE_RUNNER) ?? []),
);

export const taskFoldersFor = (text: Text): TaskFolder[] =>
  runnersIn(text).flatMap((program) => WHOLE_FILES[program]?.folders ?? []);

/** The names of the files that the programs in a text look for, in lower case. */
export const taskFilesFor = memoizeWeakly((text: Text): string[] =>
  runnersIn(text)
    .flatMap((program) => FILES_OF_RUNNERS.get(program) ?? [])
    .map((name) => name.toLowerCase()),
);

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

/** Stands for the files that a package's modules may import by a name that starts with `#`. */
const IMPORTS = '#';

function tasksOfPackage(text: string): Task[] {
  const data = jsonIn(text);
  if (data === undefined) return [{ name: undefined, isScript: true, text }];
  const bin = at(data, 'bin');
  const bins = typeof bin === 'string' ? { [baseName(String(at(data, 'name')))]: bin } : bin;
  const tasksAmong = (table: unknown, isScript: boolean) =>
    Object.entries(table ?? {}).map(([name, value]) => ({ name: name.toLowerCase(), isScript, text: String(value) }));
  const imported = JSON.stringify(at(data, 'imports') ?? '').match(/(?<=")\.\/[^"*]+(?=")/g) ?? [];
  const ofImports = imported.map((path) => ({ name: IMPORTS, isScript: false, text: `node ${path}` }));
  const ofWireit = Object.entries(at(data, 'wireit') ?? {}).map(([name, entry]) => [
    name,
    `npm run ${stringsIn(entry).join(' ')}`,
  ]);
  const staged = stringsIn(at(data, 'lint-staged')).map((command) => ({
    name: 'lint-staged',
    isScript: false,
    text: command,
  }));
  return [
    ...tasksAmong(at(data, 'scripts'), true),
    ...tasksAmong(Object.fromEntries(ofWireit), true),
    ...staged,
    ...tasksAmong(bins, false),
    ...ofImports,
  ];
}

/** The word `scripts` in `[project.scripts]` is no task, and stands in most commands. */
const TABLE_NAME = /^\s*\[(project|tool\.\w+)\.(scripts|tasks)\]/;

function namesInTable(table: string): string[] {
  const ofTox = /^\s*(\[?tool\.)?tox\b/m.test(table) ? ['tox'] : [];
  if (!/^\s*(\[.*|[\w.]*)(scripts|tasks)\b/m.test(table)) return ofTox;
  return [...ofTox, ...captured(table.replace(TABLE_NAME, ''), /([\w-]+)["']?\s*[=\]]/g)];
}

/** Every key in a table of scripts or tasks leads to that whole table. */
const tasksOfProject = (text: string): Task[] =>
  text
    .split(/^(?=\s*\[)/m)
    .flatMap((table) =>
      namesInTable(table).map((name) => ({ name: name.toLowerCase(), isScript: false, text: table })),
    );

const tasksOfSettings = (text: string): Task[] => [{ name: undefined, isScript: true, text }];

const READERS: Partial<Record<string, (content: { text: string }) => Task[]>> = {
  'package.json': memoizeWeakly(({ text }) => tasksOfPackage(text)),
  'pyproject.toml': memoizeWeakly(({ text }) => tasksOfProject(text)),
  '.npmrc': memoizeWeakly(({ text }) => tasksOfSettings(text)),
};

const ANY_SCRIPT = /\b(run|yarn|pnpm|run-[sp]|npm-run-all)\s+(-\S+\s+)*[\w:.-]*[$*]/;

const LONGEST_ARRAY = 200;

/** Puts in the words of each array that a text begins once, and with a plain word. The environment holds no arrays. */
function withArrays(commands: string, plain: string): string {
  if (!commands.includes('[@]')) return commands;
  const parts = groupBy(plain.matchAll(/\b(\w+)(\+?)=\(([^()]*)/g), ([, name]) => name);
  const wordsOf = memoize((name: string) => {
    const [first, ...later] = parts.get(name) ?? [];
    const words = [first, ...later]
      .map((part) => part?.[3])
      .join(' ')
      .trim()
      .replace(/\s+/g, ' ');
    const isPlain = /^\s*\w/.test(first?.[3] ?? '') && later.every(([, , appends]) => appends);
    return isPlain && words.length <= LONGEST_ARRAY ? words : undefined;
  });
  return commands.replace(/\$\{(\w+)\[@\]\}/g, (whole, name: string) => wordsOf(name) ?? whole);
}

/** Tells which tasks a text may start. */
const taskTest = memoizeWeakly((text: Text) => {
  const { plain } = text;
  const found = (text.language ? plain.match(SCRIPT_COMMAND_IN_SOURCE) : plain.match(SCRIPT_COMMAND)) ?? [];
  const commands = withArrays([...found, ...(text.language ? taskCommandsIn(plain) : [])].join('\n'), plain);
  const given = unique(commands.match(/[\w-]+/g) ?? []);
  const ofLifeCycles = LIFE_CYCLES.flatMap(([verb, scripts]) =>
    given.some((word) => verb.test(word) || word === 'yarn') ? scripts : [],
  );
  const named = new Set([
    ...commands.split(/[\s,;&|()`=]+/).flatMap((word) => [word, word.replace(/^\w+:|^.*#/, '')]),
    ...ofLifeCycles.map((name) => name.toLowerCase()),
  ]);
  const isAnyScript = ANY_SCRIPT.test(commands);
  return ({ name, isScript }: Task): boolean => {
    if (name === IMPORTS) return text.importsByManifest();
    if (!isScript) return holdsWord(plain, name ?? '');
    if (commands === '') return false;
    return name === undefined || isAnyScript || named.has(name) || named.has(name.replace(/^(pre|post)/, ''));
  };
});

export const tasksIn = (path: string, content: { text: string }): Task[] => READERS[baseName(path)]?.(content) ?? [];

const startedAmong = memoizeWeakly((text: Text) => memoizeWeakly((tasks: Task[]) => tasks.filter(taskTest(text))));

export const tasksStartedBy = (text: Text, path: string, content: { text: string }): Task[] =>
  startedAmong(text)(tasksIn(path, content));
