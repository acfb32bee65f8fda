import { digest } from '../common/digest.js';
import { fileOrigin, placeless } from '../common/origin.js';
import { type Draft, locate } from '../compare/change.js';
import type { Difference } from '../compare/difference.js';
import { type BoundaryTest, meaningOf, POLICY_PATH, type Role, type TeamPolicy } from './team-policy.js';
import { weakeningsOf, type Yardstick } from './weakenings.js';
import type { Repository } from '../model/model.js';
import { type Departures, departuresBetween, NO_DEPARTURES } from './departures.js';
import { followAgents, namesAgents, renamesOutOf } from './follow-agents.js';
import { withoutReplaced } from './stricter-tests.js';
import type { Weakening } from './weakening.js';

type Side = Repository & { ownPolicy: TeamPolicy };

function draftOf({ fact, now, then, content }: Weakening): Draft {
  return {
    capability: 'policy',
    direction: 'wider',
    severity: 'high',
    what: { kind: 'policy-weakened', weakening: fact },
    location: now ? locate(now, 'head') : locate(then ?? fileOrigin(POLICY_PATH), 'base'),
    content: digest(fact, content),
  };
}

/** With no edit to the policy, an agent can still leave its role or its tests by taking another id. */
function renamedOutOf(policy: TeamPolicy, departures: Departures, yardstick: Yardstick): Draft[] {
  const { store } = yardstick;
  const renames = departures.renames.length > 0 ? renamesOutOf(store, policy, departures) : [];
  if (renames.length === 0) return [];
  const followed = followAgents(store, policy, departures, policy);
  if (weakeningsOf(followed, policy, { ...yardstick, admitted: policy.roles }).length === 0) return [];
  return renames.map(({ from, to, origin }) => draftOf({ fact: { kind: 'misses-rename', from, to }, now: origin }));
}

/** What a change does to the policy file. Any weakening is a widening. */
export function comparePolicies(base: Side, head: Side, given: Yardstick): Draft[] {
  const [written, after] = [base.ownPolicy, head.ownPolicy];
  const departures = namesAgents(written) ? departuresBetween(base, head) : NO_DEPARTURES;
  if (written.content === after.content) return renamedOutOf(written, departures, given);
  const [mistake] = after.mistakes;
  if (mistake) {
    const what: Difference = { kind: 'policy-invalid', mistake };
    const location = locate(mistake.origin, 'head');
    return [{ capability: 'policy', direction: 'unknown', what, location, content: digest(after.content) }];
  }
  const unreplaced = { ...written, tests: withoutReplaced(written.tests, after.tests) };
  const before = followAgents(given.store, unreplaced, departures, after);
  const weakenings = weakeningsOf(before, after, { ...given, admitted: [...written.roles, ...before.roles] });
  if (weakenings.length > 0) return weakenings.map(draftOf);

  const tighteningOver = (older: TeamPolicy) => weakeningsOf(after, older, { ...given, isGuarded: false })[0];
  const tightening = tighteningOver(before);
  if (!tightening || (before !== unreplaced && !tighteningOver(written))) return [];
  const location = tightening.then
    ? locate(tightening.then, 'head')
    : locate(tightening.now ?? fileOrigin(POLICY_PATH), 'base');
  return [{ capability: 'policy', direction: 'narrower', what: { kind: 'policy-tightened' }, location }];
}

/** An approved change to the list can only admit more, so that turning to `refuse` blocks no server that is in use. */
function serversOnceApproved({ servers }: TeamPolicy, base: TeamPolicy, head: TeamPolicy): TeamPolicy['servers'] {
  if (!servers) return undefined;
  const had = new Set(base.servers?.approved.map(placeless));
  const added = head.servers?.approved.filter((entry) => !had.has(placeless(entry))) ?? [];
  const isOpened = base.servers?.others === 'refuse' && head.servers?.others !== 'refuse';
  return { approved: [...servers.approved, ...added], others: isOpened ? 'review' : servers.others };
}

/**
 * The policy that a pull request is held to: the base branch's, with the ceilings and tests that the pull request adds.
 * Those that it takes away give way only once `isApproved`, or to a stricter test of the same action.
 */
export function policyInForce(tip: TeamPolicy, base: TeamPolicy, head: TeamPolicy, isApproved: boolean): TeamPolicy {
  if (base.content === head.content || head.mistakes.length > 0) return tip;
  const merged = <T extends Role | BoundaryTest>(
    of: (policy: TeamPolicy) => T[],
    leftOf: (withdrawn: T[], kept: T[]) => T[] = (withdrawn) => withdrawn,
  ): T[] => {
    const [inTip, inBase, inHead] = [tip, base, head].map((policy) => new Set(of(policy).map(meaningOf)));
    const isWithdrawn = (item: T) => inBase?.has(meaningOf(item)) && !inHead?.has(meaningOf(item));
    const kept = [
      ...of(tip).filter((item) => !isWithdrawn(item)),
      ...of(head).filter((item) => !inBase?.has(meaningOf(item)) && !inTip?.has(meaningOf(item))),
    ];
    return isApproved ? kept : [...leftOf(of(tip).filter(isWithdrawn), kept), ...kept];
  };
  const dropsRequirement = isApproved && base.requireRole && !head.requireRole;
  return {
    ...tip,
    roles: merged(({ roles }) => roles),
    tests: merged(({ tests }) => tests, withoutReplaced),
    servers: isApproved ? serversOnceApproved(tip, base, head) : tip.servers,
    requireRole: (tip.requireRole && !dropsRequirement) || (head.requireRole && !base.requireRole),
  };
}
