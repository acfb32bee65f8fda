import { digest } from '../common/digest.js';
import { Listing } from './listing.js';
import type { Snapshot } from './snapshot.js';

/** A snapshot of files held in memory. */
export function memorySnapshot(files: Readonly<Record<string, string>>): Snapshot {
  const encoder = new TextEncoder();
  return {
    listing: Listing.of(Object.entries(files).map(([path, text]) => [path, { kind: 'file', id: digest(text) }])),
    read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, encoder.encode(files[path])]))),
  };
}
