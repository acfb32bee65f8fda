// Runs and measures whole processes.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { GitRepo, scratchFolder } from '../__tests__/support/git-repo.js';
import { PROJECT } from '../__tests__/support/processes.js';

const CLI = path.join(PROJECT, 'dist/cli/index.js');
export const REVIEW = [CLI, 'review', '--base', 'main', '--head', 'change', '--format', 'json'];

// The variable adds some 75 ms to every start of Node 20, which would flatter each ratio.
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
export const node = (cwd, args) =>
  spawnSync(process.execPath, args, { cwd, env, maxBuffer: Infinity, encoding: 'utf8', timeout: 60_000 });

export function repositoryWith(base, edits) {
  const repo = new GitRepo(base);
  repo.commit('change', edits);
  return repo;
}

/** One review, with its time and peak memory. */
export function probeReview(cwd) {
  const probe = path.join(scratchFolder(), 'probe.cjs');
  // The portable `maxRSS` would count the memory of this process too, since a child inherits it.
  writeFileSync(
    probe,
    "process.on('exit', () => console.error(require('fs').readFileSync('/proc/self/status', 'utf8')));",
  );
  const start = performance.now();
  const result = node(cwd, ['--require', probe, ...REVIEW]);
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(result.stderr)?.[1]);
  return { ...result, milliseconds: Math.round(performance.now() - start), megabytes: Math.round(kilobytes / 1024) };
}
