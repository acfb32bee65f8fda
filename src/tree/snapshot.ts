import type { Listing } from './listing.js';

/** A file's bytes. One past the size limit is never fetched, and a partial copy of a repository lacks some. */
export type Blob = Uint8Array | 'too large' | 'missing';

/** The files of a repository at one moment. */
export interface Snapshot {
  readonly listing: Listing;
  /** Gives a blob for every path, or fails. */
  read(paths: readonly string[]): Promise<Map<string, Blob>>;
  /** A blob that has arrived already, most often for another commit. */
  atHand?(path: string): Blob | undefined;
}

/** Fetches blobs by their git id. */
export type FetchBlobs = (ids: string[]) => Promise<Map<string, Blob>>;
