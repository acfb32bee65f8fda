import { memoize } from '../../common/collections.js';
import type { Snapshot } from '../../tree/snapshot.js';
import type { Threshold } from '../../policy/thresholds.js';
import type { Commits } from '../../review/report.js';
import { GitRepository } from '../git/git.js';
import { workingTree } from '../git/working-tree.js';
import type { OutputOptions } from './exit.js';

export interface ReviewOptions extends OutputOptions {
  base?: string;
  head?: string;
  failOn?: Threshold;
  orgPolicy?: string;
}

export interface Pending {
  commits: Commits;
  snapshots: [tip: Snapshot, base: Snapshot, head: Snapshot];
}

export async function reviewCommand(options: ReviewOptions): Promise<number> {
  const [git, range] = await GitRepository.openRange(process.cwd(), options.base, options.head ?? 'HEAD');
  const isCommitted = options.head !== undefined;
  const snapshotOf = memoize(git.snapshotsNear(isCommitted ? range.head : range.base));
  const listed = Promise.all([
    snapshotOf(range.tip),
    snapshotOf(range.base),
    isCommitted ? snapshotOf(range.head) : workingTree(git),
  ]);
  // Git lists the commits while the rest of the program loads.
  const [{ reviewSnapshots }, snapshots] = await Promise.all([import('./commands.js'), listed]);
  return reviewSnapshots(
    { snapshots, commits: { base: range.base, head: isCommitted ? range.head : null, policy: range.tip } },
    options,
  );
}
