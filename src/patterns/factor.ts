import { groupBy, memoizeWeakly } from '../common/collections.js';
import { choice, EMPTY, type Part, type Pattern, sequenceOf } from './pattern.js';

/** A pattern as single characters and whatever else it holds. */
const stepsOf = memoizeWeakly((pattern: Pattern): Part[] =>
  (pattern.kind === 'sequence' ? pattern.items : [pattern]).flatMap<Part>((item) =>
    item.kind === 'text' ? Array.from(item.text) : item,
  ),
);

function branchesFrom(options: Part[][], start: number): Pattern {
  const [first = []] = options;
  let end = start;
  while (end < first.length && options.every((steps) => steps[end] === first[end])) end++;
  const branches = [...groupBy(options, (steps) => steps[end])].map(([step, alike]) =>
    step === undefined ? EMPTY : branchesFrom(alike, end),
  );
  return sequenceOf([...first.slice(start, end), choice(...branches)]);
}

/** A choice in which options that start alike share their start, so that many paths in one folder take few states. */
export const factoredChoice = (options: readonly Pattern[]): Pattern =>
  options.length < 2 ? choice(...options) : branchesFrom(options.map(stepsOf), 0);
