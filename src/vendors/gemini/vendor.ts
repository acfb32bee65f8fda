import { vendorOf } from '../kit/vendor.js';
import { GEMINI, LAYOUT } from './layout.js';

export const gemini = vendorOf({
  ...GEMINI,
  modelledOn: '0.61.0',
  layout: LAYOUT,
  model: async () => (await import('./model.js')).GEMINI_MODEL,
  trust: async () => (await import('./program.js')).GEMINI_TRUST,
});
