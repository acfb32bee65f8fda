import { type Origin, placeless, type Position } from '../common/origin.js';
import type { Decision, PlainDecision } from '../model/clauses.js';
import type { LaunchName } from '../model/launch.js';
import type { SettingValue, VendorName } from '../model/model.js';
import type { Action } from '../model/resource-kinds.js';
import type { RunSummary } from '../model/run.js';
import { type Severity, severityRank } from '../model/severity.js';
import type { Audience, Baseline, Difference, Side } from './difference.js';
import type { Listing } from './listing.js';

/** The worst first. */
const DIRECTIONS = ['wider', 'unknown', 'narrower', 'same'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export interface Location extends Position {
  side: Side;
}

export function locate(origin: Origin, side: Side): Location {
  const { path, line, column, endColumn } = origin.position;
  return { path, line, column, endColumn, side };
}

export const lineOf = ({ side, path, line }: Location): string => `${side} ${path} ${line}`;
export const spotOf = (location: Location): string => `${lineOf(location)}:${location.column}`;

/** How an action stands: a rung of the ladder, the state of a command, or a setting's value. */
export type Standing =
  | Decision
  | SettingValue
  | 'not-run'
  | 'runs'
  | 'unused'
  | 'connects'
  | 'checks'
  | 'old-settings'
  | 'new-settings'
  | 'loaded';

export interface Example extends Action {
  before: PlainDecision;
  after: PlainDecision;
  /** The same more exactly, which tells the kinds of `deny` and of `ask` apart. */
  shift: [Standing, Standing];
  location: Location;
}

/** One cause, and what follows from it. */
export interface Change {
  vendor: VendorName;
  /** In a row that stands for several vendors: the titles of them all. */
  tools?: string[];
  workspace: string;
  /** Null for a change to the whole workspace. */
  agent: string | null;
  /** Every agent that got the same edit. */
  agents: string[];
  audience: Audience | undefined;
  engines: string[];
  /** A capability, or a topic such as `hook`. */
  capability: string;
  direction: Exclude<Direction, 'same'>;
  severity: Severity | null;
  what: Difference;
  baseline: Baseline | undefined;
  /** The worst first. */
  examples: Example[];
  location: Location;
  /** The same cause in other agents' files. */
  otherLocations: Location[];
  /** The unattended run that it is about, or that makes it as severe as it is. */
  run: RunSummary | undefined;
  /** The agents that can start this one. */
  reachedBy: string[];
  /** For new or changed servers, how each stands to the list of approved ones. */
  listings?: Listing[] | undefined;
  approved: boolean;
  /** Whether only the test merge shows it. Its locations are then in that merge. */
  onceMerged: boolean;
}

/** A change as a comparison finds it, before equal ones are merged. */
export interface Draft extends Pick<Change, 'capability' | 'direction' | 'what' | 'location' | 'listings'> {
  agent?: string | undefined;
  audience?: Audience;
  run?: RunSummary;
  engine?: string;
  severity?: Severity;
  baseline?: Baseline;
  examples?: Example[];
  /** Drafts of one subject with the same cause become one row. */
  cause?: string;
  /** What an approval must match to cover a change that is off the ladder. */
  content?: string | undefined;
}

export const about = (audience: Audience, drafts: Draft[]): Draft[] => drafts.map((draft) => ({ ...draft, audience }));

/** Where an id resolves to another agent, all that it gains has the one cause. */
export const isReplacement = ({ kind }: Difference): boolean => kind === 'falls-back' || kind === 'default-agent';

export const worstDirection = (changes: readonly { direction: Direction }[]): Direction =>
  DIRECTIONS.find((direction) => changes.some((change) => change.direction === direction)) ?? 'same';

type Rated = Pick<Change, 'direction'> & { severity?: Severity | null };

/** Sorts the worst first. What cannot be judged comes after high widenings. */
export function byImportance(a: Rated, b: Rated): number {
  const weight = ({ direction, severity }: Rated) =>
    direction === 'wider' ? severityRank(severity ?? 'low') : direction === 'unknown' ? 1.5 : -1;
  return weight(b) - weight(a);
}

/** Equal for what two comparisons of the same commits both find. */
export const keyOfChange = ({
  vendor,
  workspace,
  agents,
  direction,
  audience,
  what,
  location,
  examples,
}: Change): string =>
  placeless([
    vendor.id,
    workspace,
    agents,
    direction,
    audience,
    what,
    spotOf(location),
    examples.map(({ resource }) => resource),
  ]);

/** Something that changed, and is named without being judged. */
export interface NotAnalysed {
  /** Undefined for a whole file. */
  key: string | undefined;
  /** The server or the hook that uses the file, if that is why it is named. */
  importedBy?: LaunchName | undefined;
  /** The vendor that is not known to read it. */
  unreadBy?: string;
  /** The vendor that the file belongs to, which the policy does not judge. */
  owner?: string;
  location: Location;
}
