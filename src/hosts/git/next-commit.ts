import { createHash } from 'node:crypto';
import { chunks } from '../../common/collections.js';
import type { Entry } from '../../tree/listing.js';
import type { Blob, Snapshot } from '../../tree/snapshot.js';
import type { GitRepository } from './git.js';
import { listDisk, readFromDisk } from './working-tree.js';

/** Keeps a command line short enough for Windows. */
const PATHS_AT_ONCE = 100;
const SHA1_DIGITS = 40;

/** The ids that files would get in a commit, after git has converted their line endings. */
async function idsToCommit(repository: GitRepository, names: string[]): Promise<Map<string, string>> {
  const ids = new Map<string, string>();
  for (const batch of chunks(names, PATHS_AT_ONCE)) {
    const lines = (await repository.git(['hash-object', '--', ...batch])).split('\n');
    batch.forEach((name, index) => ids.set(name, lines[index] ?? ''));
  }
  return ids;
}

const hasCrlf = (blob: Blob): blob is Uint8Array => typeof blob !== 'string' && Buffer.from(blob).includes('\r\n');

/** The bytes with LF for CRLF, if the id shows that git would store them so. */
function asCommitted(bytes: Uint8Array, id: string): Uint8Array {
  const converted = Buffer.from(Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  const hash = createHash(id.length === SHA1_DIGITS ? 'sha1' : 'sha256');
  return hash.update(`blob ${converted.length}\0`).update(converted).digest('hex') === id ? converted : bytes;
}

/**
 * What `git add --all` would commit. Unlike the bytes on disk, that can be compared with another commit:
 * `core.autocrlf`, attributes and filters make a checked-out file differ from its blob.
 */
export async function nextCommit(repository: GitRepository): Promise<Snapshot> {
  const { listing, touched, edited } = await listDisk(repository);
  const ids = await idsToCommit(repository, edited);
  const entries = new Map<string, Entry>();
  for (const [name, id] of ids) entries.set(name, { kind: listing.get(name)?.kind ?? 'file', id });
  const index = repository.blobs.snapshot(listing);
  return {
    listing: listing.with(entries),
    async read(paths) {
      const blobs = await index.read(paths.filter((name) => !touched.has(name)));
      const withCrlf = new Map<string, Uint8Array>();
      for (const name of paths.filter((name) => touched.has(name))) {
        const blob = readFromDisk(repository.root, name);
        blobs.set(name, blob);
        if (hasCrlf(blob) && listing.get(name)?.kind !== 'link') withCrlf.set(name, blob);
      }
      const crlfIds = await idsToCommit(repository, [...withCrlf.keys()]);
      for (const [name, bytes] of withCrlf) blobs.set(name, asCommitted(bytes, crlfIds.get(name) ?? ''));
      return blobs;
    },
  };
}
