import { vendorOf } from '../kit/vendor.js';
import { CODEX, LAYOUT } from './layout.js';

export const codex = vendorOf({
  ...CODEX,
  modelledOn: '0.169.0',
  layout: LAYOUT,
  model: async () => (await import('./model.js')).CODEX_MODEL,
  lints: async () => (await import('./lints.js')).CODEX_LINTS,
  trust: async () => (await import('./program.js')).CODEX_TRUST,
});
