import { memoize, memoizeWeakly, unique } from '../common/collections.js';
import { foldersUpFrom, joinPath } from '../common/paths.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Variables } from '../shell/variables.js';
import type { CodeFiles, Reached } from './files.js';
import { pathsMeantBy } from './places.js';
import { EXTENDS_PATH } from './scan-python.js';
import { type Place, type Search, type Start } from './search.js';
import { pathsIn } from './statements.js';
import { PYTHON_INDIRECT_MODULES } from './task-files.js';

const ENDINGS = ['.py', '.pyc', '.so', '/__init__.py'];

/** A copy can tell Python not to check it against its source. */
const compiledCopiesOf = (files: CodeFiles, { path }: Reached) =>
  files.hasStem('__pycache__') ? files.matching(path.replace(/([^/]+)\.py$/, '__pycache__/$1.*.pyc')) : [];

/** The files that importing a module runs: the packages on its way, and itself. */
const filesOfModule = memoizeWeakly((files: CodeFiles) =>
  memoize((dotted: string) => {
    const names = dotted.split('.').filter(Boolean);
    const [first = ''] = names;
    // Most modules are installed ones, which no folder holds.
    const mayBeHere = dotted.startsWith('.') || /\w\*/.test(first) || files.hasStem(first);
    return memoize((base: string): Reached[] => {
      if (!mayBeHere && files.tree.resolve(base).kind !== 'unseen') return [];
      const stems = names.map((_, index) => joinPath(base, ...names.slice(0, index + 1)));
      const found = stems.flatMap((stem) =>
        stem.includes('*')
          ? [`${stem}.py`, `${stem}/__init__.py`].flatMap((glob) => files.matching(glob))
          : files.withEndings(stem, ENDINGS),
      );
      return [...found, ...found.flatMap((file) => compiledCopiesOf(files, file))];
    });
  }),
);

const STEPS_IN_A_LOOK_UP = 4;

function moduleIn(search: Search, bases: string[], dotted: string): Reached[] {
  search.spend(STEPS_IN_A_LOOK_UP * bases.length);
  return bases.flatMap(filesOfModule(search.files)(dotted));
}

const searchPathOf = (place: Place, variables: Variables | undefined) => [
  ...(variables?.texts('PYTHONPATH') ?? [])
    .flatMap((text) => text.split(/[:;]/))
    .flatMap((word) => pathsMeantBy(word, place)),
  ...place.current.flatMap((folder) => [folder, joinPath(folder, 'src')]),
];

export function takePythonImports(
  search: Search,
  { imports, code, texts }: { imports: string[]; code: string; texts: () => string[] },
  folders: string[],
  place: Place,
  start: Start,
  variables?: Variables,
): void {
  const around = folders.flatMap(foldersUpFrom);
  const added = imports.includes(EXTENDS_PATH)
    ? [...texts(), ...(code.match(/\bsys\.path\b.{0,300}/g) ?? []).flatMap(pathsIn)]
        .filter((text) => /^[\w./-]+$/.test(text))
        .flatMap((text) => pathsMeantBy(`./${text}`, { ...place, current: around }))
        .filter((path) => search.files.isFolder(path))
    : [];
  const moduleFolders = unique([
    ...(place.moduleFolders ?? [...folders, ...searchPathOf(place, variables)]),
    ...added,
    ...(imports.includes(EXTENDS_PATH) ? around : []),
  ]);
  const bases = unique([...moduleFolders, ...folders]);
  const found = imports.flatMap((name) => {
    const dots = /^\.*/.exec(name)?.[0].length ?? 0;
    if (dots === 0) return moduleIn(search, bases, name);
    const packages = folders.flatMap((folder) => foldersUpFrom(folder)[dots - 1] ?? []);
    return [...moduleIn(search, packages, '__init__'), ...moduleIn(search, packages, name)];
  });
  const shadows =
    place.moduleFolders || imports.length === 0
      ? []
      : PYTHON_INDIRECT_MODULES.flatMap((name) => moduleIn(search, folders, name));
  const importing = { ...place, moduleFolders };
  for (const file of unique([...found, ...shadows]))
    search.take(file, importing, { ...start, syntax: syntaxOfName(file.path) ?? 'python' });
}

/** Starts a module, as `python -m` and an entry point do. */
export function startModule(search: Search, dotted: string, variables: Variables | undefined, place: Place): void {
  if (!/^[\w.]+$/.test(dotted)) return;
  const moduleFolders = unique(searchPathOf(place, variables));
  for (const file of moduleIn(search, moduleFolders, `${dotted}.__main__`))
    search.take(file, { ...place, moduleFolders }, { syntax: 'python' });
}
