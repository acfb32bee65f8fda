import { fileOrigin } from '../common/origin.js';
import { type Change, locate } from '../compare/change.js';
import type { Baseline } from '../compare/difference.js';
import { Ledger } from '../compare/ledger.js';
import { mergeByCause } from '../compare/merge.js';
import { noPath, type PathTest } from '../load/scope.js';
import type { Tree } from '../tree/tree.js';
import type { Analysis, Revision } from './analysis.js';
import type { Sides } from './input.js';

export interface TestMerge extends Sides<Tree> {
  commits: Sides<string>;
}

/** `isCurrent` says whether the merge's first parent is as good as the base branch's tip. */
export type FetchTestMerge = (isCurrent: (parent: Tree) => boolean) => Promise<TestMerge | undefined>;

/** Tells the paths that decide access. Undefined unless both the base branch and the pull request changed one. */
async function whatMatters(
  analysis: Analysis,
  tip: Tree,
  base: Revision,
  head: Revision,
): Promise<PathTest | undefined> {
  if (tip.changedPaths(base.tree).length === 0) return undefined;
  const current = await analysis.read(tip, noPath);
  const matters = (path: string) =>
    [base, head, current].some((side) => side.watches(path) || side.tree.links.includes(path));
  return base.tree.changedPaths(head.tree).some(matters) ? matters : undefined;
}

export interface Combination {
  changes: Change[];
  commits: Sides<string> | null;
}

/** Two harmless changes can combine into a widening. This finds what the test merge gains beyond `known`. */
export async function reviewTestMerge(
  analysis: Analysis,
  { tip, base, head, known }: { tip: Tree; known: Ledger } & Sides<Revision>,
  fetchMerge: FetchTestMerge,
): Promise<Combination> {
  const matters = await whatMatters(analysis, tip, base, head);
  const moved = matters && tip.changedPaths(base.tree).find(matters);
  if (!matters || moved === undefined) return { changes: [], commits: null };
  const merge = await fetchMerge((parent) => !tip.changedPaths(parent).some(matters));
  if (!merge) {
    const location = locate(fileOrigin(moved), tip.entry(moved) && !base.tree.entry(moved) ? 'head' : 'base');
    const rows = mergeByCause(head.workspaces[0], [
      { capability: 'merge', direction: 'unknown', what: { kind: 'no-test-merge', moved }, location },
    ]);
    return { changes: rows.map((row) => ({ ...row, onceMerged: true })), commits: null };
  }
  const [before, after] = await analysis.readChange(merge);
  const changes = (await analysis.compare(before, after, new Ledger(), [known])).filter(
    ({ direction }) => direction !== 'narrower',
  );
  const baseline: Baseline = { kind: 'test-merge' };
  return { changes: changes.map((change) => ({ ...change, baseline, onceMerged: true })), commits: merge.commits };
}
