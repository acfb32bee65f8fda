import type { Fact } from '../common/facts.js';

export type ReviewFact =
  | { kind: 'agent-unreadable'; path: string; reason: Fact }
  | { kind: 'no-such-agent'; id: string; known: string[] }
  | { kind: 'id-unsafe-in-hook'; id: string };

declare module '../common/facts.js' {
  interface FactsByFolder {
    review: ReviewFact;
  }
}
