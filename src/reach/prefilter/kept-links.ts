// Most commits add or remove a file, and few texts could name it. So what a text links to is kept from tree to tree,
// with the names by which it was looked up.
import { memoizeRecent, memoizeWeakly, unique } from '../../common/collections.js';
import { baseName, foldCase, folderOf } from '../../common/paths.js';
import type { Tree } from '../../tree/tree.js';
import { lastNameIn } from './path-index.js';
import type { Text } from './text.js';

const WORD = /[\w-]+/g;
const wordsIn = memoizeRecent((name): string[] => foldCase(name).match(WORD) ?? []);

/** Every difference between two trees has this mark. */
const ANY_DIFFERENCE = '';
const ROOT = '/';

const markOfFile = (path: string) => `/${lastNameIn(foldCase(path))}`;

/** What the links of one text were looked up by, as marks that the paths which bear on them have too. */
export class Lookups {
  readonly marks = new Set<string>();

  /** The end of a path. */
  file(name: string): void {
    this.marks.add(markOfFile(name));
  }

  module(name: string): void {
    if (name !== '') this.marks.add(wordsIn(baseName(name))[0] ?? ANY_DIFFERENCE);
  }

  /** The files in a folder, and those below any but the root. */
  folder(folder: string): void {
    const [word] = wordsIn(baseName(folder));
    this.marks.add(folder === '' ? ROOT : word === undefined ? ANY_DIFFERENCE : `${word}/`);
  }

  everything(): void {
    this.marks.add(ANY_DIFFERENCE);
  }
}

/** A module may be a folder with an index file. */
function marksOf(path: string): string[] {
  const folder = folderOf(path);
  const ofFolders = folder === '' ? [ROOT] : wordsIn(folder).map((word) => `${word}/`);
  return [markOfFile(path), ...wordsIn(baseName(path)), ...wordsIn(baseName(folder)), ...ofFolders];
}

const MOST_PATHS = 500;

/** The marks of the paths that come, go or change their mode. Undefined if any lookup may differ. */
function differenceOf(before: Tree, after: Tree): string[] | undefined {
  const linksOf = (tree: Tree) => JSON.stringify(tree.links.map((link) => [link, tree.resolve(link).kind]));
  const paths = before.changedPaths(after).filter((path) => before.entry(path)?.kind !== after.entry(path)?.kind);
  if (paths.length > MOST_PATHS || linksOf(before) !== linksOf(after)) return undefined;
  return unique([ANY_DIFFERENCE, ...paths.flatMap(marksOf)]);
}

interface Kept {
  found: unknown;
  marks: ReadonlySet<string>;
  /** The place in the line of a tree for which it holds. */
  place: number;
}

/** Trees that are alike, in the order in which they were met. */
class Line {
  #last: Tree | undefined;
  /** Each tree's difference from the one before it. */
  readonly differences: ReturnType<typeof differenceOf>[] = [];
  readonly kept = memoizeWeakly<Text, Map<string, Kept>>(() => new Map());

  add(tree: Tree): number {
    this.differences.push(this.#last && differenceOf(this.#last, tree));
    this.#last = tree;
    return this.differences.length - 1;
  }
}

const lineOf = memoizeWeakly<object, Line>(() => new Line());

export class KeptLinks {
  readonly #line: Line;
  readonly #place: number;

  constructor(tree: Tree) {
    this.#line = lineOf(tree.pathLists[0] ?? tree);
    this.#place = this.#line.add(tree);
  }

  #holds({ marks, place }: Kept): boolean {
    return this.#line.differences
      .slice(Math.min(place, this.#place) + 1, Math.max(place, this.#place) + 1)
      .every((difference) => difference !== undefined && !difference.some((mark) => marks.has(mark)));
  }

  /** `find` must note all that it asks of the tree. `kind` tells it from other finders. */
  get<T>(text: Text, kind: string, find: (lookups: Lookups) => T): T {
    const table = this.#line.kept(text);
    let kept = table.get(kind);
    if (!kept || (kept.place !== this.#place && !this.#holds(kept))) {
      const lookups = new Lookups();
      kept = { found: find(lookups), marks: lookups.marks, place: this.#place };
      table.set(kind, kept);
    }
    kept.place = this.#place;
    return kept.found as T;
  }
}
