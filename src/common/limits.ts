import { LimitError, TotalError } from './errors.js';
import type { Fact } from './facts.js';

export const LIMITS = {
  fileBytes: 512 * 1024,
  nesting: 64,
  aliases: 100,
  values: 50_000,
  patternLength: 2_000,
  patternStates: 5_000,
  patternEdges: 20_000,
  listStates: 100_000,
  rules: 1_000,
  commandLength: 10_000,
  braceExpansion: 256,
  linkHops: 40,
  linkedFiles: 20_000,
  importedFiles: 2_000,
  importedBytes: 16 * 1024 * 1024,
  traceSteps: 500_000,
  searchSteps: 4_000_000,
  runSteps: 8_000_000,
  commitBytes: 32 * 1024 * 1024,
  runTokens: 1_000_000,
  codeSteps: 3_000_000,
  commitSteps: 2_000_000,
  runStates: 5_000_000,
  runFindings: 30_000,
} as const;

export type Limit = keyof typeof LIMITS;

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

  add(amount: number): void {
    if ((this.#total += amount) > this.#most) throw new TotalError(this.limit);
  }
}
