import { LimitError, TotalError } from './errors.js';
import type { Fact } from './facts.js';
import { type Limit, LIMITS } from './limit-table.js';

export function enforce(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new LimitError(limit);
}

export const pastLimit = (limit: Limit): Fact => ({ kind: 'past-limit', limit });

/** A running total. Many inputs that are each within their limit must not add up to a review that never ends. */
export class Tally {
  #total = 0;

  readonly #most: number;

  constructor(private readonly limit: Limit) {
    this.#most = LIMITS[limit];
  }

  get total(): number {
    return this.#total;
  }

  add(amount: number): void {
    if ((this.#total += amount) > this.#most) throw new TotalError(this.limit);
  }
}
