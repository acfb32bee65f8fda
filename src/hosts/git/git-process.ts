import { execFile } from 'node:child_process';
import { UserError } from '../../core/common/errors.js';
import { printable } from '../../report/quote.js';

export class GitError extends UserError {}

/** Runs git with no shell. */
export function runGit(cwd: string, args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile('git', args, { cwd, maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === 'ENOENT') reject(new UserError('git is not installed, or not on PATH.'));
      else reject(new GitError(`git ${args[0] ?? ''} failed: ${printable(stderr.trim())}`));
    });
  });
}
