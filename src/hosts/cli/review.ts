import { memoize } from '../../common/collections.js';
import { GitRepository } from '../git/git.js';
import type { JudgingOptions } from './review-snapshots.js';

export interface ReviewOptions extends JudgingOptions {
  base?: string;
  head?: string;
}

const uncommitted = async (git: GitRepository) => (await import('../git/next-commit.js')).nextCommit(git);

export async function reviewCommand(options: ReviewOptions): Promise<number> {
  const [git, range] = await GitRepository.openRange(process.cwd(), options.base, options.head);
  const isCommitted = options.head !== undefined;
  const snapshotOf = memoize(git.snapshotsNear(isCommitted ? range.head : range.base));
  const listed = Promise.all([
    snapshotOf(range.tip),
    snapshotOf(range.base),
    isCommitted ? snapshotOf(range.head) : uncommitted(git),
  ]);
  // Git lists the commits while the engine loads.
  const [{ reviewSnapshots }, snapshots] = await Promise.all([import('./review-snapshots.js'), listed]);
  const commits = { base: range.base, head: isCommitted ? range.head : null, policy: range.tip };
  return reviewSnapshots(snapshots, commits, options);
}
