import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './git-repo.js';

export const PROJECT = fileURLToPath(new URL('../../', import.meta.url));

const { CODE_CACHE } = process.env;
const PRELOAD = path.join(PROJECT, '__tests__/support/quick-start.cjs');
const QUICK_START = CODE_CACHE && { CODE_CACHE, NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}` };

/** A child gets only the variables given, so it can never find the way to a real GitHub. */
export function runProgram(program, args, { cwd, env, input } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...QUICK_START, ...env }, maxBuffer: Infinity };
    const { stdin } = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    // A program may end without reading.
    stdin.on('error', () => undefined).end(input);
  });
}

let installed;

/** The shipped files, copied to where no `node_modules` can make up for a gap in a bundle. */
export function installedCopy() {
  if (installed) return installed;
  installed = scratchFolder();
  for (const name of ['dist', 'templates'])
    cpSync(path.join(PROJECT, name), path.join(installed, name), { recursive: true });
  return installed;
}

export const runCli = (cwd, ...args) =>
  runProgram(process.execPath, [path.join(installedCopy(), 'dist/cli/index.js'), ...args], { cwd });
