import type { Change } from '../compare/change.js';
import type { Report } from '../review/report.js';

/** Whether an agent gains something risky by a grant of its own. */
const grantsTooMuch = ({ what, agent, vendor }: Change) =>
  vendor.hasGuard === true &&
  agent !== null &&
  what.kind === 'climb' &&
  what.after === 'allow' &&
  what.risk !== undefined &&
  what.culprit?.side === 'head';

/** Names the commands that can mend what a change brings. Empty if none can. */
export function remediesText({ changes, findings }: Report): string {
  const remedies: string[] = [];
  if (findings.some(({ fix, introduced, approved }) => fix && introduced && !approved))
    remedies.push('`agent-fence check --fix` mends what has a safe fix.');
  if (changes.some((change) => change.blocking && grantsTooMuch(change)))
    remedies.push('`agent-fence tighten` proposes the least access that covers what an agent really did.');
  return remedies.join(' ');
}
