import { LimitError } from './errors.js';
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
  searchSteps: 4_000_000,
  runSteps: 8_000_000,
} as const;

export type Limit = keyof typeof LIMITS;

export function enforce(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit]) throw new LimitError(limit);
}

export const pastLimit = (limit: Limit): Fact => ({ kind: 'past-limit', limit });
