import { memorySnapshot } from '../../tree/memory.js';
import { Tree } from '../../tree/tree.js';
import type { Report } from '../../review/report.js';
import { review } from '../../review/review.js';
import { DEMO } from './demo-files.js';
import { kiro } from './vendor.js';

export async function reviewDemo(): Promise<Report> {
  const [base, head] = [await Tree.open(memorySnapshot(DEMO.base)), await Tree.open(memorySnapshot(DEMO.head))];
  return (await review({ vendor: kiro, tip: base, base, head, commits: { base: null, head: null, policy: null } }))
    .report;
}
