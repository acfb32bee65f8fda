import type { Fact } from './facts.js';
import type { Limit } from './limit-table.js';

/** A failure of a host that the user can act on. Its message is shown as it is, with no stack trace. */
export class UserError extends Error {}

/** The work cannot go on, for a reason that the user can act on. */
export class Refusal extends Error {
  constructor(readonly reason: Fact) {
    super(reason.kind);
  }
}

/** One file, pattern or search is past a limit. Whatever depends on it is `unknown`. */
export class LimitError extends Error {
  constructor(readonly limit: Limit) {
    super(limit);
  }
}

/** The input as a whole is past a limit, which ends the review at once. */
export class TotalError extends Error {
  constructor(readonly limit: Limit) {
    super(limit);
  }
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs `work`, and tells `otherwise` of a limit that it passes. */
export function withinLimits<T>(work: () => T, otherwise: (limit: Limit) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError) return otherwise(error.limit);
    throw error;
  }
}
