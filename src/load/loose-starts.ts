// The loose starts that a change adds, edits or removes.
import { groupBy, memoize, memoizeWeakly, pairUp, unique } from '../common/collections.js';
import { keyOfStart, type LooseStart, looseStartsIn, startsInAction } from '../reach/loose/starts.js';
import type { Tree } from '../tree/tree.js';
import { isMentionedIn } from './layout.js';
import { filesNamingVendors } from './loose-files.js';
import type { ReadableVendor, Sight } from './vendor.js';

/** The starts of one vendor in one file, on both sides. */
export interface LooseFile {
  vendor: ReadableVendor;
  path: string;
  base: LooseStart[];
  head: LooseStart[];
}

async function startsInText(vendor: ReadableVendor, path: string, text: string): Promise<LooseStart[]> {
  if (!isMentionedIn(vendor.layout, text)) return [];
  const reader = await vendor.trust();
  return [...looseStartsIn(path, text, vendor.layout.mention, reader), ...(await startsInAction(path, text, reader))];
}

/** One commit's head is the next one's base. */
const knownStarts = memoizeWeakly<
  Sight,
  (vendor: ReadableVendor) => (path: string) => (text: string) => Promise<LooseStart[]>
>(() => memoize((vendor) => memoize((path) => memoize((text) => startsInText(vendor, path, text)))));

async function startsIn(
  sight: Sight,
  vendor: ReadableVendor,
  texts: ReadonlyMap<string, string | null>,
): Promise<LooseStart[]> {
  const starts: LooseStart[] = [];
  for (const [path, text] of texts) if (text !== null) starts.push(...(await knownStarts(sight)(vendor)(path)(text)));
  return starts;
}

/** The changed files whose starts differ. A start that only moves to another file is no difference. */
export async function editedLooseFiles(
  base: Tree,
  headTexts: ReadonlyMap<string, string | null>,
  sight: Sight,
  changedPaths: readonly string[],
): Promise<LooseFile[]> {
  const baseTexts = await filesNamingVendors(base, sight, changedPaths);
  const files: LooseFile[] = [];
  for (const vendor of sight.vendors) {
    const [before, after] = [await startsIn(sight, vendor, baseTexts), await startsIn(sight, vendor, headTexts)];
    const { pairs, added, removed } = pairUp(before, after, (start) => start.path + keyOfStart(start), keyOfStart);
    for (const path of unique([...added, ...removed].map((start) => start.path))) {
      const isHere = (start: LooseStart) => start.path === path;
      const kept = pairs.flatMap(([old, current]) => (isHere(current) ? old : []));
      // A start that is new here may be one that is gone elsewhere, written in another way.
      const gone = added.some(isHere) ? removed : removed.filter(isHere);
      files.push({ vendor, path, base: [...kept, ...gone], head: after.filter(isHere) });
    }
  }
  return files;
}

/** The starts in some files, each taken to be the same on both sides. */
export async function looseFilesAmong(tree: Tree, sight: Sight, paths: readonly string[]): Promise<LooseFile[]> {
  const texts = await filesNamingVendors(tree, sight, paths);
  const files: LooseFile[] = [];
  for (const vendor of sight.vendors)
    for (const [path, starts] of groupBy(await startsIn(sight, vendor, texts), ({ path }) => path))
      files.push({ vendor, path, base: starts, head: starts });
  return files;
}
