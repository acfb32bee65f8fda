import { baseName, folderOf, joinPath } from '../common/paths.js';
import { at } from '../common/records.js';
import { syntaxOfName } from '../shell/languages.js';
import { valuesOf } from '../shell/options.js';
import { runJust } from './just.js';
import { runMake } from './make.js';
import { tomlIn } from './manifests.js';
import { runDenoTask, runPackageManager, runScriptLists } from './package-scripts.js';
import { pathsMeantBy } from './places.js';
import { filesMeantBy, inScript, type Runner } from './search.js';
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
  ({ names, verbs }: WholeFile): Runner =>
  (search, args, _, place) => {
    if (verbs && !(args.length > 0 ? args : ['']).some((word) => verbs.test(word))) return false;
    const chosen = valuesOf(args, CHOOSES_FILE).filter((word) => /\.(ya?ml|toml|ini|json)$/.test(word));
    for (const file of [...names, ...chosen].flatMap((name) => filesMeantBy(search, name, place)))
      search.take(file, place, { syntax: syntaxOfName(file.path) ?? 'other' });
    return false;
  };

/** A program that builds or runs all that a folder holds. With no folder named, that is the current one. */
const wholeFolders =
  (verb: string | undefined, ending: RegExp, usual = '.'): Runner =>
  (search, args, _, place) => {
    if (verb !== undefined && args[0] !== verb) return false;
    const named = args
      .slice(Number(verb !== undefined))
      .map((word) => word.replace(/^--[\w-]+=|\/(\.\.\.|Cargo\.toml|[^/]*proj)$/g, ''));
    const folders = named.flatMap((word) => pathsMeantBy(word, place)).filter((path) => search.files.isFolder(path));
    const isElsewhere = named.some((word) => /\.go$|\.\w+\/.*@/.test(word));
    for (const folder of folders.length > 0 || isElsewhere ? folders : pathsMeantBy(usual, place)) {
      for (const file of search.files.below(folder).filter(({ path }) => ending.test(path))) {
        const isEntry = [folder, joinPath(folder, 'src')].includes(folderOf(file.path));
        search.take(file, { ...place, owner: joinPath(folder, baseName(file.path)) }, { isImport: !isEntry });
      }
    }
    return false;
  };

const buildAndRunCargo = wholeFolders('run', FOLDER_RUNNERS.cargo);

/** The repository may give Cargo a command of its own, most often `xtask`. */
const runCargo: Runner = (search, args, call, place) => {
  const [verb = ''] = args;
  for (const file of place.current.flatMap(search.files.around('.cargo/config.toml'))) {
    const source = search.files.source(file);
    const alias = source && at(tomlIn(search.files.store, source), 'alias', verb);
    if (alias === undefined) continue;
    search.pieces.addTask(file, verb, alias, undefined, place);
    buildAndRunCargo(search, JSON.stringify(alias).match(/[^\s"',[\]]+/g) ?? [], call, inScript(place, file));
  }
  return buildAndRunCargo(search, args, call, place);
};

const runNodeScript: Runner = (search, args, call, place) =>
  args[0] === '--run' && runPackageManager(search, ['run', ...args.slice(1)], call, place);

/** A package's scripts are targets too. */
const runNx: Runner = (...given) => runTableTasks(TABLE_FORMATS.nx)(...given) || runScriptLists(true)(...given);

const each = (programs: string[], runner: Runner) => programs.map((program): [string, Runner] => [program, runner]);

/** Programs that find their code in a file that the command does not name. A later entry replaces an earlier one. */
export const RUNNERS = new Map<string, Runner>([
  ...each(PACKAGE_MANAGERS, runPackageManager),
  ...each(SCRIPT_LISTS, runScriptLists(false)),
  ...each(MONOREPO_RUNNERS, runScriptLists(true)),
  ...each(['make', 'gmake'], runMake),
  ['node', runNodeScript],
  ['deno', runDenoTask],
  ['just', runJust],
  ['run-parts', wholeFolders(undefined, /./)],
  ...Object.entries(FOLDER_RUNNERS).flatMap(([program, sources]) => each([program], wholeFolders('run', sources))),
  ['cargo', runCargo],
  ...Object.entries(WHOLE_FILES).flatMap(([program, file]) => each([program], wholeFiles(file))),
  ...Object.entries(TABLE_FORMATS).flatMap(([program, format]) => each([program], runTableTasks(format))),
  ['nx', runNx],
]);
