import { groupBy } from '../common/collections.js';
import { baseName, folderOf, foldersUpFrom, isInside, joinPath } from '../common/paths.js';
import { stringsIn } from '../common/records.js';
import type { Call } from '../shell/call.js';
import { operandsOf, valuesOf, withArguments } from '../shell/options.js';
import { baseProgram } from '../shell/programs.js';
import { ANY_ARGUMENTS } from '../shell/shell.js';
import { inCheckout, isKnown, UNKNOWN_VALUES, unquoted } from '../shell/unknowns.js';
import { type Node, texts } from '../syntax/node.js';
import { filesInManifest } from './javascript.js';
import { type Manifest, nearestManifests, readManifests } from './manifests.js';
import { addCommand } from './pieces.js';
import { isGlob, pathsMeantBy } from './places.js';
import { takeScriptSettings } from './runner-settings.js';
import { filesMeantBy, isOfJobOrTask, movedTo, type Place, type Runner, runTask, type Search } from './search.js';
import { DENO_FILES, LIFE_CYCLES } from './task-files.js';

const FOLDER = /^(--prefix|--dir|--cwd|-C)$/;
const WORKSPACE = /^(-w|--workspace|-F|--filter|--scope|-p|--projects?)$/;
const VALUED = new RegExp(`${FOLDER.source}|${WORKSPACE.source}|^--(loglevel|registry|reporter|script-shell)$`);
const EVERY_WORKSPACE = /^(-r|--recursive|-ws|--workspaces|workspaces)$/;

/** A name may hold `*`, and an unknown one may be any script. */
function scriptsNamed(scripts: Node | undefined, name: string): Node[] {
  const pattern = new RegExp(
    `^(pre|post)?${name
      .replace(UNKNOWN_VALUES, '*')
      .replace(/[^\w*]/g, '.')
      .replace(/\*+/g, '.*')
      .split('.*')
      .slice(0, 3)
      .join('.*')}$`,
  );
  const isExact = isKnown(name) && !name.includes('*');
  return (scripts?.members ?? []).filter((node) =>
    isExact ? [name, `pre${name}`, `post${name}`].includes(node.name) : pattern.test(node.name),
  );
}

/** False if there is no such script. */
function runScript(
  search: Search,
  { file, root }: Manifest,
  name: string,
  args: string[],
  call: Call,
  place: Place,
  table = 'scripts',
): boolean {
  const scripts = scriptsNamed(root.get(table), name);
  for (const node of scripts) {
    if (!search.isNew(file.path, table, node.name, args)) continue;
    const { line } = node.position;
    if (node.isObject) search.pieces.addTask(file, node.name, node.value, line, place);
    else addCommand(search.pieces, file, node.name, node.spelling, line, place);
    takeScriptSettings(search, call.words, folderOf(file.path), place);
    const text = withArguments((node.get('command') ?? node).text, node.name === name ? args : []);
    runTask(search, file, line, text, call, place);
    for (const other of texts(node.get('dependencies')))
      runScript(search, { file, root }, other, [], call, place, table === 'wireit' ? 'scripts' : table);
    if (text.startsWith('wireit')) runScript(search, { file, root }, node.name, args, call, place, 'wireit');
  }
  return scripts.length > 0;
}

/** A selector that is no plain name or folder may choose any package. */
function packagesSelected(search: Search, selectors: string[], place: Place): Manifest[] {
  const all = readManifests(
    search,
    search.files.named('package.json').filter(({ path }) => !/(^|\/)(fixtures?|templates?|examples?)\//.test(path)),
  );
  const isPlain = (selector: string) => /^[@\w./-]+$/.test(selector) && !selector.includes('...');
  return all.filter(({ file, root }) =>
    selectors.some(
      (selector) =>
        !isPlain(selector) ||
        [root.get('name')?.text, baseName(root.get('name')?.text ?? '')].includes(selector) ||
        pathsMeantBy(selector, place).some((folder) => isInside(folder, file.path)),
    ),
  );
}

/** A package manager puts the programs of all the repository's packages on the path of what it starts. */
function packagesOnPath(search: Search, place: Place, isUnderManager: boolean): Manifest[] {
  const nearest = nearestManifests(search, place);
  const isInScript = place.script !== undefined && baseName(place.script.path) === 'package.json';
  if (isOfJobOrTask(search) || !(isUnderManager || isInScript)) return nearest;
  const isWorkspace = ({ file, root }: Manifest) =>
    root.get('workspaces') ?? search.files.around('pnpm-workspace.yaml')(folderOf(file.path))[0];
  return nearest.some(isWorkspace) ? [...nearest, ...packagesSelected(search, ['*'], place)] : nearest;
}

/** Starts the program that one of the repository's own packages offers under a name. */
export function startPackageBin(search: Search, name: string, place: Place, isUnderManager = false): void {
  for (const { file, root } of name === '.'
    ? nearestManifests(search, place)
    : packagesOnPath(search, place, isUnderManager)) {
    const isOwn = root.get('bin')?.get(name) ?? (name === '.' || root.get('name')?.text === name);
    if (!isOwn) continue;
    for (const bin of filesInManifest(search, folderOf(file.path), ['bin'], place, root.get('bin')?.get(name) && name))
      search.take(bin, place);
  }
  const { files } = search;
  const folders = place.current.flatMap(foldersUpFrom).map((folder) => joinPath(folder, 'node_modules/.bin'));
  for (const folder of folders.filter(files.isFolder))
    for (const bin of files.at(joinPath(folder, name))) search.take(bin, place);
}

/** npm, pnpm, Yarn and Bun. */
export const runPackageManager: Runner = (search, args, call, outer) => {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const place = movedTo(outer, valuesOf(own, FOLDER));
  // To pnpm, `-w` is the root and takes no value.
  const isRootFlag = call.words.some((word) => baseProgram(word) === 'pnpm');
  const operands = operandsOf(isRootFlag ? args.filter((word) => word !== '-w') : args, VALUED);
  const selectors = [
    ...valuesOf(isRootFlag ? own.filter((word) => word !== '-w') : own, WORKSPACE),
    ...(own.some((word) => EVERY_WORKSPACE.test(word)) ? ['*'] : []),
  ];
  if (operands[0] === 'workspace') selectors.push(...operands.splice(0, 2).slice(1));
  if (operands[0] === 'workspaces') operands.splice(0, operands[1] === 'foreach' ? 2 : 1);
  const isRun = /^(run|run-script|rum|urn)$/.test(operands[0] ?? '');
  const [name = '', ...others] = operands.slice(Number(isRun));
  const rest = own.includes(name) && own !== args ? args.slice(own.length + 1) : others;
  if (!isRun && /^(exec|x|dlx)$/.test(name)) return false;
  // A wrapper whose caller is not seen, as in `pnpm "$@"`, shows no more than a bare `"$@"` does.
  if (!isRun && isOfJobOrTask(search) && unquoted(name) === ANY_ARGUMENTS[0]) {
    const skipped = search.skipped.flat().filter(isKnown);
    search.spend(skipped.length);
    for (const manifest of nearestManifests(search, place))
      for (const word of new Set(skipped)) runScript(search, manifest, word, [], call, place);
    return false;
  }

  const cycle = isRun ? undefined : LIFE_CYCLES.find(([command]) => command.test(name))?.[1];
  const nearest = nearestManifests(search, isRootFlag && own.includes('-w') ? { ...place, current: [''] } : place);
  const hasWorkspaces = isRootFlag || nearest.some(({ root }) => root.get('workspaces'));
  if (cycle?.includes('install') && hasWorkspaces) selectors.push('*');
  // A hook may go to the package of whichever file was edited.
  const isAnywhere =
    !isOfJobOrTask(search) &&
    call.variables
      .texts('PWD')
      .map(baseName)
      .some((name) => !isKnown(name) || isGlob(name));
  if (isAnywhere && isRun && selectors.length === 0) selectors.push('*');
  const manifests = selectors.length > 0 ? packagesSelected(search, selectors, place) : nearest;
  const ran = manifests.flatMap((manifest) =>
    (cycle ?? [name]).filter((script) => runScript(search, manifest, script, cycle ? [] : rest, call, place)),
  );
  if (name === 'start' && ran.length === 0)
    for (const { file } of manifests) search.name(inCheckout(joinPath(folderOf(file.path), 'server.js')), place);
  return ran.length > 0 || cycle !== undefined;
};

/** Adds the tasks that Turborepo runs before some. What says so counts as code. */
function withTasksBefore(search: Search, names: string[], place: Place): string[] {
  const all = new Set(names);
  const nameIn = (task: string) => task.replace(/^\^|^.*#/, '');
  for (const { file, root } of readManifests(search, search.files.named('turbo.json'))) {
    const tasks = groupBy(root.first('tasks', 'pipeline')?.members ?? [], ({ name }) => nameIn(name));
    for (const name of all) {
      for (const task of tasks.get(name) ?? []) {
        const earlier = texts(task.get('dependsOn'));
        if (earlier.length > 0) search.pieces.addTask(file, task.name, earlier, task.position.line, place);
        for (const other of earlier) all.add(nameIn(other));
      }
    }
  }
  return [...all];
}

/** Its commands may stand in `package.json`. */
export const runLintStaged: Runner = (search, _, call, place) => {
  for (const { file, root } of nearestManifests(search, place)) {
    const table = root.get('lint-staged');
    if (!table || !search.isNew(file.path, 'lint-staged')) continue;
    search.pieces.addTask(file, table.name, table.value, table.position.line, place);
    for (const text of stringsIn(table.value)) runTask(search, file, table.position.line, text, call, place);
  }
  return false;
};

/** Programs that run some scripts of the nearest package, or of every package. */
export const runScriptLists =
  (everywhere: boolean): Runner =>
  (search, args, call, place) => {
    const given = args
      .flatMap((word) => word.replace(/^(npm|pnpm|yarn|bun):|^--[\w-]+=/, '').split(','))
      .map((word) => word.replace(/ .*|^.*#/s, ''))
      .filter((name) => !name.startsWith('-'));
    const names = call.words.some((word) => baseProgram(word) === 'turbo')
      ? withTasksBefore(search, given, place)
      : given;
    const manifests = everywhere ? packagesSelected(search, ['*'], place) : nearestManifests(search, place);
    for (const manifest of manifests) for (const name of names) runScript(search, manifest, name, [], call, place);
    return everywhere;
  };

export const runDenoTask: Runner = (search, args, call, outer) => {
  const [verb, name = '', ...rest] = operandsOf(args, /^(-c|--config|--cwd|--filter)$/);
  if (verb !== 'task') return false;
  const place = movedTo(outer, valuesOf(args, /^--cwd$/));
  const chosen = readManifests(
    search,
    valuesOf(args, /^(-c|--config)$/).flatMap((word) => filesMeantBy(search, word, place)),
  );
  for (const manifest of [...chosen, ...nearestManifests(search, place, DENO_FILES)])
    runScript(search, manifest, name, rest, call, place, 'tasks');
  for (const manifest of nearestManifests(search, place)) runScript(search, manifest, name, rest, call, place);
  return true;
};
