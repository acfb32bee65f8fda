import { vendorOf } from '../kit/vendor.js';
import { CURSOR, LAYOUT } from './layout.js';

export const cursor = vendorOf({
  ...CURSOR,
  modelledOn: 'the documentation of the editor 3.23 and of the CLI of July 2026',
  layout: LAYOUT,
  model: async () => (await import('./model.js')).CURSOR_MODEL,
  lints: async () => (await import('./lints.js')).CURSOR_LINTS,
  trust: async () => (await import('./runs.js')).CURSOR_TRUST,
});
