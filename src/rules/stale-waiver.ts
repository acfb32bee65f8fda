import type { Waiver } from '../policy/team-policy.js';
import { code } from '../wording/quote.js';
import { findingOf } from './finding.js';
import { defineMessages } from './message.js';
import type { Finding, Rule } from './rule.js';

const messages = defineMessages({
  expired: ({ rule, expires }: Pick<Waiver, 'rule' | 'expires'>) =>
    `The waiver of ${code(rule)} expired on ${expires}. Fix the finding, or renew it.`,
  unused: ({ rule }: Pick<Waiver, 'rule'>) => `The waiver of ${code(rule)} covers no finding. Remove it.`,
});

/** It has no check: whether a waiver is used is known only once all other rules have run. */
export const staleWaiver: Rule = {
  id: 'stale-waiver',
  level: 'warning',
  summary: 'A waiver has expired, or covers no finding.',
  check: {},
};

export function findingOfWaiver(waiver: Waiver, isExpired: boolean): Finding {
  const { rule, agent = '', path = '', expires } = waiver;
  const message = isExpired ? messages.expired({ rule, expires }) : messages.unused({ rule });
  return findingOf(staleWaiver, { origin: waiver, key: `${rule} ${agent} ${path}`, message });
}
