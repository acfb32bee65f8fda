import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { scratchFolder } from './git-repo.js';

export const PROJECT = fileURLToPath(new URL('../../', import.meta.url));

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
export function freshCopy(folder = scratchFolder()) {
  const filter = (file) => path.basename(file) !== '.cache';
  for (const name of ['dist', 'templates'])
    cpSync(path.join(PROJECT, name), path.join(folder, name), { recursive: true, filter });
  return folder;
}

let installed = process.env.INSTALLED_COPY;

/** Under Jest, all test files share this copy and its code cache. One that changes files takes a `freshCopy`. */
export const installedCopy = () => (installed ??= freshCopy());

const inOwnProcess = (script, args, options) => runProgram(process.execPath, [script, ...args], options);

/** Node reads these only at its start. */
const setsUpNode = (env = {}) => Object.keys(env).some((name) => name.startsWith('NODE_'));

/** Runs a bundle of the installed copy, under Jest in a process that has run before. A test of its start or exit needs its own. */
export function runBundle(name, args, { cwd = PROJECT, env, hasOwnProcess } = {}) {
  const run = hasOwnProcess || setsUpNode(env) ? inOwnProcess : (globalThis.runInWarmProcess ?? inOwnProcess);
  return run(path.join(installedCopy(), name), args, { cwd, env: { PATH: process.env.PATH, ...env } });
}

export const runCommand = (args, options) => runBundle('dist/cli/index.js', args, options);

export const runCli = (cwd, ...args) => runCommand(args, { cwd });
