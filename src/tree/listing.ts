import { byText, groupBy, lazy, memoize, unique } from '../common/collections.js';
import { foldCase } from '../common/paths.js';

export interface Entry {
  kind: 'file' | 'executable' | 'link' | 'submodule';
  /** Equal for equal content. */
  id: string;
}

const KINDS: Record<string, Entry['kind'] | undefined> = { 100755: 'executable', 120000: 'link', 160000: 'submodule' };

export const kindOfMode = (mode: string): Entry['kind'] => KINDS[mode] ?? 'file';

/** Two names that are not UTF-8 can decode alike. They are numbered, so that neither file hides the other. */
function keptApart(names: readonly string[]): readonly string[] {
  if (!names.some((name) => name.includes('\uFFFD'))) return names;
  const taken = new Set<string>();
  return names.map((name) => {
    if (!name.includes('\uFFFD')) return name;
    let own = name;
    for (let count = taken.size; taken.has(own); count++) own = name.replace('\uFFFD', `\uFFFD${count}`);
    taken.add(own);
    return own;
  });
}

const isSorted = (names: readonly string[]) =>
  names.every((name, index) => index === 0 || (names[index - 1] ?? '') < name);

const isSameEntry = (a: Entry | undefined, b: Entry | undefined) => a?.id === b?.id && a?.kind === b?.kind;

/** Sorted paths. Few of them are ever looked at, so an entry is made only when it is asked for. */
export class PathIndex {
  readonly links: readonly string[];
  readonly executables: () => readonly string[];
  readonly #paths: readonly string[];
  readonly #entryAt: (place: number) => Entry | undefined;

  constructor(
    listed: readonly string[],
    entryAt: (index: number) => Entry | undefined,
    /** The kinds of at least those that are no plain file. */
    kinds: ReadonlyMap<number, Entry['kind'] | undefined> = new Map(
      listed.map((_, index) => [index, entryAt(index)?.kind]),
    ),
  ) {
    const names = keptApart(listed);
    const nameAt = (index: number) => names[index] ?? '';
    // Git's own order nearly always is ours.
    const order = isSorted(names) ? undefined : [...names.keys()].sort((a, b) => byText(nameAt(a), nameAt(b)));
    this.#paths = order?.map(nameAt) ?? names;
    this.#entryAt = (place) => entryAt(order?.[place] ?? place);
    const ofKind = (kind: Entry['kind']) => [...kinds.keys()].filter((index) => kinds.get(index) === kind).map(nameAt);
    this.links = ofKind('link').sort(byText);
    this.executables = lazy(() => ofKind('executable'));
  }

  get paths(): readonly string[] {
    return this.#paths;
  }

  readonly matching = memoize((expression: RegExp) => this.#paths.filter((path) => expression.test(path)));

  /** Only the paths that folding may change, which are few. */
  readonly byFoldedCase = lazy(() => groupBy(this.matching(/[^\0-@[-\x7f]/), foldCase));

  /** Each commit of a history asks for much the same paths. */
  readonly #firstFrom = memoize((prefix: string): number => {
    let [low, high] = [0, this.#paths.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#paths[middle] ?? '') < prefix) low = middle + 1;
      else high = middle;
    }
    return low;
  });

  has(path: string): boolean {
    return this.#paths[this.#firstFrom(path)] === path;
  }

  get(path: string): Entry | undefined {
    const place = this.#firstFrom(path);
    return this.#paths[place] === path ? this.#entryAt(place) : undefined;
  }

  /** Walks both in step. */
  changedPaths(other: PathIndex): string[] {
    const changed: string[] = [];
    for (let [here, there] = [0, 0]; here < this.#paths.length || there < other.#paths.length;) {
      const [mine, theirs] = [this.#paths[here], other.#paths[there]];
      if (mine !== undefined && mine === theirs) {
        if (!isSameEntry(this.#entryAt(here++), other.#entryAt(there++))) changed.push(mine);
      } else if (theirs === undefined || (mine !== undefined && mine < theirs)) changed.push(this.#paths[here++] ?? '');
      else changed.push(other.#paths[there++] ?? '');
    }
    return changed;
  }

  under(folder: string, most = Infinity): readonly string[] {
    // "0" is the character after "/".
    const [first, end] =
      folder === '' ? [0, this.#paths.length] : [this.#firstFrom(`${folder}/`), this.#firstFrom(`${folder}0`)];
    return this.#paths.slice(first, Math.min(end, first + most));
  }
}

type Edits = ReadonlyMap<string, Entry | null>;

/** Which paths a listing has beside those of its index. Listings that differ only in what their regular files hold share it. */
class Shape {
  constructor(
    private readonly index: PathIndex,
    private readonly edits: Edits,
    readonly links: readonly string[],
  ) {}

  readonly deleted = lazy(() => {
    const paths = new Set<string>();
    for (const [path, entry] of this.edits) if (!entry) paths.add(path);
    return paths;
  });

  readonly added = lazy(() => {
    const paths = [...this.edits.keys()].filter((path) => this.edits.get(path) && !this.index.has(path));
    return new PathIndex(paths.sort(), () => undefined, new Map());
  });

  readonly executables = lazy(() => [
    ...this.index.executables().filter((path) => !this.edits.has(path)),
    ...[...this.edits.keys()].filter((path) => this.edits.get(path)?.kind === 'executable'),
  ]);
}

/** The paths of a snapshot. Commits that are alike share one index, and each holds only its own edits to it. */
export class Listing {
  constructor(
    private readonly index: PathIndex,
    /** Null is a deletion. */
    private readonly edits: Edits = new Map(),
    readonly shape = new Shape(index, edits, index.links),
  ) {}

  get links(): readonly string[] {
    return this.shape.links;
  }

  static of(entries: readonly (readonly [path: string, entry: Entry])[]): Listing {
    const paths = entries.map(([path]) => path);
    return new Listing(new PathIndex(paths, (index) => entries[index]?.[1]));
  }

  with(edits: Edits): Listing {
    const all = new Map(this.edits);
    for (const [path, entry] of edits) {
      if (isSameEntry(entry ?? undefined, this.index.get(path))) all.delete(path);
      else all.set(path, entry);
    }
    const keepsShape = [...edits].every(
      ([path, entry]) => /^(file|executable)$/.test(entry?.kind ?? '') && entry?.kind === this.get(path)?.kind,
    );
    if (keepsShape) return new Listing(this.index, all, this.shape);
    const newLinks = [...edits.keys()].filter((path) => edits.get(path)?.kind === 'link');
    const links = [...this.links.filter((path) => !edits.has(path)), ...newLinks].sort(byText);
    return new Listing(this.index, all, new Shape(this.index, all, links));
  }

  /** Some of the index's paths and some added ones, in sorted order and without those that were deleted. */
  #joined(indexed: readonly string[], added: readonly string[]): readonly string[] {
    const deleted = this.shape.deleted();
    const kept = deleted.size === 0 ? indexed : indexed.filter((path) => !deleted.has(path));
    return added.length === 0 ? kept : kept.concat(added).sort();
  }

  get(path: string): Entry | undefined {
    const edited = this.edits.get(path);
    return edited === undefined ? this.index.get(path) : (edited ?? undefined);
  }

  matching(expression: RegExp): readonly string[] {
    return this.#joined(this.index.matching(expression), this.shape.added().matching(expression));
  }

  /** Its paths and some that were deleted. Commits that are alike share the first list, so it pays to index that. */
  get pathLists(): (readonly string[])[] {
    return [this.index.paths, this.shape.added().paths];
  }

  /** The paths that differ from one at most in case. */
  spelledLike(path: string): string[] {
    const folded = foldCase(path);
    const [indexed, added] = [this.index, this.shape.added()].map((paths) => paths.byFoldedCase().get(folded));
    const candidates = indexed || added ? unique([folded, ...(indexed ?? []), ...(added ?? [])]) : [folded];
    return candidates.filter((other) => this.get(other));
  }

  /** The paths below a folder, in sorted order. */
  under(folder: string, most = Infinity): readonly string[] {
    const indexed = this.index.under(folder, most + this.shape.deleted().size);
    const paths = this.#joined(indexed, this.shape.added().under(folder, most));
    return paths.length > most ? paths.slice(0, most) : paths;
  }

  isFolder(path: string): boolean {
    const [first] = this.index.under(path, 1);
    return path === '' || (first !== undefined && !this.shape.deleted().has(first)) || this.under(path, 1).length > 0;
  }

  changedPaths(other: Listing): string[] {
    const suspects = this.index === other.index ? [] : this.index.changedPaths(other.index);
    for (const [path, entry] of this.edits) if (other.edits.get(path) !== entry) suspects.push(path);
    for (const path of other.edits.keys()) if (!this.edits.has(path)) suspects.push(path);
    return unique(suspects.filter((path) => !isSameEntry(this.get(path), other.get(path))));
  }
}
