import { lazy } from '../../common/collections.js';
import type { VendorWithTools } from '../../tools/vendor.js';
import { DEFAULT_AGENT_ID } from './engines/names.js';
import { GUARD_HOOK_PATH } from './files/formats.js';
import { KIRO, LAYOUT } from './files/layout.js';

export const kiro: VendorWithTools = {
  ...KIRO,
  engines: [
    { name: 'v2', modelledOn: 'CLI 2.x (read from 2.2.1)' },
    { name: 'v3', modelledOn: 'CLI 3.5 and IDE 1.5' },
  ],
  layout: LAYOUT,
  model: lazy(async () => (await import('./model.js')).KIRO_MODEL),
  trust: async () => (await import('./trust.js')).KIRO_TRUST,
  lints: async () => (await import('./rules/all.js')).KIRO_LINTS,
  edits: async () => (await import('./edits/index.js')).KIRO_EDITS,
  guard: async () => (await import('./guard/runtime.js')).kiroRuntime,
  records: async () => (await import('./guard/session-records.js')).readSessionRecords,
  live: async () => (await import('./live/live.js')).LIVE_KIRO,
  demo: async () => (await import('./demo-files.js')).DEMO,
  defaultAgentId: DEFAULT_AGENT_ID,
  guardHookPath: GUARD_HOOK_PATH,
  starterFiles: [
    { path: '.kiro/settings/sandbox.json', template: 'sandbox.json', effect: { kind: 'starts-sandbox' } },
    { path: '.kiroignore', template: 'kiroignore' },
  ],
};
