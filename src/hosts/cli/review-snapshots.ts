import { memoize } from '../../common/collections.js';
import type { Threshold } from '../../policy/thresholds.js';
import type { Commits } from '../../review/report.js';
import { review } from '../../review/review.js';
import type { Snapshot } from '../../tree/snapshot.js';
import { Tree } from '../../tree/tree.js';
import { VENDORS } from '../../vendors/index.js';
import { EXIT, type OutputOptions } from './exit.js';
import { organisationPolicyAt } from './organisation.js';
import { printReport } from './output.js';

export interface JudgingOptions extends OutputOptions {
  failOn?: Threshold;
  orgPolicy?: string;
}

export async function reviewSnapshots(
  snapshots: [tip: Snapshot, base: Snapshot, head: Snapshot],
  commits: Commits,
  options: JudgingOptions,
): Promise<number> {
  const treeOf = memoize((snapshot: Snapshot) => Tree.open(snapshot));
  const [tip, base, head] = await Promise.all([treeOf(snapshots[0]), treeOf(snapshots[1]), treeOf(snapshots[2])]);
  const organisation = await organisationPolicyAt(options.orgPolicy);
  const { report } = await review({ vendors: VENDORS, tip, base, head, commits, organisation, failOn: options.failOn });
  await printReport(report, options);
  return report.blocked ? EXIT.blocked : EXIT.passed;
}
