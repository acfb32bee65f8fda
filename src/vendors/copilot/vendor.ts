import { vendorOf } from '../kit/vendor.js';
import { COPILOT, LAYOUT } from './layout.js';

export const copilot = vendorOf({
  ...COPILOT,
  modelledOn: "VS Code's source and GitHub's documentation of 2026",
  layout: LAYOUT,
  model: async () => (await import('./model.js')).COPILOT_MODEL,
  trust: async () => (await import('./program.js')).COPILOT_TRUST,
});
