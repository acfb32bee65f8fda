import { execFile } from 'node:child_process';
import { UserError } from '../../core/common/errors.js';
import { printable } from '../../core/common/text.js';

export class GitError extends UserError {}

/** Runs git with no shell. */
export function runGit(cwd: string, args: string[], input?: string): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const child = execFile('git', args, { cwd, encoding: 'buffer', maxBuffer: Infinity }, (error, stdout, stderr) => {
      if (!error) resolve(stdout);
      else if (error.code === 'ENOENT') reject(new UserError('git is not installed, or not on PATH.'));
      else reject(new GitError(`git ${args[0] ?? ''} failed: ${printable(stderr.toString().trim())}`));
    });
    // A git that exits early closes the pipe; its exit code tells why.
    child.stdin?.on('error', () => undefined).end(input);
  });
}
