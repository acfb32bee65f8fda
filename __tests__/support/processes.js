import { execFile } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './git-repo.js';

export const PROJECT = fileURLToPath(new URL('../../', import.meta.url));

const { CODE_CACHE } = process.env;
const PRELOAD = path.join(PROJECT, '__tests__/support/quick-start.cjs');

/** Variables for a run of the action. */
export const QUICK_START = CODE_CACHE && { CODE_CACHE, NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}` };

/** A child gets only the variables given, so it can never find the way to a real GitHub. */
export function runProgram(program, args, { cwd, env, input } = {}) {
  return new Promise((resolve) => {
    const options = { cwd, env: { PATH: process.env.PATH, ...env }, maxBuffer: Infinity };
    const { stdin } = execFile(program, args, options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
    // A program may end without reading.
    stdin.on('error', () => undefined).end(input);
  });
}

/** The shipped files, copied to where no `node_modules` can make up for a gap in a bundle. */
export function freshCopy() {
  const folder = scratchFolder();
  const filter = (file) => path.basename(file) !== '.cache';
  for (const name of ['dist', 'templates'])
    cpSync(path.join(PROJECT, name), path.join(folder, name), { recursive: true, filter });
  return folder;
}

let installed;

/** A test file's own copy, with the bytecode that the others have compiled. */
export function installedCopy() {
  if (installed) return installed;
  installed = freshCopy();
  if (CODE_CACHE) symlinkSync(CODE_CACHE, path.join(installed, 'dist/cli/.cache'));
  return installed;
}

export const runCli = (cwd, ...args) =>
  runProgram(process.execPath, [path.join(installedCopy(), 'dist/cli/index.js'), ...args], { cwd });
