export interface Entry {
  kind: 'file' | 'executable' | 'link' | 'submodule';
  /** Equal for equal content. */
  id: string;
}

/** A file's bytes. One past the size limit is never fetched. */
export type Blob = Uint8Array | 'too large';

/** The files of a repository at one moment. */
export interface Snapshot {
  readonly entries: ReadonlyMap<string, Entry>;
  /** Gives a blob for every path, or fails. */
  read(paths: readonly string[]): Promise<Map<string, Blob>>;
}

/** Fetches blobs by their git id. */
export type FetchBlobs = (ids: string[]) => Promise<Map<string, Blob>>;

const KINDS: Record<string, Entry['kind'] | undefined> = { 100755: 'executable', 120000: 'link', 160000: 'submodule' };

export const kindOfMode = (mode: string): Entry['kind'] => KINDS[mode] ?? 'file';
