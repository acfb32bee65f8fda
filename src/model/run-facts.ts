import type { Fact } from '../common/facts.js';

/** Why a run cannot be judged. */
export type RunFact =
  | { kind: 'run-flags' | 'run-in-source' }
  | { kind: 'run-set-up'; vendor: string }
  | { kind: 'run-unknown-action'; name: string }
  | { kind: 'run-unreadable'; reason: Fact };

declare module '../common/facts.js' {
  interface FactsByFolder {
    run: RunFact;
  }
}
