/** A failure that the user can act on. Its message is shown as it is, with no stack trace. */
export class UserError extends Error {}

/** Input is past one of the stated limits. Whatever depends on it is `unknown`. */
export class LimitError extends UserError {}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** Runs `work`, and gives `otherwise` the message of a limit that it passes. */
export function withinLimits<T>(work: () => T, otherwise: (message: string) => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitError) return otherwise(error.message);
    throw error;
  }
}
