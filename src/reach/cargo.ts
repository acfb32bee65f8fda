// The crates that `cargo run` builds and starts, also by an alias such as `cargo xtask`.
import { baseName, folderOf, isInside, joinPath, normalPath, pathFrom } from '../common/paths.js';
import { at, itemsAt, textAt } from '../common/records.js';
import { operandsOf, valuesOf } from '../shell/options.js';
import type { Reached } from './files.js';
import { tomlIn } from './manifests.js';
import { filesMeantBy, inScript, type Place, type Runner, type Search } from './search.js';
import { takeSources, wholeFolders } from './source-folders.js';
import { FOLDER_RUNNERS } from './task-files.js';

const MANIFEST = 'Cargo.toml';

function dataOf({ files }: Search, file: Reached): unknown {
  const source = files.source(file);
  return source && tomlIn(files.store, source);
}

/** Those of the crates inside it are not its own, and its tests are not built. */
function sourcesOfCrate({ files }: Search, folder: string): Reached[] {
  const below = files.below(folder);
  const others = below.filter(({ path }) => baseName(path) === MANIFEST && folderOf(path) !== folder);
  const isOwn = (path: string) =>
    !/^(tests|benches)\//.test(pathFrom(folder, path)) && !others.some((other) => isInside(folderOf(other.path), path));
  return below.filter(({ path }) => FOLDER_RUNNERS.cargo.test(path) && isOwn(path));
}

/** The manifests of the repository's own crates that a crate depends on. A workspace may say where one lies. */
function dependenciesOf(search: Search, manifest: Reached): Reached[] {
  const { files } = search;
  const own = dataOf(search, manifest);
  const entries = ['dependencies', 'build-dependencies'].flatMap((table) => Object.entries(at(own, table) ?? {}));
  const crateAt = (file: Reached, entry: unknown) => {
    const path = textAt(entry, 'path');
    return path === undefined ? [] : files.at(normalPath(joinPath(folderOf(file.path), path, MANIFEST)));
  };
  return entries.flatMap(([name, entry]) => [
    ...crateAt(manifest, entry),
    ...files
      .around(MANIFEST)(folderOf(manifest.path))
      .flatMap((outer) => crateAt(outer, at(dataOf(search, outer), 'workspace', 'dependencies', name))),
  ]);
}

function startCrate(search: Search, manifest: Reached, place: Place): void {
  const folder = folderOf(manifest.path);
  takeSources(search, folder, sourcesOfCrate(search, folder), place);
  const crates = new Map([[manifest.path, manifest]]);
  for (const crate of crates.values()) for (const other of dependenciesOf(search, crate)) crates.set(other.path, other);
  for (const { path } of [...crates.values()].slice(1))
    for (const file of sourcesOfCrate(search, folderOf(path)))
      search.take(file, { ...place, owner: manifest.path }, { isImport: true });
}

function cratesChosenBy(search: Search, args: string[], place: Place): Reached[] {
  const names = valuesOf(args, /^(-p|--package|--bin)$/);
  const isNamed = (file: Reached) => {
    const data = dataOf(search, file);
    return [at(data, 'package'), ...itemsAt(data, 'bin')].some((entry) => names.includes(textAt(entry, 'name') ?? ''));
  };
  const manifests =
    names.length > 0
      ? search.files.named(MANIFEST).filter(isNamed)
      : valuesOf(args, /^--manifest-path$/).flatMap((word) => filesMeantBy(search, word, place));
  return manifests.filter((file) => at(dataOf(search, file), 'package') !== undefined);
}

const runWholeFolder = wholeFolders('run', FOLDER_RUNNERS.cargo);

export const runCargo: Runner = (search, args, call, place) => {
  const [verb = ''] = operandsOf(args, /^(-[CZ]|--(config|color))$/).filter((word) => !word.startsWith('+'));
  const own = args.slice(args.indexOf(verb) + 1, args.includes('--') ? args.indexOf('--') : undefined);
  for (const file of place.current.flatMap(search.files.around('.cargo/config.toml'))) {
    const alias = at(dataOf(search, file), 'alias', verb);
    if (alias === undefined || !search.isNew('alias', file.path, verb)) continue;
    search.pieces.addTask(file, verb, alias, undefined, place);
    runCargo(search, JSON.stringify(alias).match(/[^\s"',[\]]+/g) ?? [], call, inScript(place, file));
  }
  if (verb !== 'run' && verb !== 'r') return false;
  const crates = cratesChosenBy(search, own, place);
  for (const crate of crates) startCrate(search, crate, place);
  return crates.length === 0 && runWholeFolder(search, ['run', ...own], call, place);
};
