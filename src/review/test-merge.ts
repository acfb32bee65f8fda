import { fileOrigin } from '../common/origin.js';
import { code } from '../common/text.js';
import { type Change, locate } from '../compare/change.js';
import { Ledger } from '../compare/ledger.js';
import { mergeByCause } from '../compare/merge.js';
import type { Repository } from '../kiro/repository.js';
import type { Tree } from '../source/tree.js';
import type { Judge, Sides } from './judge.js';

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
async function movedOnBase(judge: Judge, tip: Tree, base: Repository, head: Repository): Promise<string | undefined> {
  const moved = changedPaths(base.tree, tip);
  if (moved.length === 0) return undefined;
  const current = await judge.read(tip, () => false);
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
  judge: Judge,
  { tip, base, head, known }: { tip: Tree; known: Ledger } & Sides<Repository>,
  fetchMerge: () => Promise<TestMerge | undefined>,
): Promise<Combination> {
  const moved = await movedOnBase(judge, tip, base, head);
  if (moved === undefined) return { changes: [], commits: null };
  const merge = await fetchMerge();
  if (!merge) {
    const summary = 'the merge with the base branch cannot be judged';
    const detail = `${code(moved)} changed there since this branch left it, and GitHub has no test merge.`;
    const location = locate(fileOrigin(moved), tip.entry(moved) && !base.tree.entry(moved) ? 'head' : 'base');
    const rows = mergeByCause('', [{ capability: 'merge', direction: 'unknown', summary, detail, location }]);
    return { changes: rows.map((row) => ({ ...row, onceMerged: true })), commits: null };
  }
  const [before, after] = await judge.readBoth(merge);
  const changes = (await judge.compare(before, after, new Ledger(), [known])).filter(
    ({ direction }) => direction !== 'narrower',
  );
  const context = 'This arises only together with newer changes on the base branch.';
  return { changes: changes.map((change) => ({ ...change, context, onceMerged: true })), commits: merge.commits };
}
