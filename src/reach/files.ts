import { lazy, memoize, unique } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import type { OnDemand } from '../common/on-demand.js';
import { baseName, foldCase, folderOf, foldersUpFrom, joinPath, pathFrom } from '../common/paths.js';
import { dialect } from '../patterns/compile.js';
import { expandGlob, parseSegments } from '../patterns/glob.js';
import { anyOf, contains, EVERYTHING, opaqueParts } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { SourceFile } from '../syntax/source-file.js';
import { attributeFilesOf, checkoutAttributes, isAttributesFile } from '../tree/attributes.js';
import type { Content, Target, Tree } from '../tree/tree.js';

const STEPS_IN_A_GLOB = 100;
/** When this many searches lack only what others asked for, the rest likely do too, and wait for the next round. */
const MOST_IN_VAIN = 10;

/** A file as a command reaches it. */
export interface Reached {
  path: string;
  target: Extract<Target, { kind: 'file' | 'unseen' }>;
}

/**
 * One tree as the search for code sees it. Nothing here waits: what is not at hand is noted, the search goes on without
 * it, and `settle` fetches all of it at once and searches again.
 */
export class CodeFiles {
  readonly #wantedPaths = new Set<string>();
  readonly #wantedCode = new Set<OnDemand<unknown>>();
  #misses = 0;
  /** With their case folded. A file that appears at one of these, or below one of the folders, may be code. */
  readonly #paths = new Set<string>();
  readonly #folders = new Set<string>();
  readonly #missing = new Set<string>();
  readonly #names = new Set<string>();
  readonly #parts = new Set<string>();

  constructor(
    readonly store: Store,
    readonly tree: Tree,
  ) {}

  /** Grows whenever a search lacks something. */
  get misses(): number {
    return this.#misses;
  }

  /** Runs searches until none lacks anything. */
  async settle<T>(searches: readonly (() => T)[]): Promise<T[]> {
    const results = new Map<() => T, T>();
    while (results.size < new Set(searches).size) {
      let inVain = 0;
      for (const search of searches.filter((item) => !results.has(item))) {
        const [misses, wanted] = [this.#misses, this.#wantedPaths.size];
        const result = search();
        if (this.#misses === misses) results.set(search, result);
        else if (this.#wantedPaths.size === wanted && ++inVain > MOST_IN_VAIN) break;
      }
      const [paths, code] = [[...this.#wantedPaths], [...this.#wantedCode]];
      this.#wantedPaths.clear();
      this.#wantedCode.clear();
      await Promise.all([this.tree.load(paths), ...code.map(({ load }) => load())]);
    }
    return searches.map((search) => results.get(search) as T);
  }

  /** Whether a change to a path could change what a search found. */
  readonly watches = (path: string): boolean => {
    const folded = foldCase(path);
    return (
      this.#paths.has(folded) ||
      this.#names.has(baseName(folded)) ||
      (this.#parts.size > 0 && path.split('/').some((part) => this.#parts.has(part))) ||
      (this.#paths.size > 0 && isAttributesFile(path)) ||
      foldersUpFrom(folderOf(folded)).some((folder) => this.#folders.has(folder) || this.#missing.has(folder))
    );
  };

  library<T>(code: OnDemand<T>): T | undefined {
    const loaded = code.ifLoaded();
    if (loaded === undefined) {
      this.#wantedCode.add(code);
      this.#misses++;
    }
    return loaded;
  }

  #has(path: string): boolean {
    if (this.tree.isLoaded(path)) return true;
    this.#wantedPaths.add(path);
    this.#misses++;
    return false;
  }

  /** Undefined until it is fetched, and for what lies outside the repository. */
  content({ target }: Reached): Content | undefined {
    return target.kind === 'file' && this.#has(target.path) ? this.tree.content(target.path) : undefined;
  }

  source(file: Reached): SourceFile | undefined {
    const content = this.content(file);
    return content && 'text' in content ? this.#sources(content)(file.target.path) : undefined;
  }

  readonly #sources = memoize(({ text }: { text: string }) => memoize((path: string) => new SourceFile(path, text)));

  attributes({ target: { path } }: Reached): string[] {
    const lacking = attributeFilesOf(this.tree, path).filter((file) => !this.#has(file));
    return lacking.length > 0 ? [] : this.#attributes(path);
  }

  readonly #attributes = memoize((path: string) => checkoutAttributes(this.store, this.tree, path));

  #reached(path: string): Reached[] {
    const target = this.tree.resolve(path);
    this.#paths.add(foldCase(path)).add(foldCase(target.path));
    if (target.kind === 'missing') this.#missing.add(foldCase(path));
    return target.kind === 'file' || target.kind === 'unseen' ? [{ path, target }] : [];
  }

  /** The file at a path, with those that take its place where case is ignored. */
  readonly at = memoize((path: string): Reached[] =>
    unique([path, ...this.tree.spelledLike(path)]).flatMap((other) => this.#reached(other)),
  );

  /** The files with a name in a folder and in those around it, the nearest first. */
  readonly around = memoize((name: string) =>
    memoize((folder: string) => foldersUpFrom(folder).flatMap((outer) => this.at(joinPath(outer, name)))),
  );

  readonly isFolder = memoize((path: string): boolean => {
    const { kind } = this.tree.resolve(path);
    if (kind === 'missing') this.#missing.add(foldCase(path));
    return kind === 'folder';
  });

  readonly below = memoize((folder: string): Reached[] => {
    const real = this.tree.resolve(folder).path;
    this.#folders.add(foldCase(folder)).add(foldCase(real));
    return this.tree.under(real).flatMap((path) => this.#reached(joinPath(folder, pathFrom(real, path))));
  });

  /** Whether any file or folder has a name. */
  hasName(name: string): boolean {
    this.#parts.add(name);
    return this.#allNames().has(name);
  }

  readonly #allNames = lazy(() => new Set(this.tree.under('').flatMap((path) => path.split('/'))));

  /** The files with a name, in any folder but those of installed packages. */
  readonly named = memoize((name: string): Reached[] => {
    this.#names.add(foldCase(name));
    return this.tree
      .under('')
      .filter((path) => baseName(path) === name && !path.includes('node_modules/'))
      .flatMap((path) => this.#reached(path));
  });

  /** The files that a shell's glob names. */
  readonly matching = memoize((glob: string): Reached[] => {
    const folder = folderOf(glob.replace(/[*?[{].*/s, ''));
    const language = withinLimits(
      () => repositoryGlob(this.store, foldCase(glob)).language,
      () => EVERYTHING,
    );
    const fits = (path: string) => opaqueParts(language).length > 0 || contains(language, foldCase(path));
    this.#folders.add(foldCase(folder));
    const real = this.tree.resolve(folder).path;
    const paths = this.tree.under(real);
    this.store.codeSteps.add(STEPS_IN_A_GLOB + paths.length / 2);
    return paths
      .map((path) => joinPath(folder, pathFrom(real, path)))
      .filter(fits)
      .flatMap((path) => this.#reached(path));
  });
}

const repositoryGlob = dialect('shell glob', (store, source) =>
  anyOf(expandGlob(source).map((glob) => store.matching(parseSegments(glob.split('/'))))),
);
