import path from 'node:path';
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { UserError } from '../../common/errors.js';
import { LIMITS } from '../../common/limit-table.js';
import type { Layout } from '../../load/layout.js';
import { type Entry, kindOfMode, Listing } from '../../tree/listing.js';
import type { Blob, Snapshot } from '../../tree/snapshot.js';
import { code } from '../../wording/quote.js';
import { statOf, systemCause } from '../disk.js';
import { seenFilesOf } from '../seen-files.js';
import type { GitRepository } from './git.js';
import { ignoredTops, ignoredVendorFiles, isVendorsPlace } from './ignored-files.js';

function kindOnDisk(stats: Stats, indexed: Entry | undefined): Entry['kind'] {
  if (stats.isSymbolicLink()) return 'link';
  if (stats.isDirectory()) return 'submodule';
  // Windows keeps neither links nor the executable bit, so there the index knows better.
  if (process.platform === 'win32') return indexed?.kind ?? 'file';
  return stats.mode & 0o100 ? 'executable' : 'file';
}

const entryOnDisk = (name: string, stats: Stats, indexed: Entry | undefined): Entry => ({
  kind: kindOnDisk(stats, indexed),
  id: `uncommitted ${name}`,
});

export function readFromDisk(root: string, name: string): Blob {
  const file = path.join(root, name);
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return Buffer.from(readlinkSync(file).replaceAll(path.sep, '/'));
    return stats.size > LIMITS.fileBytes ? 'too large' : readFileSync(file);
  } catch (error) {
    throw new UserError(`${code(name)} cannot be read: ${systemCause(error)}.`);
  }
}

export interface DiskListing {
  /** Tracked files, and untracked ones that are not ignored. */
  listing: Listing;
  /** The paths that git takes for edited or new. The id of any other entry names a blob. */
  touched: Set<string>;
  /** Those of them that are tracked, plain files, and small enough to read. */
  edited: string[];
  /** Git does not look whether these were edited. Each is `skip-worktree`, as all outside a sparse checkout are, or `assume-unchanged`. */
  overlooked: Map<string, 'skipped' | 'assumed'>;
}

export async function listDisk(repository: GitRepository): Promise<DiskListing> {
  const [indexed, differing] = await Promise.all([
    repository.git(['ls-files', '-z', '--stage', '-v']),
    repository.git(['ls-files', '-z', '--modified', '--others', '--exclude-standard']),
  ]);
  const entries = new Map<string, Entry>();
  const overlooked: DiskListing['overlooked'] = new Map();
  // A record has the form `tag mode id stage<tab>path`.
  for (const record of indexed.split('\0')) {
    const tab = record.indexOf('\t');
    if (tab < 0) continue;
    const name = record.slice(tab + 1);
    entries.set(name, { kind: kindOfMode(record.slice(2, 8)), id: record.slice(9, tab - 2) });
    if (/^s/i.test(record)) overlooked.set(name, 'skipped');
    else if (record.startsWith('h')) overlooked.set(name, 'assumed');
  }
  const touched = new Set<string>();
  const edited: string[] = [];
  for (const listed of new Set(differing.split('\0').filter(Boolean))) {
    // Git lists a nested repository with a slash at its end.
    const name = listed.replace(/\/$/, '');
    const stats = statOf(path.join(repository.root, name));
    const before = entries.get(name);
    const isNowFolder = stats?.isDirectory() && name === listed && before?.kind !== 'submodule';
    if (!stats || isNowFolder) {
      entries.delete(name);
      continue;
    }
    touched.add(name);
    if (before && stats.isFile() && stats.size <= LIMITS.fileBytes) edited.push(name);
    entries.set(name, entryOnDisk(name, stats, before));
  }
  return { listing: Listing.of([...entries]), touched, edited, overlooked };
}

export interface WorkingTree extends Snapshot {
  /** The vendors' files in it that git ignores. */
  ignored: ReadonlySet<string>;
  /** Those, and the ones whose edits git overlooks. */
  hidden: ReadonlySet<string>;
}

/**
 * The files as they are on disk, which is how an agent finds them and how a command must write them back.
 * Of the files that git ignores, it holds those in the places of `layouts`. `here` is the folder of the command.
 */
export async function workingTree(
  repository: GitRepository,
  layouts: readonly Layout[] = [],
  here = '',
): Promise<WorkingTree> {
  const [{ listing: shown, overlooked }, tops] = await Promise.all([
    listDisk(repository),
    layouts.length > 0 ? ignoredTops(repository) : [],
  ]);
  const statAt = (name: string) => statOf(path.join(repository.root, name));
  const ignored = ignoredVendorFiles(repository.root, layouts, tops, shown.links, here).filter(
    (name) => !shown.get(name),
  );
  // A sparse checkout skips very many files, so the others are looked at only when they are read.
  const suspects = [...overlooked].filter(([name, why]) => why === 'assumed' || isVendorsPlace(layouts, name));
  const hidden = new Map<string, Entry | null>();
  for (const name of [...ignored, ...suspects.map(([name]) => name)]) {
    const stats = statAt(name);
    if (stats && !stats.isDirectory()) hidden.set(name, entryOnDisk(name, stats, shown.get(name)));
    else if (!stats && overlooked.get(name) === 'assumed') hidden.set(name, null);
  }
  const listing = hidden.size > 0 ? shown.with(hidden) : shown;
  const index = repository.blobs.snapshot(listing);
  return {
    listing,
    ignored: new Set(ignored),
    hidden: new Set(hidden.keys()),
    async read(paths) {
      const blobs = await index.read(paths.filter((name) => overlooked.has(name) && !statAt(name)));
      for (const name of paths.filter((name) => !blobs.has(name))) {
        const blob = readFromDisk(repository.root, name);
        blobs.set(name, blob);
        if (typeof blob !== 'string' && listing.get(name)?.kind !== 'link')
          seenFilesOf(repository).note(path.join(repository.root, name), blob);
      }
      return blobs;
    },
  };
}
