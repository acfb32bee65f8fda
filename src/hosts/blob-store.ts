import { unique } from '../common/collections.js';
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
    const ids = paths.map((path) => listing.get(path)?.id ?? '');
    for (const id of ids) if (!this.#batches.has(id)) this.#request(id);
    const batches = await Promise.all(unique(ids.flatMap((id) => this.#batches.get(id) ?? [])));
    const blobs = new Map<string, Blob>();
    paths.forEach((path, index) => {
      const id = ids[index] ?? '';
      blobs.set(path, batches.find((batch) => batch.has(id))?.get(id) ?? 'missing');
    });
    return blobs;
  }
}
