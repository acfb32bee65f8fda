import type { Opening } from '../ci/openness.js';
import type { Fact, Flaw } from '../common/facts.js';
import type { Limit } from '../common/limit-table.js';
import type { Written } from '../common/origin.js';
import type { Capability } from '../model/capabilities.js';
import type { Decision } from '../model/clauses.js';
import type { LaunchName, LaunchSetting } from '../model/launch.js';
import type { RiskName } from '../model/risks.js';
import type { RunPlace } from '../model/run.js';

export type Side = 'base' | 'head';

/** The line that was added on the head, or is gone from the base. */
export interface Culprit {
  source: Written;
  side: Side;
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
}

type OnTheLadder =
  | Climb
  | { kind: 'fall'; capability: Capability; left: Decision; culprit: Culprit | undefined }
  | { kind: 'incomparable'; capability: Capability; reason: Fact };

type OfAgents =
  /** `gains` holds the worst difference of each kind. */
  | { kind: 'falls-back'; gains: Difference[]; why: { broken: Fact } | { startedBy: Written | undefined } }
  /** An undefined id is the vendor's own default agent. */
  | { kind: 'default-agent'; was: string | undefined; is: string | undefined; gains: Difference[] }
  | { kind: 'agent-removed' }
  | { kind: 'agent-unread'; engine: string }
  | { kind: 'resource'; isOutside: boolean; source: Written }
  | { kind: 'resource-incomparable'; reason: Fact };

export interface SettingEdit extends Pick<LaunchSetting, 'kind' | 'name'> {
  how: 'added' | 'changed' | 'removed';
}

type OfLaunches =
  | { kind: 'started'; remote: boolean; launches: (LaunchName & { trigger: string | undefined })[] }
  | { kind: 'stopped'; remote: boolean }
  | ((
      | {
          kind: 'launch-changed';
          remote: boolean;
          /** Undefined if only settings differ. Secrets are masked. */
          targets: { before: string; after: string } | undefined;
          settings: SettingEdit[];
        }
      | { kind: 'pinned'; package: string; version: string }
      | { kind: 'pin-moved'; package: string; from: string; version: string }
    ) & {
      launch: LaunchName;
      /** The file whose server now has the name. */
      takenOverIn?: string;
    })
  | {
      kind: 'firing';
      how:
        | 'more'
        | 'less'
        | 'guards-less'
        | 'cached-longer'
        | 'times-out-sooner'
        | 'not-sure'
        | 'unconfirmed'
        | 'confirmed';
      command: string;
      /** A tool or a path for which it holds. */
      subject: string;
    }
  | { kind: 'matcher-incomparable'; reason: Fact; guard: boolean }
  | { kind: 'cut-short'; launch: LaunchName; before: string }
  | { kind: 'guarded' }
  | { kind: 'guard-lost'; failure: Fact | undefined }
  | {
      kind: 'script';
      /** `altered` is a file whose text is the same, but not its mode or its checkout. */
      how: 'added' | 'edited' | 'altered' | 'deleted';
      path: string;
      task: string | undefined;
      /** Undefined for what the policy watches. */
      launch: LaunchName | undefined;
      isStarted: boolean;
      /** The files that lead to it, from the one that holds the command. */
      chain: readonly string[];
    };

type OfTheGate =
  | { kind: 'policy-weakened'; weakening: Fact }
  | { kind: 'policy-invalid'; mistake: Flaw }
  | { kind: 'policy-tightened' | 'gate-removed' }
  | { kind: 'gate-namesake'; name: string }
  | { kind: 'gate-changed'; parts: Fact[] }
  | { kind: 'iam-unreadable'; role: string; reason: Fact }
  | { kind: 'no-test-merge'; moved: string };

type OfRuns =
  /** `command` shows that the run can start any program, if it can. */
  | { kind: 'run-exposed'; openings: Opening[]; command: string | undefined }
  | { kind: 'run-less-exposed' | 'run-removed' }
  | { kind: 'run-sandbox'; isNeeded: boolean }
  | { kind: 'run-unresolved'; reason: Fact };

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
  | { kind: 'default-agent' | 'test-merge' | 'new-run' }
  | { kind: 'replaced'; id: string }
  | { kind: 'taken-over'; path: string; from: string };
