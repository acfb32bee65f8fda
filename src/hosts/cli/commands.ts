import { memoize } from '../../common/collections.js';
import type { Snapshot } from '../../tree/snapshot.js';
import { Tree } from '../../tree/tree.js';
import { reviewDemo } from '../../vendors/kiro/demo.js';
import { kiro } from '../../vendors/kiro/vendor.js';
import { review } from '../../review/review.js';
import type { CheckOptions } from './check.js';
import { EXIT, type OutputOptions } from './exit.js';
import { organisationPolicyAt } from './organisation.js';
import { printReport } from './output.js';
import type { Pending, ReviewOptions } from './review.js';

// All that the command loads once it knows what is asked. What needs a large library of its own loads later still.

export { describeFailure } from '../../report/failure.js';
export { explainCommand } from './explain.js';
export { historyCommand } from './history.js';

export const checkCommand = async (options: CheckOptions) => (await import('./check.js')).checkCommand(options);
export const authoring = () => import('./authoring.js');

export async function reviewSnapshots({ snapshots, commits }: Pending, options: ReviewOptions): Promise<number> {
  const treeOf = memoize((snapshot: Snapshot) => Tree.open(snapshot));
  const [tip, base, head] = await Promise.all([treeOf(snapshots[0]), treeOf(snapshots[1]), treeOf(snapshots[2])]);
  const organisation = await organisationPolicyAt(options.orgPolicy);
  const { report } = await review({ vendor: kiro, tip, base, head, commits, organisation, failOn: options.failOn });
  await printReport(report, options);
  return report.blocked ? EXIT.blocked : EXIT.passed;
}

export async function demoCommand(options: OutputOptions): Promise<number> {
  await printReport(await reviewDemo(), options);
  return EXIT.passed;
}
