import { cached } from '../common/collections.js';
import type { Tally } from '../common/limits.js';
import { ANY_CHARACTER, type CharSet, common, has, minus, NO_CHARACTER, representative } from './charset.js';

/** A set of characters in an `Alphabet`, where equal sets are one object. */
export interface Letter extends CharSet {
  readonly id: number;
  /** Its only member, if it has one. */
  readonly only: number | undefined;
  readonly representative: number;
}

/** The character sets on the edges of one review's automata. Searches combine the same few often, so results are cached. */
export class Alphabet {
  readonly #byRanges = new Map<string | number, Letter>();
  readonly #bySet = new WeakMap<CharSet, Letter>();
  readonly #common = new Map<number, Letter>();
  readonly #minus = new Map<number, Letter>();
  readonly none = this.of(NO_CHARACTER);
  readonly any = this.of(ANY_CHARACTER);

  /** `built` counts the automata's edges against the review's limit. */
  constructor(readonly built: Tally) {}

  of(set: CharSet): Letter {
    const { ranges } = set;
    const [range] = ranges;
    if (range && ranges.length === 1 && range[0] === range[1]) return this.single(range[0]);
    return cached(this.#bySet, set, () =>
      cached(this.#byRanges, ranges.join(), () => ({
        id: this.#byRanges.size,
        ranges,
        only: undefined,
        representative: representative(set),
      })),
    );
  }

  single(point: number): Letter {
    let letter = this.#byRanges.get(point);
    if (!letter) {
      letter = { id: this.#byRanges.size, ranges: [[point, point]], only: point, representative: point };
      this.#byRanges.set(point, letter);
    }
    return letter;
  }

  #combine(results: Map<number, Letter>, operation: typeof minus, a: Letter, b: Letter): Letter {
    const key = a.id * 2 ** 26 + b.id;
    let result = results.get(key);
    if (!result) results.set(key, (result = this.of(operation(a, b))));
    return result;
  }

  common(a: Letter, b: Letter): Letter {
    if (a === b) return a;
    if (a.only !== undefined) return has(b, a.only) ? a : this.none;
    return b.only === undefined ? this.#combine(this.#common, common, a, b) : this.common(b, a);
  }

  /** Cuts `whole` into pieces that each lie wholly inside or wholly outside each of `cutters`. */
  partition(whole: Letter, cutters: Iterable<Letter>): Letter[] {
    const pieces = [whole];
    if (whole.only !== undefined) return pieces;
    for (const cutter of cutters) {
      for (let index = pieces.length - 1; index >= 0; index--) {
        const piece = pieces[index] ?? this.none;
        const inside = this.common(piece, cutter);
        if (inside === this.none || inside === piece) continue;
        pieces[index] = this.#combine(this.#minus, minus, piece, cutter);
        pieces.push(inside);
      }
    }
    return pieces;
  }
}
