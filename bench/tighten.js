// Times `tighten` on 100,000 recorded calls, no two of them alike.
import assert from 'node:assert/strict';
import { allow, withRules } from '../__tests__/support/files.js';
import { GitRepo, scratchFolder } from '../__tests__/support/git-repo.js';
import { recordV3Session } from '../__tests__/support/kiro-records.js';
import { CLI, probe } from './measure.js';

const CALLS = [
  (n) => ['execute_bash', { command: `npm test -- case-${n} && git diff src/file${n}.ts` }],
  (n) => ['fs_write', { path: `src/part${n % 50}/file${n}.ts`, text: 'export {};\n'.repeat(100) }],
  (n) => ['read_file', { path: `docs/page${n}.md` }],
];

export function measureTighten() {
  const repo = new GitRepo(withRules(['*'], allow('all')));
  repo.checkOut('main');
  const env = { AGENT_FENCE_HOME: scratchFolder(), KIRO_HOME: scratchFolder() };
  for (let session = 0; session < 100; session++) {
    const calls = Array.from({ length: 1000 }, (_, n) => CALLS[n % 3](session * 1000 + n));
    recordV3Session({ kiroHome: env.KIRO_HOME, repo }, `sess_${session}`, 'dev', calls);
  }
  const { stdout, milliseconds, megabytes } = probe(repo.folder, [CLI, 'tighten'], { env });
  assert.match(stdout, /100,?000 calls.*`npm test \*`.*`src\/\*\*`|100,?000 calls.*`src\/\*\*`/s);
  return `\`tighten\` reads 100,000 different calls in ${(milliseconds / 1000).toFixed(1)} s and ${megabytes} MB, in one run.`;
}
