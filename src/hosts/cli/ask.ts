import { confirm, isCancel } from '@clack/prompts';
import { UserError } from '../../common/errors.js';

export const isInteractive = process.stdin.isTTY && process.stdout.isTTY;

/** The answer to a prompt. Ctrl-C ends the command. */
export async function answerTo<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw new UserError('Cancelled.');
  return answer as Exclude<T, symbol>;
}

export const agrees = (message: string, initialValue: boolean): Promise<boolean> =>
  answerTo(confirm({ message, initialValue }));

/** A file is replaced only by `--force`, or by a yes on a terminal. */
export const mayOverwrite = async (name: string, force = false): Promise<boolean> =>
  force || (isInteractive && (await agrees(`${name} already exists. Replace it?`, false)));
