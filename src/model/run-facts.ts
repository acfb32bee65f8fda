import type { Fact } from '../common/facts.js';

/** Why a run cannot be judged. */
export type RunFact =
  | { kind: 'run-flags' | 'run-in-source' | 'run-trust-built' | 'run-arguments' }
  | { kind: 'run-word' | 'run-folder'; text: string }
  | { kind: 'run-set-up'; vendor: string; command: string }
  | { kind: 'run-home'; variable: string; value: string }
  | { kind: 'run-input'; path: string }
  | { kind: 'run-home-file'; variable: string; path: string }
  | { kind: 'run-key-sent'; endpoint: string }
  | { kind: 'run-doubts'; reasons: Fact[]; isOfBase: boolean }
  | { kind: 'run-unknown-action'; name: string }
  | { kind: 'run-unreadable'; reason: Fact };

declare module '../common/facts.js' {
  interface FactsByFolder {
    run: RunFact;
  }
}
