import { LimitError, messageOf, Refusal, TotalError, UserError } from '../common/errors.js';
import { whereToReport } from '../common/links.js';
import { code } from '../wording/quote.js';
import { limitText } from './wording/limits.js';
import { say } from './wording/say.js';

/** Why a run could not finish, with no stack trace. */
export function describeFailure(error: unknown): string {
  if (error instanceof LimitError || error instanceof TotalError) return `The input is ${limitText(error.limit)}.`;
  if (error instanceof Refusal) return say(error.reason);
  if (error instanceof UserError) return error.message;
  return `An internal error stopped the run: ${code(messageOf(error), 400)}. Please report it ${whereToReport()}.`;
}
