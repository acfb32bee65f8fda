import { LimitError, messageOf, UserError } from '../core/common/errors.js';
import { PRODUCT } from '../core/common/product.js';
import { code } from '../core/common/text.js';

/** Why a run could not finish, with no stack trace. */
export function describeFailure(error: unknown): string {
  if (error instanceof LimitError) return `The input is ${error.message}.`;
  if (error instanceof UserError) return error.message;
  return `An internal error stopped the run: ${code(messageOf(error), 400)}. Please report it at ${PRODUCT.homepage}/issues.`;
}
