import type { Fact, Flaw } from '../common/facts.js';

/** What can differ about the policy file and the job that runs agent-fence. */
export type OfTheGate =
  | { kind: 'policy-weakened'; weakening: Fact }
  | { kind: 'policy-invalid'; mistake: Flaw }
  | { kind: 'policy-tightened' | 'gate-removed' }
  | { kind: 'gate-namesake'; name: string }
  | { kind: 'gate-older' | 'gate-release-unproved'; release: string }
  | { kind: 'gate-changed'; parts: Fact[] }
  | { kind: 'iam-unreadable'; role: string; reason: Fact }
  | { kind: 'no-test-merge'; moved: string };
