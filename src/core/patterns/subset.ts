import { cached, memoize } from '../common/collections.js';
import { advance, automatonOf, type State } from './automaton.js';
import { ANY_CHARACTER, type CharSet } from './charset.js';
import { ANY_TEXT, type Pattern } from './pattern.js';

/** Subsets past this many for one pattern are not remembered, which bounds the memory of a regex that explodes. */
const MOST_REMEMBERED = 2_000;

/** All the states that an automaton may be in. Subsets are built as they are reached, never all at once. */
export class Subset {
  readonly accepts: boolean;
  /** Whatever follows, the string matches. */
  readonly settled: boolean;
  /** One bit for each state, by its id modulo 30, which refutes most inclusions at once. */
  readonly #bits: number;
  readonly #family: Map<string, Subset>;
  readonly #successors = new Map<number, Subset>();
  #cutters: CharSet[] | undefined;

  constructor(
    readonly states: readonly State[],
    family = new Map<string, Subset>(),
  ) {
    this.#family = family;
    this.#bits = states.reduce((bits, { id }) => bits | (1 << (id % 30)), 0);
    this.accepts = states.some((state) => state.accepts);
    this.settled = states.some(
      (state) => state.accepts && state.edges.some((edge) => edge.to === state && edge.set === ANY_CHARACTER),
    );
  }

  /** The sets that decide where a character leads. */
  get cutters(): CharSet[] {
    if (this.#cutters) return this.#cutters;
    const sets = new Set<CharSet>();
    for (const state of this.states) for (const edge of state.edges) sets.add(edge.set);
    return (this.#cutters = [...sets]);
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
    if (this.states.length > other.states.length || (this.#bits & ~other.#bits) !== 0) return false;
    let found = 0;
    for (const state of other.states) if (state === this.states[found]) found++;
    return found === this.states.length;
  }
}

export const startOf = memoize((pattern: Pattern) => new Subset([automatonOf(pattern)]));

/** Whether the subject holds a pattern's fixed texts in order, taking each as early as it can. */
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

const isTextOrStar = (item: Pattern) => item.kind === 'text' || item === ANY_TEXT;

/** The states after reading some text. */
function run(pattern: Pattern, subject: string): Subset {
  let subset = startOf(pattern);
  for (let index = 0; index < subject.length && !subset.settled && subset.states.length > 0; index++) {
    const point = subject.codePointAt(index) ?? 0;
    if (point > 0xffff) index++;
    subset = subset.after(point);
  }
  return subset;
}

/** Never backtracks. Most patterns and most subjects are settled by fixed text alone, with no automaton. */
export function matches(pattern: Pattern, subject: string): boolean {
  if (pattern.kind === 'text') return pattern.text === subject;
  if (pattern.kind === 'sequence') {
    if (!hasFixedParts(pattern.items, subject)) return false;
    const last = pattern.items.at(-1);
    if (pattern.items.every(isTextOrStar)) return last?.kind !== 'text' || subject.endsWith(last.text);
  }
  return run(pattern, subject).accepts;
}

function prefixOf(pattern: Pattern): string {
  const first = pattern.kind === 'sequence' ? pattern.items[0] : pattern;
  return first?.kind === 'text' ? first.text : '';
}

/** A quick test by how the patterns start. False proves that no string matches both. */
export function mayShareString(a: Pattern, b: Pattern): boolean {
  if (a.kind === 'text') return matches(b, a.text);
  if (b.kind === 'text') return matches(a, b.text);
  const [short, long] = prefixOf(a).length <= prefixOf(b).length ? [a, b] : [b, a];
  const start = prefixOf(long);
  return start.startsWith(prefixOf(short)) && (start === prefixOf(short) || run(short, start).states.length > 0);
}
