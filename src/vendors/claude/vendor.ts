import { lazy } from '../../common/collections.js';
import type { Vendor } from '../../review/vendor.js';
import { CLAUDE, LAYOUT } from './layout.js';

export const claude: Vendor = {
  ...CLAUDE,
  engines: [{ name: CLAUDE.id, modelledOn: 'the documentation of 2.1.240 to 2.1.326' }],
  layout: LAYOUT,
  model: lazy(async () => (await import('./model.js')).CLAUDE_MODEL),
  trust: async () => (await import('./runs/trust.js')).CLAUDE_TRUST,
  lints: () => Promise.resolve([]),
};
