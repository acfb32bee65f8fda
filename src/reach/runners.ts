import { folderOf, joinPath } from '../common/paths.js';
import { syntaxOfName } from '../shell/languages.js';
import { runJust } from './just.js';
import { runMake } from './make.js';
import { runDenoTask, runPackageManager, runScriptLists } from './package-scripts.js';
import { pathsMeantBy } from './places.js';
import { filesMeantBy, type Runner } from './search.js';

/** For a program whose tasks are not told apart, its whole file counts, and the code that the file names. */
const wholeFiles =
  (names: string, verbs?: RegExp): Runner =>
  (search, args, _, place) => {
    if (verbs && !args.some((word) => verbs.test(word))) return false;
    for (const file of names.split(' ').flatMap((name) => filesMeantBy(search, name, place)))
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
      for (const file of search.files
        .below(folder)
        .filter(({ path }) => ending.test(path) && !/_test\.go$/.test(path))) {
        const isEntry = [folder, joinPath(folder, 'src')].includes(folderOf(file.path));
        search.take(file, { ...place, isImported: place.isImported || !isEntry });
      }
    }
    return false;
  };

const runNodeScript: Runner = (search, args, call, place) =>
  args[0] === '--run' && runPackageManager(search, ['run', ...args.slice(1)], call, place);

const compose = wholeFiles('compose.yaml compose.yml docker-compose.yaml docker-compose.yml', /^(up|run)$/);

/** Programs that find their code in a file that the command does not name. */
export const RUNNERS = new Map<string, Runner>(
  Object.entries({
    npm: runPackageManager,
    pnpm: runPackageManager,
    yarn: runPackageManager,
    bun: runPackageManager,
    node: runNodeScript,
    deno: runDenoTask,
    'npm-run-all': runScriptLists(false),
    'run-s': runScriptLists(false),
    'run-p': runScriptLists(false),
    concurrently: runScriptLists(false),
    turbo: runScriptLists(true),
    lerna: runScriptLists(true),
    nx: runScriptLists(true),
    make: runMake,
    gmake: runMake,
    just: runJust,
    go: wholeFolders('run', /\.go$/),
    cargo: wholeFolders('run', /\.rs$/),
    dotnet: wholeFolders('run', /\.([cf]s|[cf]sproj)$/),
    'run-parts': wholeFolders(undefined, /./),
    task: wholeFiles('Taskfile.yml Taskfile.yaml Taskfile.dist.yml Taskfile.dist.yaml'),
    mise: wholeFiles('mise.toml .mise.toml', /^(run|r)$/),
    rake: wholeFiles('Rakefile'),
    nox: wholeFiles('noxfile.py'),
    tox: wholeFiles('tox.ini tox.toml'),
    invoke: wholeFiles('tasks.py'),
    gulp: wholeFiles('gulpfile.js gulpfile.mjs'),
    'pre-commit': wholeFiles('.pre-commit-config.yaml', /^run$/),
    lefthook: wholeFiles('lefthook.yml .lefthook.yml', /^run$/),
    composer: wholeFiles('composer.json', /^run(-script)?$/),
    compose,
    'docker-compose': compose,
  }),
);
