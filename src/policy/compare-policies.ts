import { canonical, digest } from '../core/common/digest.js';
import { fileOrigin } from '../core/common/origin.js';
import { type Draft, locate } from '../core/compare/change.js';
import type { Node } from '../core/syntax/node.js';
import { POLICY_PATH, type TeamPolicy } from './team-policy.js';
import { weakeningsOf, type Yardstick } from './weakenings.js';

/** What a change does to the policy file. Any weakening is a widening. */
export function comparePolicies(before: TeamPolicy, after: TeamPolicy, yardstick: Yardstick): Draft[] {
  if (before.content === after.content) return [];
  const [mistake] = after.mistakes;
  if (mistake) {
    const summary = 'the policy file is invalid, which would stop every later review';
    return [
      {
        capability: 'policy',
        direction: 'unknown',
        summary,
        detail: mistake.message,
        location: locate(mistake.origin, 'head'),
        content: digest(after.content),
      },
    ];
  }
  const weakenings = weakeningsOf(before, after, yardstick).map(({ what, now, then, content }): Draft => ({
    capability: 'policy',
    direction: 'wider',
    severity: 'high',
    summary: `the policy file ${what}`,
    location: now ? locate(now, 'head') : locate(then ?? fileOrigin(POLICY_PATH), 'base'),
    content: digest(what, content),
  }));
  const [tightening] = weakenings.length > 0 ? [] : weakeningsOf(after, before, yardstick);
  if (!tightening) return weakenings;
  const location = tightening.then
    ? locate(tightening.then, 'head')
    : locate(tightening.now ?? fileOrigin(POLICY_PATH), 'base');
  return [{ capability: 'policy', direction: 'narrower', summary: 'the policy file gets stricter', location }];
}

/**
 * The policy that a pull request is held to: the base branch's, with the ceilings and tests that the pull request adds.
 * Those that it takes away give way only once `isApproved`.
 */
export function policyInForce(tip: TeamPolicy, base: TeamPolicy, head: TeamPolicy, isApproved: boolean): TeamPolicy {
  if (base.content === head.content || head.mistakes.length > 0) return tip;
  const merged = <T>(of: (policy: TeamPolicy) => T[], nodeOf: (item: T) => Node): T[] => {
    const keyOf = (item: T) =>
      canonical([typeof nodeOf(item).key === 'string' && nodeOf(item).key, nodeOf(item).value]);
    const [inTip, inBase, inHead] = [tip, base, head].map((policy) => new Set(of(policy).map(keyOf)));
    const isWithdrawn = (item: T) => isApproved && inBase?.has(keyOf(item)) && !inHead?.has(keyOf(item));
    return [
      ...of(tip).filter((item) => !isWithdrawn(item)),
      ...of(head).filter((item) => !inBase?.has(keyOf(item)) && !inTip?.has(keyOf(item))),
    ];
  };
  const dropsRequirement = isApproved && base.requireRole && !head.requireRole;
  return {
    ...tip,
    roles: merged(
      ({ roles }) => roles,
      ({ node }) => node,
    ),
    tests: merged(
      ({ tests }) => tests,
      (node) => node,
    ),
    requireRole: (tip.requireRole && !dropsRequirement) || (head.requireRole && !base.requireRole),
  };
}
