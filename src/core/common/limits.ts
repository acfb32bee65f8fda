import { LimitError } from './errors.js';

export const LIMITS = {
  fileBytes: { most: 512 * 1024, of: 'bytes in a file' },
  nesting: { most: 64, of: 'levels of nesting' },
  aliases: { most: 100, of: 'YAML aliases' },
  values: { most: 50_000, of: 'values in a file' },
  patternLength: { most: 2_000, of: 'characters in a pattern' },
  patternStates: { most: 5_000, of: 'states in a pattern' },
  patternEdges: { most: 20_000, of: 'transitions in a pattern' },
  listStates: { most: 100_000, of: 'states in the patterns of one list' },
  rules: { most: 1_000, of: 'rules in a list' },
  commandLength: { most: 10_000, of: 'characters in a command' },
  braceExpansion: { most: 256, of: 'brace expansions in a pattern' },
  linkHops: { most: 40, of: 'symbolic links in a row' },
  linkedFiles: { most: 20_000, of: 'paths behind linked folders' },
  searchSteps: { most: 4_000_000, of: 'steps in one search' },
  runSteps: { most: 8_000_000, of: 'search steps in one run' },
} as const;

export type Limit = keyof typeof LIMITS;

export const describeLimit = (limit: Limit): string =>
  `past the limit of ${String(LIMITS[limit].most).replace(/\B(?=(\d{3})+$)/g, ',')} ${LIMITS[limit].of}`;

export function enforce(limit: Limit, amount: number): void {
  if (amount > LIMITS[limit].most) throw new LimitError(describeLimit(limit));
}
