import type { PlainDecision } from '../access/clauses.js';
import { type Severity, severityRank } from '../access/model.js';
import type { Origin, Position } from '../common/origin.js';

/** The worst first. */
const DIRECTIONS = ['wider', 'unknown', 'narrower', 'same'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export type Side = 'base' | 'head';

export interface Location extends Position {
  side: Side;
}

export const locate = (origin: Origin, side: Side): Location => ({ ...origin.position, side });

export const lineOf = ({ side, path, line }: Location): string => `${side} ${path} ${line}`;
export const spotOf = (location: Location): string => `${lineOf(location)}:${location.column}`;

export interface Example {
  capability: string;
  resource: string;
  before: PlainDecision;
  after: PlainDecision;
  /** The two decisions in words, which tell the kinds of `deny` and of `ask` apart. */
  shift: [string, string];
  location: Location;
}

/** One cause, and what follows from it. */
export interface Change {
  workspace: string;
  /** Null for a change to the whole workspace. */
  agent: string | null;
  /** Every agent that got the same edit. */
  agents: string[];
  engines: string[];
  capability: string;
  direction: Exclude<Direction, 'same'>;
  severity: Severity | null;
  /** With an agent, what it does: "can run any command". With none, a whole clause. */
  summary: string;
  /** Sentences on the cause. */
  detail: string;
  /** A sentence on what the agent is compared with, where that is not its own old version. */
  context: string;
  example?: Example;
  moreExamples: Example[];
  location: Location;
  /** The same cause in other agents' files. */
  otherLocations: Location[];
  /** The agents that can start this one. */
  reachedBy: string[];
  approved: boolean;
  /** Whether only the test merge shows it. Its locations are then in that merge. */
  onceMerged: boolean;
}

/** A change as a comparison finds it, before equal ones are merged. */
export interface Draft extends Pick<Change, 'capability' | 'direction' | 'summary' | 'location'> {
  agent?: string | undefined;
  engine?: string;
  severity?: Severity;
  detail?: string;
  context?: string;
  examples?: Example[];
  /** Drafts of one subject with the same cause become one row. */
  cause?: string;
  /** What an approval must match to cover a change that is off the ladder. */
  content?: string | undefined;
}

export const worstDirection = (changes: readonly { direction: Direction }[]): Direction =>
  DIRECTIONS.find((direction) => changes.some((change) => change.direction === direction)) ?? 'same';

type Rated = Pick<Change, 'direction'> & { severity?: Severity | null };

/** Sorts the worst first. What cannot be judged comes after high widenings. */
export function byImportance(a: Rated, b: Rated): number {
  const weight = ({ direction, severity }: Rated) =>
    direction === 'wider' ? severityRank(severity ?? 'low') : direction === 'unknown' ? 1.5 : -1;
  return weight(b) - weight(a);
}
