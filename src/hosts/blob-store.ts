import { unique } from '../common/collections.js';
import { Refusal } from '../common/errors.js';
import type { Listing } from '../tree/listing.js';
import type { Blob, FetchBlobs, Snapshot } from '../tree/snapshot.js';

/** Makes snapshots of commits. What they ask for in the same tick is fetched together, and no blob twice. */
export class BlobStore {
  readonly #batches = new Map<string, Promise<Map<string, Blob>>>();
  #open: { ids: string[]; blobs: Promise<Map<string, Blob>> } | undefined;

  constructor(private readonly fetchBlobs: FetchBlobs) {}

  snapshot(listing: Listing): Snapshot {
    return { listing, read: (paths) => this.#read(listing, paths) };
  }

  #request(id: string): void {
    if (!this.#open) {
      const ids: string[] = [];
      const blobs = new Promise((resolve) => setImmediate(resolve)).then(() => {
        this.#open = undefined;
        return this.fetchBlobs(ids);
      });
      this.#open = { ids, blobs };
    }
    this.#open.ids.push(id);
    this.#batches.set(id, this.#open.blobs);
  }

  async #read(listing: Listing, paths: readonly string[]): Promise<Map<string, Blob>> {
    const idOf = (path: string) => listing.get(path)?.id ?? '';
    for (const id of unique(paths.map(idOf))) if (!this.#batches.has(id)) this.#request(id);
    const blobs = new Map<string, Blob>();
    for (const path of paths) {
      const blob = (await this.#batches.get(idOf(path)))?.get(idOf(path));
      if (blob === undefined) throw new Refusal({ kind: 'missing-blob', path, id: idOf(path) });
      blobs.set(path, blob);
    }
    return blobs;
  }
}
