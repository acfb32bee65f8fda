// Runs and measures whole processes.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { GitRepo, scratchFolder } from '../__tests__/support/git-repo.js';
import { PROJECT, runProgram } from '../__tests__/support/processes.js';
import { buildIfStale } from '../scripts/dist.js';

await buildIfStale('cli');

export const CLI = path.join(PROJECT, 'dist/cli/index.js');
export const REVIEW = [CLI, 'review', '--base', 'main', '--head', 'change', '--format', 'json'];

export const node = (cwd, args, { env, input } = {}) =>
  spawnSync(process.execPath, args, {
    cwd,
    input,
    // The variable adds some 75 ms to every start of Node 20, which would flatter each ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    maxBuffer: Infinity,
    encoding: 'utf8',
    timeout: 60_000,
  });

/** The contenders take turns, so that all see the same load. */
export function medians(runs, ...contenders) {
  const times = contenders.map(() => []);
  for (let run = 0; run < runs; run++) {
    contenders.forEach((contender, index) => {
      const start = performance.now();
      contender();
      times[index].push(performance.now() - start);
    });
  }
  return times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
}

export function repositoryWith(base, edits) {
  const repo = new GitRepo(base);
  repo.commit('change', edits);
  return repo;
}

/** Node's arguments that make it tell its memory as it ends. */
function reportingMemory() {
  const reporter = path.join(scratchFolder(), 'probe.cjs');
  // The portable `maxRSS` would count the memory of this process too, since a child inherits it.
  writeFileSync(
    reporter,
    "process.on('exit', () => console.error(require('fs').readFileSync('/proc/self/status', 'utf8')));",
  );
  return ['--require', reporter];
}

function measured(start, result) {
  const kilobytes = Number(/VmHWM:\s*(\d+)/.exec(result.stderr)?.[1]);
  return { ...result, milliseconds: Math.round(performance.now() - start), megabytes: Math.round(kilobytes / 1024) };
}

/** One run, with its time and peak memory. */
export function probe(cwd, args, options) {
  const all = [...reportingMemory(), ...args];
  return measured(performance.now(), node(cwd, all, options));
}

/** The same, for a command that talks to a server in this process. */
export async function probeAsync(args, env) {
  const all = [...reportingMemory(), ...args];
  return measured(performance.now(), await runProgram(process.execPath, all, { env }));
}
