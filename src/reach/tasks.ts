// The commands by which a task or a script of the repository is started by its name.
import { unique } from '../common/collections.js';
import { baseName, isInside, joinPath, pathFrom } from '../common/paths.js';
import { at, jsonIn } from '../common/records.js';
import type { Store } from '../patterns/store.js';
import { namesOfSyntax } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import { Fetcher } from './fetcher.js';
import { CodeFiles } from './files.js';
import { parseMakefile } from './makefile.js';
import { prefilterOf } from './prefilter/closure.js';
import { Text } from './prefilter/text.js';
import { JUSTFILES, MAKEFILES } from './task-files.js';
import { spellingsOfTasksAt } from './task-tables/follow.js';

export interface NamedTask {
  /** The usual one first. It is the one that is followed. */
  spellings: string[];
  /** From the workspace. An agent can go to any folder before it gives a command. */
  folder: string;
  /** Whether its command alone shows which files it leads to, as a script's does. */
  isScript?: boolean;
}

/** `folder` is from the workspace. */
type Spellings = (name: string, folder: string) => string[];

const ofPackage: Spellings = (name, folder) => [
  `npm run ${name}`,
  ...(/^(test|start|stop|restart)$/.test(name) ? [`npm ${name}`] : []),
  ...(/^(pre|post)?(install|prepare)$/.test(name) ? ['npm install', 'npm ci', 'pnpm install', 'yarn install'] : []),
  ...['npm run-script', 'pnpm', 'pnpm run', 'yarn', 'yarn run', 'bun run', 'node --run'].map((run) => `${run} ${name}`),
  ...[`npm --prefix ${folder} run`, `pnpm -C ${folder}`, `pnpm --filter ${baseName(folder)}`].map(
    (run) => `${run} ${name}`,
  ),
  ...['--prefix', '-w', '--workspace'].map((option) => `npm run ${name} ${option} ${folder}`),
];

const targetsIn = (text: string) =>
  parseMakefile(text).flatMap((statement) => (statement.kind === 'rule' ? statement.targets.split(/\s+/) : []));

const KINDS: { files: string[]; namesIn: (text: string) => string[]; spell: Spellings }[] = [
  { files: ['package.json'], namesIn: (text) => Object.keys(at(jsonIn(text), 'scripts') ?? {}), spell: ofPackage },
  {
    files: MAKEFILES,
    namesIn: (text) => ['', ...targetsIn(text).filter((name) => /^\w/.test(name))],
    spell: (name, folder) => [`make ${name}`, `make -C ${folder} ${name}`],
  },
  {
    files: JUSTFILES,
    namesIn: (text) => ['', ...(text.match(/(?<=^@?)[a-z_][\w-]*(?=.*:)/gim) ?? [])],
    spell: (name) => [`just ${name}`],
  },
];

const SCRIPT_STARTERS = ['bash ', 'bash ./', './', '', 'sh ', 'sh ./'];

/** The tasks in some folders of a workspace, and its shell scripts: those with the ending and some `scripts` more. */
export async function namedTasksIn(
  store: Store,
  tree: Tree,
  root: string,
  folders: string[],
  scripts: string[],
): Promise<NamedTask[]> {
  const files = folders
    .flatMap((folder) =>
      KINDS.flatMap((kind) => kind.files.map((name) => ({ kind, folder, file: tree.resolve(joinPath(folder, name)) }))),
    )
    .filter(({ file }) => file.kind === 'file');
  await tree.load(files.map(({ file }) => file.path));
  const ofFiles = files.flatMap(({ kind, folder: inRepository, file }) => {
    const folder = pathFrom(root, inRepository) || '.';
    return unique(kind.namesIn(tree.loadedText(file.path)))
      .filter((name) => /^[\w:./@+-]*$/.test(name))
      .map((name) => ({ folder, spellings: kind.spell(name, folder).map((command) => command.trim()) }));
  });
  const fetcher = new Fetcher(tree);
  const codeFiles = new CodeFiles(store, fetcher);
  const inTables = await fetcher.complete(folders.map((folder) => () => spellingsOfTasksAt(codeFiles, folder)));
  const ofTables = folders.flatMap((folder, index) =>
    (inTables[index] ?? []).map((spellings) => ({ folder: pathFrom(root, folder) || '.', spellings })),
  );
  const ofScripts = unique([...scripts, ...tree.pathsMatching(namesOfSyntax('shell'))])
    .filter((path) => isInside(root, path) && !/\s/.test(path))
    .map((path) => ({
      folder: '.',
      isScript: true,
      spellings: SCRIPT_STARTERS.map((start) => start + pathFrom(root, path)),
    }));
  return [...ofFiles, ...ofTables, ...ofScripts];
}

/** The scripts whose words show that they lead to none of some changed paths. */
export async function untouchedScripts(
  tree: Tree,
  changed: readonly string[],
  root: string,
  tasks: NamedTask[],
): Promise<Set<NamedTask>> {
  const prefilter = prefilterOf(tree);
  const scripts = unique(tasks).filter(({ isScript }) => isScript);
  const closures = await Promise.all(
    scripts.map(({ spellings: [command = ''] }) =>
      prefilter.closure([new Text(joinPath(root, 'command'), command, true)], 'helpers'),
    ),
  );
  return new Set(
    scripts.filter((_, index) => {
      const closure = closures[index];
      return closure && !closure.isVague && !changed.some((path) => prefilter.dependsOn(closure, path));
    }),
  );
}
