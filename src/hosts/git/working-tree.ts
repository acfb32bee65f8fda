import path from 'node:path';
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { UserError } from '../../common/errors.js';
import { LIMITS } from '../../common/limit-table.js';
import { type Entry, kindOfMode, Listing } from '../../tree/listing.js';
import type { Blob, Snapshot } from '../../tree/snapshot.js';
import { code } from '../../wording/quote.js';
import { statOf, systemCause } from '../disk.js';
import type { GitRepository } from './git.js';

function kindOnDisk(stats: Stats, indexed: Entry | undefined): Entry['kind'] {
  if (stats.isSymbolicLink()) return 'link';
  if (stats.isDirectory()) return 'submodule';
  // Windows keeps neither links nor the executable bit, so there the index knows better.
  if (process.platform === 'win32') return indexed?.kind ?? 'file';
  return stats.mode & 0o100 ? 'executable' : 'file';
}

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
  /** What a sparse checkout leaves off the disk. */
  notCheckedOut: Set<string>;
}

export async function listDisk(repository: GitRepository): Promise<DiskListing> {
  const [indexed, differing] = await Promise.all([
    repository.git(['ls-files', '-z', '--stage', '-t']),
    repository.git(['ls-files', '-z', '--modified', '--others', '--exclude-standard']),
  ]);
  const entries = new Map<string, Entry>();
  const notCheckedOut = new Set<string>();
  // A record has the form `tag mode id stage<tab>path`.
  for (const record of indexed.split('\0')) {
    const tab = record.indexOf('\t');
    if (tab < 0) continue;
    const name = record.slice(tab + 1);
    entries.set(name, { kind: kindOfMode(record.slice(2, 8)), id: record.slice(9, tab - 2) });
    if (record.startsWith('S') && !statOf(path.join(repository.root, name))) notCheckedOut.add(name);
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
    entries.set(name, { kind: kindOnDisk(stats, before), id: `uncommitted ${name}` });
  }
  return { listing: Listing.of([...entries]), touched, edited, notCheckedOut };
}

/** The files as they are on disk, which is how an agent finds them and how a command must write them back. */
export async function workingTree(repository: GitRepository): Promise<Snapshot> {
  const { listing, notCheckedOut } = await listDisk(repository);
  const index = repository.blobs.snapshot(listing);
  return {
    listing,
    async read(paths) {
      const blobs = await index.read(paths.filter((name) => notCheckedOut.has(name)));
      for (const name of paths.filter((name) => !blobs.has(name))) {
        const blob = readFromDisk(repository.root, name);
        blobs.set(name, blob);
        if (typeof blob !== 'string' && listing.get(name)?.kind !== 'link')
          repository.seen.note(path.join(repository.root, name), blob);
      }
      return blobs;
    },
  };
}
