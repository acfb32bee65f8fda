import type { Report } from '../review/report.js';
import { review } from '../review/review.js';
import { memorySnapshot } from '../tree/memory.js';
import { Tree } from '../tree/tree.js';
import type { VendorWithTools } from './vendor.js';

export async function reviewDemo(vendor: VendorWithTools): Promise<Report> {
  const files = await vendor.demo();
  const [base, head] = [await Tree.open(memorySnapshot(files.base)), await Tree.open(memorySnapshot(files.head))];
  return (await review({ vendors: [vendor], tip: base, base, head, commits: { base: null, head: null, policy: null } }))
    .report;
}
