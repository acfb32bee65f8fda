import type { Fact } from '../common/facts.js';
import type { Waiver } from '../policy/team-policy.js';
import type { Finding } from './lint.js';
import { findingOf } from './run.js';

/** Only the review knows which waivers were used, so it asks for these findings itself. */
export function staleWaiver(waiver: Waiver, isExpired: boolean): Finding {
  const { rule, agent = '', path = '', expires } = waiver;
  const fact: Fact = { kind: 'stale-waiver', rule, expiredOn: isExpired ? expires : undefined };
  return findingOf('stale-waiver', { origin: waiver, key: `${rule} ${agent} ${path}`, fact });
}
