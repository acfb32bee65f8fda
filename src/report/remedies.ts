import type { Change } from '../compare/change.js';
import type { Report } from '../review/report.js';

/** An agent's own grant that takes in something risky. */
const grantsTooMuch = ({ what, agent }: Change) =>
  agent !== null &&
  what.kind === 'climb' &&
  what.after === 'allow' &&
  what.risk !== undefined &&
  what.culprit?.side === 'head';

/** Names the commands that can mend what a change brings. Empty if none can. */
export function remediesText({ changes, findings }: Report): string {
  return [
    ...(findings.some(({ fix, introduced, approved }) => fix && introduced && !approved)
      ? ['`agent-fence check --fix` mends what has a safe fix.']
      : []),
    ...(changes.some((change) => change.blocking && grantsTooMuch(change))
      ? ['`agent-fence tighten` proposes the least access that covers what an agent really did.']
      : []),
  ].join(' ');
}
