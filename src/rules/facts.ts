import type { Capability } from '../model/capabilities.js';
import type { PlainDecision } from '../model/clauses.js';
import type { LaunchName } from '../model/launch.js';
import type { Action } from '../model/resource-kinds.js';
import type { RiskName } from '../model/risks.js';
import type { RunPlace } from '../model/run.js';
import type { Fact, Flaw } from '../common/facts.js';
import type { Written } from '../common/origin.js';

/** A line that lets an action run without asking, and such an action. */
export interface Granted {
  source: Written;
  resource: string;
}

/** What lets private data or untrusted input in. */
export type Intake = 'env-file' | 'code' | 'search' | 'cat' | 'aws-secrets' | 'web-search' | 'web-page';

type GrantFact = Granted &
  (
    | {
        kind:
          | 'any-command'
          | 'writes-by-option'
          | 'any-file'
          | 'any-code-file'
          | 'any-program'
          | 'reads-secrets'
          | 'prints-secrets';
      }
    | { kind: 'destructive' | 'self-modifying' | 'broad-aws'; risk: RiskName }
    | { kind: 'any-server-tool'; server: string | undefined }
    | { kind: 'exfiltrates'; intake: Intake }
    | { kind: 'not-read-only'; writes: boolean; agent: string }
    | { kind: 'escalates'; risk: RiskName | undefined }
    | { kind: 'iam-admin' | 'iam-passes-roles' | 'iam-escalates' | 'iam-takes-role' }
    | { kind: 'deny-bypassed'; way: Capability | 'git' }
  );

type LaunchFact = { launch: LaunchName } & (
  | { kind: 'plain-http'; host: string }
  | { kind: 'runs-download'; command: string }
  | { kind: 'unpinned'; name: string; example: string | undefined }
);

type PolicyFileFact =
  | {
      kind: 'test-fails';
      through: Capability | undefined;
      expected: string;
      action: Action;
      headless: boolean;
      actual: string;
      doubt: Fact | undefined;
    }
  | { kind: 'test-is-empty'; agent: string; reason: Fact }
  | { kind: 'no-role' | 'guard-fails-open' }
  /** With no `agents`, it holds none. */
  | { kind: 'guard-unhooked'; agents: string[] }
  | { kind: 'policy-misnamed'; path: string }
  | { kind: 'member-of-nobody'; role: string; member: string; meant: string | undefined }
  | { kind: 'watches-nothing'; glob: string }
  | { kind: 'ceiling-unproved'; role: string; reason: Fact | undefined }
  | {
      kind: 'above-ceiling';
      role: string;
      capability: Capability;
      resource: string;
      decision: PlainDecision;
      /** The delegate that does it. One with no id is the vendor's default agent. */
      through: { id: string | undefined } | undefined;
    }
  | { kind: 'shared-iam'; roles: [string, string]; path: string }
  | { kind: 'stale-waiver'; rule: string; expiredOn: string | undefined }
  | { kind: 'policy-mistake'; mistake: Flaw }
  | { kind: 'iam-uncheckable'; reason: Fact }
  | { kind: 'iam-missing'; path: string };

/** `scopes` are those that the token writes. Undefined leaves that to the repository's settings. */
interface OpenRun {
  kind: 'open-run';
  place: RunPlace;
  events: string[];
  scopes: string[] | undefined;
  resource: string;
}

export type RuleFact =
  | OpenRun
  | GrantFact
  | LaunchFact
  | PolicyFileFact
  | { kind: 'uncheckable'; reason: Fact }
  | { kind: 'aws-by-default'; resource: string }
  | { kind: 'shadowed' | 'comes-too-late'; source: Written; winner: Written };

declare module '../common/facts.js' {
  interface FactsByFolder {
    rules: RuleFact;
  }
}
