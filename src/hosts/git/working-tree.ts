import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { type Entry, kindOfMode, Listing } from '../../tree/listing.js';
import type { Blob, Snapshot } from '../../tree/snapshot.js';
import { code } from '../../report/quote.js';
import { statOf, systemCause } from '../disk.js';
import type { GitRepository } from './git.js';

function kindOnDisk(stats: Stats, indexed: Entry | undefined): Entry['kind'] {
  if (stats.isSymbolicLink()) return 'link';
  if (stats.isDirectory()) return 'submodule';
  // Windows keeps neither links nor the executable bit, so there the index knows better.
  if (process.platform === 'win32') return indexed?.kind ?? 'file';
  return stats.mode & 0o100 ? 'executable' : 'file';
}

function readFromDisk(file: string, name: string): Blob {
  try {
    const stats = lstatSync(file);
    if (stats.isSymbolicLink()) return Buffer.from(readlinkSync(file).replaceAll(path.sep, '/'));
    return stats.size > LIMITS.fileBytes ? 'too large' : readFileSync(file);
  } catch (error) {
    throw new UserError(`${code(name)} cannot be read: ${systemCause(error)}.`);
  }
}

/** What `git add --all` would commit: tracked files as they are on disk, and untracked ones that are not ignored. */
export async function workingTree(repository: GitRepository): Promise<Snapshot> {
  const [indexed, touched] = await Promise.all([
    repository.git(['ls-files', '-z', '--stage', '-t']),
    repository.git(['ls-files', '-z', '--modified', '--others', '--exclude-standard']),
  ]);
  const entries = new Map<string, Entry>();
  const notCheckedOut = new Set<string>();
  for (const record of indexed.split('\0')) {
    const tab = record.indexOf('\t');
    if (tab < 0) continue;
    const name = record.slice(tab + 1);
    entries.set(name, { kind: kindOfMode(record.slice(2, 8)), id: record.slice(9, tab - 2) });
    if (record.startsWith('S')) notCheckedOut.add(name);
  }
  for (const listed of touched.split('\0').filter(Boolean)) {
    const name = listed.replace(/\/$/, '');
    const stats = statOf(path.join(repository.root, name));
    const isGone = !stats || (stats.isDirectory() && name === listed && entries.get(name)?.kind !== 'submodule');
    if (isGone) entries.delete(name);
    else entries.set(name, { kind: kindOnDisk(stats, entries.get(name)), id: `uncommitted ${name}` });
  }

  const index = repository.blobs.snapshot(Listing.of([...entries]));
  return {
    listing: index.listing,
    async read(paths) {
      const blobs = await index.read(paths.filter((name) => notCheckedOut.has(name)));
      for (const name of paths)
        if (!blobs.has(name)) blobs.set(name, readFromDisk(path.join(repository.root, name), name));
      return blobs;
    },
  };
}
