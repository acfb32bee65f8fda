import type { Fact } from '../core/common/facts.js';

export type ReviewFact =
  | { kind: 'agent-unreadable'; path: string; reason: Fact }
  | { kind: 'no-such-agent'; id: string; known: string[] }
  | { kind: 'cannot-add'; path: string; keys: string[] };

declare module '../core/common/facts.js' {
  interface FactsByFolder {
    review: ReviewFact;
  }
}
