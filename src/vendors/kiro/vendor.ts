import type { Vendor } from '../../review/vendor.js';
import { ENGINES } from './engines/all.js';
import { GUARD_HOOK_PATH } from './files/formats.js';
import { KiroReader } from './files/reader.js';

export const kiro: Vendor = {
  engines: ENGINES,
  reader: (store, engines, isIgnored) =>
    new KiroReader(store, { engines: ENGINES.filter((engine) => engines.includes(engine)), isIgnored }),
  lints: async () => (await import('./rules/all.js')).KIRO_LINTS,
  edits: async () => (await import('./edits/index.js')).KIRO_EDITS,
  records: async () => (await import('./guard/session-records.js')).readSessionRecords,
  live: async () => (await import('./live/live.js')).LIVE_KIRO,
  guardHookPath: GUARD_HOOK_PATH,
  starterFiles: [
    { path: '.kiro/settings/sandbox.json', template: 'sandbox.json', effect: { kind: 'starts-sandbox' } },
    { path: '.kiroignore', template: 'kiroignore' },
  ],
};
