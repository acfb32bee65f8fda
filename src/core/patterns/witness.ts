import { cached } from '../common/collections.js';
import { automatonOf, type State } from './automaton.js';
import { ANY_CHARACTER, type CharSet, common, NO_CHARACTER, partition, representative } from './charset.js';
import type { Pattern } from './pattern.js';
import { mayShareString, startOf, type Subset } from './subset.js';

export interface Budget {
  spend(steps: number): void;
}

interface Visit {
  wanted: State[];
  unwanted: Subset[];
  text: string;
}

/** A visit costs about as much time and memory as this many plain steps. */
const VISIT_STEPS = 8;

/** The ways in which all the states can read one character together. */
function jointMoves(states: State[], budget: Budget): { set: CharSet; targets: State[] }[] {
  let moves = [{ set: ANY_CHARACTER, targets: [] as State[] }];
  for (const state of states) {
    budget.spend(moves.length * state.edges.length);
    const extended = [];
    for (const move of moves) {
      for (const edge of state.edges) {
        const set = common(move.set, edge.set);
        if (set !== NO_CHARACTER) extended.push({ set, targets: [...move.targets, edge.to] });
      }
    }
    moves = extended;
  }
  return moves;
}

/**
 * The shortest string that matches every wanted pattern and no unwanted one.
 *
 * Wanted patterns stay nondeterministic. Unwanted ones are tracked as subsets, and a visit is dropped when an
 * earlier one had the same wanted states and smaller subsets, since that one escapes wherever this one would.
 */
export function shortestWitness(wanted: Pattern[], unwanted: Pattern[], budget: Budget): string | undefined {
  if (wanted.some((a, index) => wanted.slice(index + 1).some((b) => !mayShareString(a, b)))) return undefined;
  const queue: Visit[] = [];
  const antichains = new Map<string, Subset[][]>();

  const enqueue = (visit: Visit, key: string, cost: number) => {
    if (visit.unwanted.some((subset) => subset.settled)) return;
    const earlier = cached(antichains, key, () => []);
    budget.spend(VISIT_STEPS + cost + ((earlier.length * (4 + cost)) >> 3));
    if (earlier.some((subsets) => subsets.every((subset, i) => subset.isWithin(visit.unwanted[i] ?? subset)))) return;
    earlier.push(visit.unwanted);
    queue.push(visit);
  };
  const keyOf = (states: State[]) => states.map((state) => state.id).join();

  const start = wanted.map(automatonOf);
  enqueue({ wanted: start, unwanted: unwanted.map(startOf), text: '' }, keyOf(start), 0);
  for (const visit of queue) {
    if (visit.wanted.every((state) => state.accepts) && !visit.unwanted.some((subset) => subset.accepts)) {
      return visit.text;
    }
    const cutters = ([] as CharSet[]).concat(...visit.unwanted.map((subset) => subset.cutters));
    const cost = visit.unwanted.reduce((sum, subset) => sum + subset.states.length, 0);
    for (const { set, targets } of jointMoves(visit.wanted, budget)) {
      const key = keyOf(targets);
      const pieces = partition(set, cutters);
      budget.spend((pieces.length * cutters.length) >> 2);
      for (const piece of pieces) {
        const point = representative(piece);
        const subsets = visit.unwanted.map((subset) => subset.after(point));
        enqueue({ wanted: targets, unwanted: subsets, text: visit.text + String.fromCodePoint(point) }, key, cost);
      }
    }
  }
  return undefined;
}
