import { code } from '../core/common/text.js';
import type { Waiver } from '../policy/team-policy.js';
import type { Hit, Lint } from './lint.js';

/** Only the engine knows which waivers were used, so it asks for these hits itself. */
export const staleWaiver: Lint = {
  id: 'stale-waiver',
  level: 'warning',
  summary: 'A waiver has expired, or covers no finding.',
};

export const staleWaiverHit = ({ node, rule, expires }: Waiver, isExpired: boolean): Hit => ({
  origin: node,
  key: `${rule} ${node.get('agent')?.text ?? ''} ${node.get('path')?.text ?? ''}`,
  message: `The waiver of ${code(rule)} ${isExpired ? `expired on ${expires}. Fix the finding, or renew it` : 'covers no finding. Remove it'}.`,
});
