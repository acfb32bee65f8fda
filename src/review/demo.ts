import { memorySnapshot } from '../tree/memory.js';
import { Tree } from '../tree/tree.js';
import type { Report } from './report.js';
import { review } from './review.js';
import type { Vendor } from './vendor.js';

export async function reviewDemo(vendor: Vendor): Promise<Report> {
  const files = await vendor.demo();
  const [base, head] = [await Tree.open(memorySnapshot(files.base)), await Tree.open(memorySnapshot(files.head))];
  return (await review({ vendor, tip: base, base, head, commits: { base: null, head: null, policy: null } })).report;
}
