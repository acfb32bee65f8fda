import { memoize, memoizeWeakly, unique } from '../common/collections.js';
import { baseName, foldCase, foldersUpFrom, isInside, joinPath, pathFrom } from '../common/paths.js';
import { perStore, perStoreAndKey, type Store } from '../patterns/store.js';
import { isDataName, syntaxOfName, syntaxOfShebang } from '../shell/languages.js';
import type { Syntax } from '../shell/programs.js';
import { SourceFile } from '../syntax/source-file.js';
import { attributeFilesOf } from '../tree/attribute-files.js';
import { checkoutAttributes } from '../tree/attributes.js';
import type { Content, Target, Tree } from '../tree/tree.js';
import type { Fetcher } from './fetcher.js';
import { Footprint } from './footprint.js';
import { literalFolderOf } from './places.js';
import { testOfGlob } from './shell-globs.js';
import { type Closure, prefilterOf } from './prefilter/closure.js';
import { indexOf } from './prefilter/path-index.js';
import type { Depth } from './prefilter/steps.js';
import { Text } from './prefilter/text.js';

const STEPS_IN_A_GLOB = 100;
/** A file as a command reaches it. */
export interface Reached {
  path: string;
  target: Extract<Target, { kind: 'file' | 'unseen' }>;
}

/** A part of a search that can be kept by itself. */
interface Part {
  result: unknown;
  footprint: Footprint;
  /** The latest tree for which it is known to hold. */
  tree: Tree;
}

/** The latest part with each key, whichever search made it. */
const partsOf = perStore(() => new Map<string, Part>());

/** Those that lacked a file. They serve until it has come, and then the whole search is made again. */
const unfinishedPartsOf = memoizeWeakly<object, Map<string, Part>>(() => new Map());

/** One tree as a search for code sees it. It notes all that is looked at, or looked for. */
export class CodeFiles {
  readonly tree: Tree;
  readonly footprint = new Footprint();

  constructor(
    readonly store: Store,
    readonly fetcher: Fetcher,
  ) {
    this.tree = fetcher.tree;
  }

  /**
   * Makes a part of a search, unless one with the same key was made and nothing that it looked at differs here. The key
   * is asked for again afterwards, since the search may show what it depends on.
   */
  part<T>(keyOf: () => string, search: (files: CodeFiles) => T, isReusable: (result: T) => boolean = () => true): T {
    const { tree, store, fetcher } = this;
    const [key, unfinished] = [keyOf(), unfinishedPartsOf(fetcher.round)];
    let part = unfinished.get(key) ?? partsOf(store).get(key);
    if (unfinished.has(key)) fetcher.misses++;
    if (part && (part.tree === tree || part.footprint.holds(part.tree, tree))) part.tree = tree;
    else {
      const [files, misses] = [new CodeFiles(store, fetcher), fetcher.misses];
      const result = search(files);
      part = { result, footprint: files.footprint, tree };
      if (isReusable(result)) (fetcher.misses === misses ? partsOf(store) : unfinished).set(keyOf(), part);
    }
    this.footprint.add(part.footprint);
    return part.result as T;
  }

  /** Equal for equal content. */
  readonly versionOf = ({ target }: Reached): string => {
    this.footprint.versioned.add(target.path);
    return target.kind === 'file' ? target.entry.id : target.id;
  };

  /** For a file whose text the search was handed. */
  noteRead(path: string): void {
    for (const file of this.at(path)) this.content(file);
  }

  wordsOf(path: string, text: string): Text {
    return skimmedText(this.store, path)(text);
  }

  /** All that some text may lead to, going by its words, or else all up to a text that `endsAt` picks. */
  closureOf(path: string, text: string, depth: Depth = 'helpers', endsAt?: (text: Text) => boolean): Closure {
    const prefilter = prefilterOf(this.tree);
    const closure = prefilter.closureOf(this.wordsOf(path, text), depth, endsAt);
    // That leads to a closer look, which notes what it depends on.
    if (endsAt && closure.texts.some(endsAt)) return closure;
    for (const missing of closure.missing) this.fetcher.has(missing);
    if (closure.missing.length === 0) this.footprint.skimmed.set(closure, prefilter);
    return closure;
  }

  /** Undefined until it is fetched, and for what lies outside the repository. */
  content({ target }: Reached, readAs: 'read' | 'manifests' = 'read'): Content | undefined {
    this.footprint[readAs].add(target.path);
    return target.kind === 'file' && this.fetcher.has(target.path) ? this.tree.content(target.path) : undefined;
  }

  /** `manifests` is for a search on which the versions in the file have no bearing. */
  source(file: Reached, readAs?: 'manifests'): SourceFile | undefined {
    const content = this.content(file, readAs);
    return content && 'text' in content ? sourcesOf(content)(file.target.path) : undefined;
  }

  attributes({ target: { path } }: Reached): string[] {
    const lacking = attributeFilesOf(this.tree, path).filter((file) => !this.fetcher.has(file));
    return lacking.length > 0 ? [] : this.#attributes(path);
  }

  readonly #attributes = memoize((path: string) => checkoutAttributes(this.store, this.tree, path));

  #reached(path: string): Reached[] {
    const target = this.tree.resolve(path);
    this.footprint.paths.add(foldCase(path)).add(foldCase(target.path));
    if (target.kind === 'missing') this.footprint.folders.add(foldCase(path));
    return target.kind === 'file' || target.kind === 'unseen' ? [{ path, target }] : [];
  }

  /** The file at a path, with those that take its place where case is ignored. */
  readonly at = memoize((path: string): Reached[] =>
    unique([path, ...this.tree.spelledLike(path)]).flatMap((other) => this.#reached(other)),
  );

  /** The files at a path with any of some endings, such as `.py` or `/__init__.py`. Most paths that are tried have none. */
  withEndings(stem: string, endings: readonly string[]): Reached[] {
    const target = this.tree.resolve(stem);
    const passesLink = target.kind === 'unseen' || target.path !== stem;
    if (passesLink) return endings.flatMap((end) => this.at(stem + end));
    this.footprint.stems.add(foldCase(stem));
    return indexOf(this.tree).withEndings(endings)(stem).flatMap(this.at);
  }

  /** The files with a name in a folder and in those around it, the nearest first. */
  readonly around = memoize((name: string) =>
    memoize((folder: string) => foldersUpFrom(folder).flatMap((outer) => this.at(joinPath(outer, name)))),
  );

  readonly isFolder = memoize((path: string): boolean => {
    const { kind } = this.tree.resolve(path);
    if (kind === 'missing') this.footprint.folders.add(foldCase(path));
    return kind === 'folder';
  });

  readonly below = memoize((folder: string): Reached[] => {
    const real = this.tree.resolve(folder).path;
    this.footprint.folders.add(foldCase(folder)).add(foldCase(real));
    return this.tree.under(real).flatMap((path) => this.#reached(joinPath(folder, pathFrom(real, path))));
  });

  /** Whether a file of any folder has a name. */
  hasName(name: string): boolean {
    this.footprint.names.add(foldCase(name));
    return indexOf(this.tree).named(name.toLowerCase()).length > 0;
  }

  /** False only if no file and no folder has a name, with whatever ending. */
  hasStem(name: string): boolean {
    const stem = foldCase(name);
    if (indexOf(this.tree).mayHave(stem)) return true;
    this.footprint.words.add(stem);
    return false;
  }

  /** The files with a name below a folder. */
  namedBelow(folder: string, name: string): Reached[] {
    this.footprint.names.add(foldCase(name));
    return indexOf(this.tree)
      .named(name.toLowerCase())
      .filter((path) => baseName(path) === name && isInside(folder, path))
      .flatMap(this.at);
  }

  /** The files with a name, in any folder but those of installed packages. */
  readonly named = (name: string): Reached[] =>
    this.namedBelow('', name).filter(({ path }) => !path.includes('node_modules/'));

  /** The files that a shell's glob names. */
  readonly matching = memoize((glob: string): Reached[] => {
    const folder = literalFolderOf(glob);
    const fits = testOfGlob(this.store, glob);
    const real = this.tree.resolve(folder).path;
    if (real === folder) this.footprint.globs.set(glob, fits);
    else this.footprint.folders.add(foldCase(folder)).add(foldCase(real));
    const paths = this.tree.under(real);
    this.fetcher.spent += STEPS_IN_A_GLOB + paths.length / 2;
    return paths
      .map((path) => joinPath(folder, pathFrom(real, path)))
      .filter(fits)
      .flatMap((path) => this.#reached(path));
  });
}

const skimmedText = perStoreAndKey((_, path: string) => memoize((text: string) => new Text(path, text)));

export const isExecutable = ({ path, target }: Reached): boolean =>
  target.kind === 'file' && target.entry.kind === 'executable' && !isDataName(path);

/** Undefined for a file that is no code. */
export function syntaxOfFile(files: CodeFiles, file: Reached): Syntax | undefined {
  const named = syntaxOfName(file.path);
  if (named !== undefined || file.target.kind !== 'file' || isDataName(file.path)) return named;
  return syntaxOfShebang(files.source(file)?.text ?? '') ?? (isExecutable(file) ? 'other' : undefined);
}

const sourcesOf = memoizeWeakly(({ text }: { text: string }) => memoize((path: string) => new SourceFile(path, text)));
