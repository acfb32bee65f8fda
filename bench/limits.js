// Times one review of each input that is very large, or made to exhaust the reviewer. Usage: npm run bench:limits [-- TEXT]
import { markdownTable } from 'markdown-table';
import { LARGE } from '../__tests__/support/large-inputs.js';
import { EXTREME_CODE, SLOW_EXTREME_CODE } from '../__tests__/support/extreme-code.js';
import {
  HEAVY,
  PAST_A_LIMIT,
  PAST_A_TOTAL,
  SLOW_HEAVY,
  SLOW_PAST_A_TOTAL,
} from '../__tests__/support/extreme-inputs.js';
import { removeScratchFolders } from '../__tests__/support/git-repo.js';
import { probe, REVIEW, repositoryWith } from './measure.js';

const rows = [
  ...LARGE,
  ...[...PAST_A_TOTAL, ...SLOW_PAST_A_TOTAL, ...EXTREME_CODE, ...SLOW_EXTREME_CODE].map(([name, edits]) => [
    name,
    () => [{}, edits()],
  ]),
  ...[...PAST_A_LIMIT, ...HEAVY, ...SLOW_HEAVY].map(([name, base, edits]) => [name, () => [base, edits]]),
]
  .filter(([name]) => name.includes(process.argv[2] ?? ''))
  .map(([name, sides]) => {
    const { stdout, stderr, milliseconds, megabytes } = probe(repositoryWith(...sides()).folder, REVIEW);
    const answer = stdout ? JSON.parse(stdout).direction : `no report: ${stderr.slice(0, 80)}`;
    const isWithin = stdout && milliseconds <= 5_000 && megabytes <= 512;
    return [name, answer, String(milliseconds), String(megabytes), isWithin ? 'yes' : 'no'];
  });
removeScratchFolders();
process.exitCode = rows.every((row) => row.at(-1) === 'yes') ? 0 : 1;
console.log(markdownTable([['`review` of', 'Answer', 'ms', 'Peak MB', 'Within 5 s and 512 MB'], ...rows]));
