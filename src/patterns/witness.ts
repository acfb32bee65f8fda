import { cached } from '../common/collections.js';
import type { Alphabet, Letter } from './alphabet.js';
import { idsOf, type State } from './automaton.js';
import type { Matcher } from './matcher.js';
import type { Subset } from './subset.js';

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
function jointMoves(states: State[], alphabet: Alphabet, budget: Budget): { set: Letter; targets: State[] }[] {
  let moves = [{ set: alphabet.any, targets: [] as State[] }];
  for (const state of states) {
    budget.spend(moves.length * state.edges.length);
    const extended = [];
    for (const move of moves) {
      for (const edge of state.edges) {
        const set = alphabet.common(move.set, edge.set);
        if (set !== alphabet.none) extended.push({ set, targets: [...move.targets, edge.to] });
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
 * earlier one had the same wanted states and smaller subsets, since every ending that suits this one suits that one too.
 */
export function shortestWitness(
  wanted: Matcher[],
  unwanted: Matcher[],
  alphabet: Alphabet,
  budget: Budget,
): string | undefined {
  if (wanted.some((a, index) => wanted.slice(index + 1).some((b) => !a.mayShareString(b)))) return undefined;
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

  const start = wanted.map(({ automaton }) => automaton);
  enqueue({ wanted: start, unwanted: unwanted.map((matcher) => matcher.start), text: '' }, idsOf(start), 0);
  for (const visit of queue) {
    if (visit.wanted.every((state) => state.accepts) && !visit.unwanted.some((subset) => subset.accepts)) {
      return visit.text;
    }
    const cutters = ([] as Letter[]).concat(...visit.unwanted.map((subset) => subset.cutters));
    const cost = visit.unwanted.reduce((sum, subset) => sum + subset.states.length, 0);
    for (const { set, targets } of jointMoves(visit.wanted, alphabet, budget)) {
      const key = idsOf(targets);
      const pieces = alphabet.partition(set, cutters);
      budget.spend((pieces.length * cutters.length) >> 2);
      for (const piece of pieces) {
        const point = piece.representative;
        const subsets = visit.unwanted.map((subset) => subset.after(point));
        enqueue({ wanted: targets, unwanted: subsets, text: visit.text + String.fromCodePoint(point) }, key, cost);
      }
    }
  }
  return undefined;
}
