import { vendorOf } from '../kit/vendor.js';
import { COPILOT, LAYOUT } from './layout.js';

export const copilot = vendorOf({
  ...COPILOT,
  modelledOn: "VS Code's source and GitHub's documentation of 2026",
  layout: LAYOUT,
  model: async () => (await import('./model.js')).COPILOT_MODEL,
  lints: async () => (await import('./lints.js')).COPILOT_LINTS,
  trust: async () => (await import('./program.js')).COPILOT_TRUST,
});
