import { confirm, isCancel } from '@clack/prompts';
import { UserError } from '../../core/common/errors.js';

export const isInteractive = process.stdin.isTTY && process.stdout.isTTY;

/** The answer to a prompt. Ctrl-C ends the command. */
export async function answerTo<T>(prompt: Promise<T>): Promise<Exclude<T, symbol>> {
  const answer = await prompt;
  if (isCancel(answer)) throw new UserError('Cancelled.');
  return answer as Exclude<T, symbol>;
}

/** A file is replaced only by `--force`, or by a yes on a terminal. */
export async function mayOverwrite(name: string, force = false): Promise<boolean> {
  return (
    force ||
    (isInteractive &&
      (await answerTo(confirm({ message: `${name} already exists. Replace it?`, initialValue: false }))))
  );
}
