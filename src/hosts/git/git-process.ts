import { spawn } from 'node:child_process';
import { UserError } from '../../common/errors.js';
import { printable } from '../../wording/quote.js';

export class GitError extends UserError {}

/** Runs git with no shell, and hands on its output as it comes. */
export function streamGit(cwd: string, args: string[], take: (text: string) => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const git = spawn('git', args, { cwd, stdio: ['ignore', 'pipe', 'pipe'] });
    let complaint = '';
    git.stdout.setEncoding('utf8').on('data', take);
    git.stderr.setEncoding('utf8').on('data', (text: string) => (complaint += text));
    git.on('error', (error: NodeJS.ErrnoException) => {
      reject(error.code === 'ENOENT' ? new UserError('git is not installed, or not on PATH.') : error);
    });
    git.on('close', (status) => {
      if (status === 0) resolve();
      else reject(new GitError(`git ${args[0] ?? ''} failed: ${printable(complaint.trim())}`));
    });
  });
}

export async function runGit(cwd: string, args: string[]): Promise<string> {
  let output = '';
  await streamGit(cwd, args, (text) => (output += text));
  return output;
}
