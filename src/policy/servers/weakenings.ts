import type { TeamPolicy } from '../team-policy.js';
import type { Weakening } from '../weakening.js';
import { entryText, labelOfEntry } from './entry.js';
import { coversEntry } from './fit.js';
import { approvedUnder, type ListedEntry } from './list.js';

/** `fallback` is the list that holds for a policy with none. */
export function serverWeakenings(
  before: TeamPolicy,
  after: TeamPolicy,
  fallback: readonly ListedEntry[] | undefined,
): Weakening[] {
  const [old = [], current = []] = [before, after].map((policy) => approvedUnder(policy, fallback));
  const places = { now: after.places.servers, then: before.places.servers };
  const opened: Weakening[] =
    before.servers?.others === 'refuse' && after.servers?.others !== 'refuse'
      ? [{ fact: { kind: 'refuses-no-server' }, ...places }]
      : [];
  const added = current.filter((entry) => !coversEntry(old, entry));
  if (!after.servers && added.length > 0) return [...opened, { fact: { kind: 'drops-server-list' }, ...places }];
  return [
    ...opened,
    ...added.map((now): Weakening => ({
      fact: { kind: 'approves-server', entry: labelOfEntry(now) },
      now,
      content: entryText(now),
    })),
  ];
}
