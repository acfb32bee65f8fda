import { memoize, memoizeWeakly } from '../common/collections.js';
import { baseName, folderOf, foldersUpFrom, joinPath, normalPath } from '../common/paths.js';
import { syntaxOfName } from '../shell/languages.js';
import { isKnown } from '../shell/unknowns.js';
import type { Node } from '../syntax/node.js';
import type { CodeFiles, Reached } from './files.js';
import { manifestsIn, nearestManifests, readManifests } from './manifests.js';
import { isGlob, pathsMeantBy } from './places.js';
import { isRelative } from './scan-javascript.js';
import { isOfJobOrTask, type Place, type Search, type Start } from './search.js';
import { DENO_FILES } from './task-files.js';

const ENDINGS = ['.js', '.json', '.node', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts', '.jsx'];
const INDEX_FILES = ENDINGS.map((ending) => `index${ending}`);
const INDEX_ENDINGS = INDEX_FILES.map((name) => `/${name}`);

/** TypeScript names a file by what it is compiled to. */
const compiledFrom = (path: string) =>
  /\.[cm]?jsx?$/.test(path) ? ['ts', 'tsx'].map((ending) => path.replace(/jsx?$/, ending)) : [];

const filesSpelled = (files: CodeFiles, path: string) => [
  ...files.at(path),
  ...files.withEndings(path, ENDINGS),
  ...compiledFrom(path).flatMap(files.at),
  ...(path === '' ? INDEX_FILES.flatMap(files.at) : files.withEndings(path, INDEX_ENDINGS)),
];

const stringsBelow = (node: Node | undefined) =>
  node?.descendants().flatMap(({ text }) => (text === '' ? [] : text)) ?? [];

/** The files that some fields of a folder's `package.json` name. The fields count as code too. */
export function filesInManifest(
  search: Search,
  folder: string,
  fields: string[],
  place: Place,
  key?: string,
): Reached[] {
  return manifestsIn(search, folder).flatMap(({ file, root }) =>
    fields.flatMap((field) => {
      const whole = root.get(field);
      const node = key !== undefined && whole?.isObject ? whole.get(key) : whole;
      if (!node) return [];
      search.pieces.addTask(file, key === undefined ? field : `${field}.${key}`, node.value, node.position.line, place);
      return stringsBelow(node).flatMap((name) => filesSpelled(search.files, normalPath(joinPath(folder, name))));
    }),
  );
}

const filesOfModule = memoizeWeakly((files: CodeFiles) =>
  memoize((path: string) =>
    isGlob(path) ? files.matching(`${path}*`).filter((file) => syntaxOfName(file.path)) : filesSpelled(files, path),
  ),
);

const modulesAt = (search: Search, path: string, place: Place) => [
  ...filesOfModule(search.files)(path),
  ...(search.files.isFolder(path) ? filesInManifest(search, path, ['main'], place) : []),
];

/** As Node finds a module, but every file that it could choose. */
export const modulesMeantBy = (search: Search, word: string, place: Place): Reached[] =>
  pathsMeantBy(word, place)
    .filter((path) => isKnown(path) && !isGlob(path))
    .flatMap((path) => modulesAt(search, path, place));

const packageFoldersAround = memoizeWeakly((files: CodeFiles) =>
  memoize((folder: string) =>
    foldersUpFrom(folder)
      .map((outer) => joinPath(outer, 'node_modules'))
      .filter(files.isFolder),
  ),
);

/** The path of each relative import. Many hooks and jobs go through the same file. */
const relativePathsOf = memoizeWeakly((specifiers: string[]) =>
  memoize((folder: string) =>
    specifiers.map((name) => (isRelative(name) ? normalPath(joinPath(folder, name.replace(/\?.*/, ''))) : undefined)),
  ),
);

const STEPS_IN_AN_ALIAS = 20;

/** The modules that `paths` in the nearest `tsconfig.json` gives for a name. That entry counts as code too. */
function aliasesOf(search: Search, specifier: string, folder: string, place: Place): Reached[] {
  return nearestManifests(search, { ...place, current: [folder] }, ['tsconfig.json']).flatMap(({ file, root }) => {
    const options = root.get('compilerOptions');
    const base = joinPath(folderOf(file.path), options?.get('baseUrl')?.text ?? '');
    return (options?.get('paths')?.members ?? []).flatMap((entry) => {
      search.spend(1);
      const [start = '', end] = entry.name.split('*');
      if (end === undefined ? specifier !== start : !specifier.startsWith(start)) return [];
      search.spend(STEPS_IN_AN_ALIAS);
      search.pieces.addTask(file, entry.name, [base, entry.value], entry.position.line, place);
      const targets = stringsBelow(entry).map((target) => target.replace('*', () => specifier.slice(start.length)));
      return targets.flatMap((target) => modulesAt(search, normalPath(joinPath(base, target)), place));
    });
  });
}

/** The modules that Deno's `imports` gives for a name. That entry counts as code too, unless it names a package. */
function mappedBy(search: Search, specifier: string, folder: string, place: Place): Reached[] {
  if (isOfJobOrTask(search)) return [];
  return nearestManifests(search, { ...place, current: [folder] }, DENO_FILES).flatMap(({ file, root }) =>
    (root.get('imports')?.members ?? []).flatMap(({ name, text, position }) => {
      const fits = name.endsWith('/') ? specifier.startsWith(name) : specifier === name;
      if (!fits || /^(jsr|npm|node):/.test(text)) return [];
      search.pieces.addTask(file, name, text, position.line, place);
      return modulesMeantBy(search, text + specifier.slice(name.length), { ...place, current: [folderOf(file.path)] });
    }),
  );
}

/** A package of the repository that lies in a folder of its own name. It is most often built from its `src`. */
function workspacePackagesOf(search: Search, specifier: string, place: Place): Reached[] {
  const [, name = '', rest = ''] = /^((?:@[^/]+\/)?[^/]+)\/?(.*)/s.exec(specifier) ?? [];
  const candidates = search.files
    .named('package.json')
    .filter(({ path }) => baseName(folderOf(path)) === baseName(name));
  return readManifests(search, candidates)
    .filter(({ root }) => root.get('name')?.text === name)
    .map(({ file }) => folderOf(file.path))
    .flatMap((folder) => [
      ...filesInManifest(search, folder, ['exports'], place),
      ...[folder, joinPath(folder, 'src')].flatMap((inner) => modulesAt(search, joinPath(inner, rest), place)),
    ]);
}

function filesOfPackage(search: Search, specifier: string, folder: string, place: Place): Reached[] {
  if (specifier.startsWith('#'))
    return foldersUpFrom(folder).flatMap((outer) => filesInManifest(search, outer, ['imports'], place));
  const ofRepository =
    search.options.purpose === 'guard' && place.script
      ? [...aliasesOf(search, specifier, folder, place), ...workspacePackagesOf(search, specifier, place)]
      : [];
  // A package that is committed takes the place of the one that would be installed.
  const committed = packageFoldersAround(search.files)(folder).flatMap((modules) =>
    /^(@[\w.-]+\/)?[\w-][\w.-]*(\/|$)/.test(specifier) ? modulesAt(search, joinPath(modules, specifier), place) : [],
  );
  return [...ofRepository, ...committed];
}

export function takeJavaScriptImports(
  search: Search,
  specifiers: string[],
  folders: string[],
  file: Reached | undefined,
  place: Place,
  start: Start,
): void {
  for (const folder of folders) {
    // The nearest `type` decides whether a file is an ES module, and so whether it starts at all.
    if (file && /\.[jt]s$/.test(file.path) && search.options.purpose === 'guard')
      for (const outer of foldersUpFrom(folder)) filesInManifest(search, outer, ['type'], place);
    // A field of a manifest that only says where a package starts is no part of a script.
    const importing =
      search.options.purpose === 'guard'
        ? place
        : { ...place, isApplication: place.isApplication || file !== undefined };
    const paths = relativePathsOf(specifiers)(folder);
    const imported = specifiers.flatMap((specifier, index) =>
      paths[index] === undefined
        ? [...filesOfPackage(search, specifier, folder, importing), ...mappedBy(search, specifier, folder, place)]
        : modulesAt(search, paths[index], importing),
    );
    for (const found of imported)
      search.take(found, place, { ...start, syntax: syntaxOfName(found.path) ?? 'javascript' });
  }
}
