import type { Fact } from '../common/facts.js';
import type { Limit } from '../common/limit-table.js';
import type { Written } from '../common/origin.js';
import type { Capability } from '../model/capabilities.js';
import type { Decision } from '../model/clauses.js';
import type { RiskName } from '../model/risks.js';
import type { RunPlace } from '../model/run.js';
import type { OfTheGate } from './gate-difference.js';
import type { OfLaunches } from './launch-difference.js';
import type { OfRuns } from './run-difference.js';

export type Side = 'base' | 'head';

/** The line that was added on the head, or is gone from the base. */
export interface Culprit {
  source: Written;
  side: Side;
  /** Whether the line is on both sides, and another wins over it on the opposite one. */
  isOverridden?: boolean | undefined;
}

/** Some actions stand higher on the ladder. */
export interface Climb {
  kind: 'climb';
  capability: Capability;
  before: Decision;
  after: Decision;
  /** The worst that they let it do, unless the severity is low. */
  risk: { name: RiskName; delegate: string | undefined } | undefined;
  culprit: Culprit | undefined;
  /** The reading of the file under which alone it holds. */
  reading?: Fact;
  /** With its id, if it is one that the id newly stands for. */
  throughDelegate?: { id?: string };
  /** The command that it could already run, and the one that this has come to run. */
  throughTask?: { task: string; command: string };
}

type OnTheLadder =
  | Climb
  | { kind: 'fall'; capability: Capability; left: Decision; culprit: Culprit | undefined }
  | { kind: 'incomparable'; capability: Capability; reason: Fact }
  | { kind: 'task-unjudged'; reason: Fact };

type OfAgents =
  /** `gains` holds the worst difference of each kind. */
  | { kind: 'falls-back'; gains: Difference[]; why: { broken: Fact } | { startedBy: Written | undefined } }
  /** An undefined id is the vendor's own default agent. */
  | { kind: 'default-agent'; was: string | undefined; is: string | undefined; gains: Difference[] }
  | { kind: 'agent-removed' }
  | { kind: 'agent-unread'; engine: string }
  | { kind: 'resource'; isOutside: boolean; source: Written }
  | { kind: 'resource-incomparable'; reason: Fact };

/** What differs between the two sides. */
export type Difference =
  | OfRuns
  | OnTheLadder
  | OfAgents
  | OfLaunches
  | OfTheGate
  | { kind: 'switch'; state: Fact; isProtection: boolean }
  | { kind: 'too-large'; limit: Limit }
  /** `ids` are those that the file, itself unchanged, may define or start. */
  | { kind: 'doubt'; path: string; side: Side; reason: Fact; ids?: string[] };

/** Whose access a difference is about, where that is no one agent's. */
export type Audience =
  | { kind: 'workspace' | 'hidden-files' }
  | { kind: 'agents'; where?: Fact }
  | { kind: 'role'; name: string }
  | { kind: 'run'; place: RunPlace };

/** What an agent is compared with, where that is not its own old version. */
export type Baseline =
  | { kind: 'default-agent' | 'built-in' | 'test-merge' | 'new-run' }
  | { kind: 'replaced' | 'lost-agent'; id: string }
  | { kind: 'taken-over'; path: string; from: string };
