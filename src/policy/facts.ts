import type { Fact, Flaw } from '../common/facts.js';
import type { RegistryName } from '../shell/programs.js';
import type { Obstacle } from './servers/form.js';
import type { ChangeKind } from './team-policy.js';
import type { Threshold } from './thresholds.js';

/** One way in which a policy asks less than an earlier one. */
type Weakening =
  | { kind: 'drops-engine'; engine: string }
  | { kind: 'drops-vendors'; ids: string[] }
  | { kind: 'raises-threshold'; from: Threshold; to: Threshold; of: ChangeKind | undefined }
  | { kind: 'needs-no-role' | 'only-observes' }
  | { kind: 'raises-cap'; key: string; to: number | undefined }
  | { kind: 'admits-tool'; tool: string }
  | { kind: 'denies-less'; capability: string | undefined; match: string[] }
  | { kind: 'checks-less'; tool: string; argument: string }
  | { kind: 'opens-approval'; of: ChangeKind | undefined }
  | { kind: 'adds-approvers'; logins: string[]; of: ChangeKind | undefined }
  | { kind: 'allows-self-approval'; always: boolean }
  | { kind: 'ignores-more' | 'watches-less'; glob: string }
  | { kind: 'quietens-rule'; rule: string; level: string }
  | {
      kind: 'adds-waiver';
      rule: string;
      agent: string | undefined;
      path: string | undefined;
      why: string;
      expires: string;
    }
  | { kind: 'unwatches-iam' | 'drops-role' | 'shrinks-role' | 'admits-agents'; role: string }
  | { kind: 'misses-rename'; from: string; to: string }
  | { kind: 'raises-ceiling'; role: string; capability: string; resource: string | undefined }
  | { kind: 'drops-test'; agent: string; expected: string; capability: string; resource: string };

/** What decides whether and how the gate's step runs. */
export type GatePart =
  | 'action'
  | 'triggers'
  | 'inputs'
  | 'step'
  | 'if'
  | 'job-if'
  | 'needs'
  | 'continues'
  | 'job-continues'
  | 'check-name'
  | 'steps'
  | 'job'
  | 'inherited'
  | 'files';

export type PolicyFact =
  | Weakening
  | ServerFact
  | { kind: 'gate-part'; part: GatePart }
  | { kind: 'unreadable-policy'; reason: Fact }
  | { kind: 'no-such-day'; day: string }
  | { kind: 'invalid-policy'; mistakes: Flaw[]; isOnBase: boolean }
  | { kind: 'unclear-statement' | 'iam-condition' | 'no-statement' | 'tests-no-agent' | 'tests-no-action' };

/** Why a server that fits an entry still needs approval. */
export type ServerCaveat =
  | { why: 'own-file' | 'runner-file'; path: string }
  | { why: 'other-value' | 'other-name'; name: string }
  | { why: 'unprompted' };

export type ServerFact =
  | { kind: 'approves-server'; entry: string }
  | { kind: 'drops-server-list' | 'refuses-no-server' | 'server-entry-unclear' }
  | ({ kind: 'server-obstacle' } & (Obstacle | ServerCaveat))
  | { kind: 'server-key-misplaced'; key: string }
  | { kind: 'server-package-invalid'; name: string }
  | { kind: 'server-range-invalid'; versions: string; registry: RegistryName }
  | { kind: 'server-url-invalid'; url: string };

declare module '../common/facts.js' {
  interface FactsByFolder {
    policy: PolicyFact;
  }
}
