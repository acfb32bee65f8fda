import { groupBy } from '../common/collections.js';
import { baseName, folderOf, isInside, joinPath, pathFrom } from '../common/paths.js';
import { isDataName, syntaxOfName } from '../shell/languages.js';
import { valuesOf } from '../shell/options.js';
import { inCheckout } from '../shell/unknowns.js';
import { runCargo } from './cargo.js';
import { runJust } from './just.js';
import { runMake } from './make.js';
import { runDenoTask, runLintStaged, runPackageManager, runScriptLists } from './package-scripts.js';
import { pathsMeantBy } from './places.js';
import { filesMeantBy, type Runner } from './search.js';
import { wholeFolders } from './source-folders.js';
import {
  FOLDER_RUNNERS,
  MONOREPO_RUNNERS,
  PACKAGE_MANAGERS,
  SCRIPT_LISTS,
  WHOLE_FILES,
  type WholeFile,
} from './task-files.js';
import { runTableTasks, TABLE_FORMATS } from './task-tables/follow.js';

const CHOOSES_FILE = /^(-[cft]|--(config|\w*file))$/;

/** For a program whose tasks are not told apart, its whole file counts, and the code that the file names. */
const wholeFiles =
  ({ names, folders = [], verbs }: WholeFile): Runner =>
  (search, args, _, place) => {
    if (verbs && !(args.length > 0 ? args : ['']).some((word) => verbs.test(word))) return false;
    const chosen = valuesOf(args, CHOOSES_FILE).filter((word) => /\.(ya?ml|toml|ini|json)$/.test(word));
    const below = folders.flatMap(({ folder, ending }) =>
      pathsMeantBy(folder, place)
        .flatMap(search.files.below)
        .filter(({ path }) => path.endsWith(ending) && !isDataName(path)),
    );
    const named = [...names, ...chosen].flatMap((name) => filesMeantBy(search, name, place));
    for (const file of [...named, ...below]) search.take(file, place, { syntax: syntaxOfName(file.path) ?? 'other' });
    return false;
  };

const runGoFolder = wholeFolders('run', FOLDER_RUNNERS.go);

/** `go tool NAME` starts a package that `go.mod` lists, which may be the repository's own. */
const runGo: Runner = (search, args, call, place) => {
  const [verb, name] = args;
  for (const file of verb === 'tool' ? place.current.flatMap(search.files.around('go.mod')) : []) {
    const words = search.files.source(file)?.text.split(/\s+/) ?? [];
    const module = words[words.indexOf('module') + 1] ?? '';
    for (const path of words.filter((word) => isInside(module, word) && baseName(word) === name))
      runGoFolder(search, ['run', inCheckout(joinPath(folderOf(file.path), pathFrom(module, path)))], call, place);
  }
  return runGoFolder(search, args, call, place);
};

const runNodeScript: Runner = (search, args, call, place) =>
  args[0] === '--run' && runPackageManager(search, ['run', ...args.slice(1)], call, place);

const each = (programs: string[], runner: Runner) => programs.map((program) => ({ program, runner }));

const ALL_RUNNERS = [
  ...Object.entries(TABLE_FORMATS).flatMap(([program, format]) => each([program], runTableTasks(format))),
  ...Object.entries(WHOLE_FILES)
    .filter(([program]) => !(program in TABLE_FORMATS))
    .flatMap(([program, file]) => each([program], wholeFiles(file))),
  ...each(['lint-staged'], runLintStaged),
  ...each(PACKAGE_MANAGERS, runPackageManager),
  ...each(SCRIPT_LISTS, runScriptLists(false)),
  ...each(MONOREPO_RUNNERS, runScriptLists(true)),
  ...each(['make', 'gmake'], runMake),
  ...each(['node'], runNodeScript),
  ...each(['deno'], runDenoTask),
  ...each(['just'], runJust),
  ...each(['run-parts'], wholeFolders(undefined, /./)),
  ...each(['go'], runGo),
  ...each(['cargo'], runCargo),
  ...each(['dotnet'], wholeFolders('run', FOLDER_RUNNERS.dotnet)),
  ...each(['swift'], wholeFolders('run', FOLDER_RUNNERS.swift)),
];

/** Programs that find their code in a file that the command does not name. Some look in more than one way. */
export const RUNNERS = new Map(
  [...groupBy(ALL_RUNNERS, ({ program }) => program)].map(([program, ways]): [string, Runner] => [
    program,
    (...given) => ways.some(({ runner }) => runner(...given)),
  ]),
);
