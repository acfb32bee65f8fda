import { cached } from '../common/collections.js';
import type { Letter } from './alphabet.js';
import { advance, idsOf, type State } from './automaton.js';
import { ANY_CHARACTER } from './charset.js';

/** Subsets past this many for one pattern are not remembered, which bounds the memory of a regex that explodes. */
const MOST_REMEMBERED = 2_000;

/** All the states that an automaton may be in. Subsets are built as they are reached, never all at once. */
export class Subset {
  readonly accepts: boolean = false;
  /** Whatever follows, the string matches. */
  readonly settled: boolean = false;
  /** One bit for each state, by its id modulo 30, which refutes most inclusions at once. */
  readonly #bits: number = 0;
  readonly #family: Map<string, Subset>;
  #successors: Map<number, Subset> | undefined;
  #cutters: Letter[] | undefined;

  constructor(
    readonly states: readonly State[],
    family = new Map<string, Subset>(),
  ) {
    this.#family = family;
    for (const state of states) {
      this.#bits |= 1 << (state.id % 30);
      if (!state.accepts) continue;
      this.accepts = true;
      this.settled ||= state.edges.some((edge) => edge.to === state && edge.set.ranges === ANY_CHARACTER.ranges);
    }
  }

  /** The character sets on all edges out of these states. */
  get cutters(): Letter[] {
    if (this.#cutters) return this.#cutters;
    const sets = new Set<Letter>();
    for (const state of this.states) for (const edge of state.edges) sets.add(edge.set);
    return (this.#cutters = [...sets]);
  }

  after(point: number): Subset {
    const known = this.#successors?.get(point);
    if (known) return known;
    const states = advance(this.states, point);
    const make = () => new Subset(states, this.#family);
    if (this.#family.size >= MOST_REMEMBERED) return make();
    const next = cached(this.#family, idsOf(states), make);
    (this.#successors ??= new Map()).set(point, next);
    return next;
  }

  isWithin(other: Subset): boolean {
    if (this === other) return true;
    if (this.states.length > other.states.length || (this.#bits & ~other.#bits) !== 0) return false;
    let found = 0;
    for (const state of other.states) if (state === this.states[found]) found++;
    return found === this.states.length;
  }
}
