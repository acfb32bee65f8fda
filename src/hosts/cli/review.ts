import { memoize } from '../../core/common/collections.js';
import { Tree } from '../../core/tree/tree.js';
import type { Threshold } from '../../policy/team-policy.js';
import { review } from '../../review/review.js';
import { GitRepository } from '../git/git.js';
import { workingTree } from '../git/working-tree.js';
import { EXIT, type OutputOptions, printReport } from './output.js';

export interface ReviewOptions extends OutputOptions {
  base?: string;
  head?: string;
  failOn?: Threshold;
}

export async function reviewCommand(options: ReviewOptions): Promise<number> {
  const repository = await GitRepository.open(process.cwd());
  const [tipId, headId] = await repository.commits(
    options.base ?? (await repository.defaultBranch()),
    options.head ?? 'HEAD',
  );
  const treeOf = memoize(async (commit: string) => Tree.open(await repository.snapshot(commit)));
  const mergeBase = repository.mergeBase(tipId, headId);
  const [baseId, base, tip, head] = await Promise.all([
    mergeBase,
    mergeBase.then(treeOf),
    treeOf(tipId),
    options.head === undefined ? workingTree(repository).then((snapshot) => Tree.open(snapshot)) : treeOf(headId),
  ]);
  const commits = { base: baseId, head: options.head === undefined ? null : headId, policy: tipId };
  const { report } = await review({ tip, base, head, commits, failOn: options.failOn });
  printReport(report, options);
  return report.blocked ? EXIT.blocked : EXIT.passed;
}
