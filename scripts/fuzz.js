// Holds the comparison against the naive evaluator on many more pairs than the test suite does.
// Usage: npm run fuzz [-- PAIRS]. Each batch has its own seed and process, so a failure repeats quickly.
import { spawnSync } from 'node:child_process';
import './generate.js';

const BATCH = 5_000;
const pairs = Number(process.argv[2] ?? 100_000);
const jest = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];

for (let done = 0, seed = 1; done < pairs; seed++) {
  const runs = Math.min(BATCH, pairs - done);
  const env = { ...process.env, FUZZ_SEED: String(seed), FUZZ_RUNS: String(runs) };
  const { status, stderr } = spawnSync(
    process.execPath,
    [...jest, '(compare|claude)/(soundness|whole-workspace)', '-t', 'no action climbs|each decision agrees'],
    {
      env,
      encoding: 'utf8',
    },
  );
  done += runs;
  if (status !== 0) process.exitCode = 1;
  console.log(
    `${done} of ${pairs}: FUZZ_SEED=${seed} FUZZ_RUNS=${runs} ${status === 0 ? 'holds' : `fails\n${stderr}`}`,
  );
}
