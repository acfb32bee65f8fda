import { vendorOf } from '../kit/vendor.js';
import { LAYOUT, OPENCODE } from './layout.js';

export const opencode = vendorOf({
  ...OPENCODE,
  modelledOn: '1.19.5 and 2.2.5',
  layout: LAYOUT,
  model: async () => (await import('./model.js')).OPENCODE_MODEL,
  lints: async () => (await import('./lints.js')).OPENCODE_LINTS,
  trust: async () => (await import('./runs.js')).OPENCODE_TRUST,
});
