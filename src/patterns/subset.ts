import { cached, memoize } from '../common/collections.js';
import { advance, automatonOf, type State } from './automaton.js';
import { ANY_CHARACTER, type CharSet } from './charset.js';
import type { Pattern } from './pattern.js';

/** Subsets past this many for one pattern are not remembered, which bounds the memory of a regex that explodes. */
const MOST_REMEMBERED = 2_000;

/** All the states that an automaton may be in. Subsets are built as they are reached, never all at once. */
export class Subset {
  readonly accepts: boolean;
  /** Whatever follows, the string matches. */
  readonly settled: boolean;
  readonly #family: Map<string, Subset>;
  readonly #successors = new Map<number, Subset>();
  #cutters: CharSet[] | undefined;

  constructor(
    readonly states: readonly State[],
    family = new Map<string, Subset>(),
  ) {
    this.#family = family;
    this.accepts = states.some((state) => state.accepts);
    this.settled = states.some(
      (state) => state.accepts && state.edges.some((edge) => edge.to === state && edge.set === ANY_CHARACTER),
    );
  }

  /** The sets that decide where a character leads. */
  get cutters(): CharSet[] {
    return (this.#cutters ??= [...new Set(this.states.flatMap((state) => state.edges.map((edge) => edge.set)))]);
  }

  after(point: number): Subset {
    const known = this.#successors.get(point);
    if (known) return known;
    const states = advance(this.states, point);
    const make = () => new Subset(states, this.#family);
    if (this.#family.size >= MOST_REMEMBERED) return make();
    const next = cached(this.#family, states.map((state) => state.id).join(), make);
    this.#successors.set(point, next);
    return next;
  }

  isWithin(other: Subset): boolean {
    if (this === other) return true;
    if (this.states.length > other.states.length) return false;
    let found = 0;
    for (const state of other.states) if (state === this.states[found]) found++;
    return found === this.states.length;
  }
}

export const startOf = memoize((pattern: Pattern) => new Subset([automatonOf(pattern)]));

/** Most strings fail on a pattern's fixed text, with no need to build its automaton. */
function hasFixedParts(items: readonly Pattern[], subject: string): boolean {
  let from = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (item?.kind !== 'text') continue;
    const at = index === 0 ? (subject.startsWith(item.text) ? 0 : -1) : subject.indexOf(item.text, from);
    if (at < 0) return false;
    from = at + item.text.length;
  }
  return true;
}

/** Takes time in proportion to the subject's length, whatever the pattern. */
export function matches(pattern: Pattern, subject: string): boolean {
  if (pattern.kind === 'text') return pattern.text === subject;
  if (pattern.kind === 'sequence' && !hasFixedParts(pattern.items, subject)) return false;
  let subset = startOf(pattern);
  for (let index = 0; index < subject.length && !subset.settled && subset.states.length > 0; index++) {
    const point = subject.codePointAt(index) ?? 0;
    if (point > 0xffff) index++;
    subset = subset.after(point);
  }
  return subset.accepts;
}
