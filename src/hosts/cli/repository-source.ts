import { chunks, forgetWeakTables } from '../../common/collections.js';
import { describeFailure } from '../../report/failure.js';
import { type Contents, noContents, type RepositoryRecord } from '../../tools/organisation/record.js';
import type { Tree } from '../../tree/tree.js';
import { progressLine } from './progress.js';

/** A repository that `inventory` can read. Nothing is fetched before `open`, and it keeps nothing of what it opens. */
export interface RepositorySource {
  name: string;
  /** The full path of a local one. */
  folder?: string;
  /** An empty repository has no commit and an empty tree. `close` is called once the tree has been read. */
  open(): Promise<{ commit: string | null; tree: Tree; close?: () => void }>;
}

export interface Sources {
  sources: RepositorySource[];
  /** Why there may be more repositories than these. */
  caveats: string[];
}

/** Enough to hide the time that a request takes. GitHub allows only 900 requests a minute. */
const AT_ONCE = 4;
/** What is remembered of repositories is dropped after this many, which bounds the memory. */
const IN_A_ROUND = 20;

type Read = (tree: Tree) => Promise<Contents>;

async function recordOf(source: RepositorySource, read: Read): Promise<RepositoryRecord> {
  const identity = { name: source.name, folder: source.folder ?? null };
  try {
    const { commit, tree, close } = await source.open();
    const contents = await read(tree).finally(close);
    // A part of a string keeps the whole in memory, so the record is copied away from the files' texts.
    return structuredClone({ ...identity, commit, error: null, ...contents });
  } catch (error) {
    return { ...identity, commit: null, error: describeFailure(error), ...noContents() };
  }
}

/** One record for each source, in no order. A failure becomes that repository's `error`. */
export async function surveySources(sources: readonly RepositorySource[], read: Read): Promise<RepositoryRecord[]> {
  const records: RepositoryRecord[] = [];
  const progress = progressLine(sources.length, 'repositories');
  for (const round of chunks(sources, IN_A_ROUND)) {
    const waiting = round.values();
    const work = async () => {
      for (const source of waiting) progress.show(records.push(await recordOf(source, read)));
    };
    await Promise.all(Array.from({ length: AT_ONCE }, work));
    forgetWeakTables();
  }
  progress.clear();
  return records;
}
