import { fileOrigin } from '../core/common/origin.js';
import { code } from '../core/common/text.js';
import { type Change, locate } from '../core/compare/change.js';
import { Ledger } from '../core/compare/ledger.js';
import { mergeByCause } from '../core/compare/merge.js';
import type { Tree } from '../core/tree/tree.js';
import type { Repository } from '../kiro/files/repository.js';
import type { Analysis, Sides } from './analysis.js';

export interface TestMerge extends Sides<Tree> {
  commits: Sides<string>;
}

function changedPaths(before: Tree, after: Tree): string[] {
  if (before === after) return [];
  const differs = (path: string) =>
    before.entry(path)?.id !== after.entry(path)?.id || before.entry(path)?.kind !== after.entry(path)?.kind;
  return [...after.paths.filter(differs), ...before.paths.filter((path) => !after.entry(path))];
}

/** A file that the base changed since the merge base, where both it and the pull request touch what decides access. */
async function movedOnBase(
  analysis: Analysis,
  tip: Tree,
  base: Repository,
  head: Repository,
): Promise<string | undefined> {
  const moved = changedPaths(base.tree, tip);
  if (moved.length === 0) return undefined;
  const current = await analysis.read(tip, () => false);
  const matters = (path: string) =>
    [base, head, current].some((side) => side.watches(path) || side.tree.links.includes(path));
  return changedPaths(base.tree, head.tree).some(matters) ? moved.find(matters) : undefined;
}

export interface Combination {
  changes: Change[];
  commits: Sides<string> | null;
}

/** Two harmless changes can combine into a widening. This finds what the test merge gains beyond `known`. */
export async function reviewTestMerge(
  analysis: Analysis,
  { tip, base, head, known }: { tip: Tree; known: Ledger } & Sides<Repository>,
  fetchMerge: () => Promise<TestMerge | undefined>,
): Promise<Combination> {
  const moved = await movedOnBase(analysis, tip, base, head);
  if (moved === undefined) return { changes: [], commits: null };
  const merge = await fetchMerge();
  if (!merge) {
    const summary = 'the merge with the base branch cannot be judged';
    const detail = `${code(moved)} changed there since this branch left it, and GitHub has no test merge.`;
    const location = locate(fileOrigin(moved), tip.entry(moved) && !base.tree.entry(moved) ? 'head' : 'base');
    const rows = mergeByCause('', [{ capability: 'merge', direction: 'unknown', summary, detail, location }]);
    return { changes: rows.map((row) => ({ ...row, onceMerged: true })), commits: null };
  }
  const [before, after] = await analysis.readBoth(merge);
  const changes = (await analysis.compare(before, after, new Ledger(), [known])).filter(
    ({ direction }) => direction !== 'narrower',
  );
  const context = 'This arises only together with newer changes on the base branch.';
  return { changes: changes.map((change) => ({ ...change, context, onceMerged: true })), commits: merge.commits };
}
