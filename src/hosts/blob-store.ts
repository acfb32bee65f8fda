import type { Listing } from '../tree/listing.js';
import type { Blob, FetchBlobs, Snapshot } from '../tree/snapshot.js';

/** Makes snapshots of commits. What they ask for in the same tick is fetched together, and no blob twice. */
export class BlobStore {
  readonly #arrived = new Map<string, Blob>();
  readonly #requested = new Map<string, Promise<void>>();
  #open: { ids: string[]; arrival: Promise<void> } | undefined;

  constructor(private readonly fetchBlobs: FetchBlobs) {}

  snapshot(listing: Listing): Snapshot {
    const idOf = (path: string) => listing.get(path)?.id ?? '';
    const atHand = (path: string) => this.#arrived.get(idOf(path));
    const read = async (paths: readonly string[]) => {
      const ids = paths.map(idOf);
      await this.fetch(ids);
      return new Map(paths.map((path, index) => [path, this.#arrived.get(ids[index] ?? '') ?? 'missing']));
    };
    return { listing, atHand, read };
  }

  async fetch(ids: readonly string[]): Promise<void> {
    const lacking = ids.filter((id) => !this.#arrived.has(id));
    await Promise.all(new Set(lacking.map((id) => this.#requested.get(id) ?? this.#request(id))));
  }

  #request(id: string): Promise<void> {
    if (!this.#open) {
      const ids: string[] = [];
      const arrival = new Promise((resolve) => setImmediate(resolve)).then(async () => {
        this.#open = undefined;
        const blobs = await this.fetchBlobs(ids);
        for (const each of ids) this.#arrived.set(each, blobs.get(each) ?? 'missing');
      });
      this.#open = { ids, arrival };
    }
    this.#open.ids.push(id);
    this.#requested.set(id, this.#open.arrival);
    return this.#open.arrival;
  }
}
