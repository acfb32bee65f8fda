import { digest } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import { type Draft, locate } from '../compare/change.js';
import type { Difference } from '../compare/difference.js';
import { type BoundaryTest, meaningOf, POLICY_PATH, type Role, type TeamPolicy } from './team-policy.js';
import { weakeningsOf, type Yardstick } from './weakenings.js';

/** What a change does to the policy file. Any weakening is a widening. */
export function comparePolicies(before: TeamPolicy, after: TeamPolicy, yardstick: Yardstick): Draft[] {
  if (before.content === after.content) return [];
  const [mistake] = after.mistakes;
  if (mistake) {
    const what: Difference = { kind: 'policy-invalid', mistake };
    const location = locate(mistake.origin, 'head');
    return [{ capability: 'policy', direction: 'unknown', what, location, content: digest(after.content) }];
  }
  const weakenings = weakeningsOf(before, after, yardstick).map(({ fact, now, then, content }): Draft => ({
    capability: 'policy',
    direction: 'wider',
    severity: 'high',
    what: { kind: 'policy-weakened', weakening: fact },
    location: now ? locate(now, 'head') : locate(then ?? fileOrigin(POLICY_PATH), 'base'),
    content: digest(fact, content),
  }));
  const [tightening] = weakenings.length > 0 ? [] : weakeningsOf(after, before, { ...yardstick, isGuarded: false });
  if (!tightening) return weakenings;
  const location = tightening.then
    ? locate(tightening.then, 'head')
    : locate(tightening.now ?? fileOrigin(POLICY_PATH), 'base');
  return [{ capability: 'policy', direction: 'narrower', what: { kind: 'policy-tightened' }, location }];
}

/**
 * The policy that a pull request is held to: the base branch's, with the ceilings and tests that the pull request adds.
 * Those that it takes away give way only once `isApproved`.
 */
export function policyInForce(tip: TeamPolicy, base: TeamPolicy, head: TeamPolicy, isApproved: boolean): TeamPolicy {
  if (base.content === head.content || head.mistakes.length > 0) return tip;
  const merged = <T extends Role | BoundaryTest>(of: (policy: TeamPolicy) => T[]): T[] => {
    const [inTip, inBase, inHead] = [tip, base, head].map((policy) => new Set(of(policy).map(meaningOf)));
    const isWithdrawn = (item: T) => isApproved && inBase?.has(meaningOf(item)) && !inHead?.has(meaningOf(item));
    return [
      ...of(tip).filter((item) => !isWithdrawn(item)),
      ...of(head).filter((item) => !inBase?.has(meaningOf(item)) && !inTip?.has(meaningOf(item))),
    ];
  };
  const dropsRequirement = isApproved && base.requireRole && !head.requireRole;
  return {
    ...tip,
    roles: merged(({ roles }) => roles),
    tests: merged(({ tests }) => tests),
    requireRole: (tip.requireRole && !dropsRequirement) || (head.requireRole && !base.requireRole),
  };
}
