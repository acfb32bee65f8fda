import { createHash } from 'node:crypto';
import { realpathSync } from 'node:fs';
import { memoizeWeakly } from '../common/collections.js';
import type { GitRepository } from './git/git.js';

const hashOf = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('base64');

/** What files held when a command first read them. The writer replaces nothing else. */
class SeenFiles {
  readonly #hashes = new Map<string, string>();

  /** A later reading does not count, since the command may have built on the first. */
  note(file: string, bytes: Uint8Array): void {
    const real = realpathSync.native(file);
    if (!this.#hashes.has(real)) this.#hashes.set(real, hashOf(bytes));
  }

  /** How a file stands to what was read. With no `bytes`, it is not on the disk. */
  compare(file: string, bytes: Uint8Array | undefined): 'same' | 'unread' | 'changed' {
    if (!bytes) return this.#hashes.has(file) ? 'changed' : 'same';
    const hash = this.#hashes.get(realpathSync.native(file));
    if (hash === undefined) return 'unread';
    return hash === hashOf(bytes) ? 'same' : 'changed';
  }
}

/** No member of the repository, so that a review of commits need not load `node:crypto`. */
export const seenFilesOf = memoizeWeakly<GitRepository, SeenFiles>(() => new SeenFiles());
