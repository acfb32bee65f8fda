// What `test --live` needs of a vendor, to ask its running engine.
import type { Capability } from '../../model/capabilities.js';
import type { PlainDecision } from '../../model/clauses.js';
import type { Workspace } from '../../model/model.js';

export interface LiveQuestion {
  agent: string;
  capability: Capability;
  resource: string;
  /** For a probe: what is not known, and what it would settle. */
  topic?: string;
}

/** A workspace of nothing but rules, and what to ask there. */
export interface Trial {
  files: Record<string, string>;
  questions: LiveQuestion[];
}

/** JSON-RPC to the vendor's own program. */
export interface Peer {
  request(method: string, parameters: object): Promise<{ result?: unknown; error?: unknown }>;
  /** What it has said unasked. */
  notifications: { method: string; params: unknown }[];
}

export interface LiveAnswers {
  release: string | undefined;
  /** One for each question: the decision, and the rule that the engine names. */
  answers: { decision: string; rule: unknown }[];
}

export interface LiveEngine {
  /** The engine that answers. */
  engine: string;
  command: [program: string, ...args: string[]];
  /** The variable that moves the user's own settings elsewhere. */
  homeVariable: string;
  /** The agents' rules alone, so that no hook or server of the repository starts. */
  copyOf(workspace: Workspace, ids: readonly string[]): Record<string, string>;
  probes: Trial;
  ask(peer: Peer, folder: string, questions: readonly LiveQuestion[]): Promise<LiveAnswers>;
}

export interface LiveResult extends LiveQuestion {
  ours: PlainDecision;
  /** Whether our answer rests on a pattern of unknown meaning. */
  isUnsure: boolean;
  theirs: string;
  theirRule: unknown;
  /** The agent's file as it was asked about. */
  file: string;
}
