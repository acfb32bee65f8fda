import { lazy } from '../../common/collections.js';
import type { GuardedVendor } from '../../tools/vendor.js';
import { CLAUDE, LAYOUT, SETTINGS_PATH } from './layout.js';

export const claude: GuardedVendor = {
  ...CLAUDE,
  engines: [{ name: CLAUDE.id, modelledOn: 'the documentation of 2.1.240 to 2.1.326' }],
  layout: LAYOUT,
  // Importing it would add a file to the start of every command.
  defaultAgentId: 'claude:default',
  guardHookPath: SETTINGS_PATH,
  guard: async () => (await import('./guard/runtime.js')).claudeRuntime,
  edits: async () => (await import('./edits/index.js')).CLAUDE_EDITS,
  model: lazy(async () => (await import('./model.js')).CLAUDE_MODEL),
  trust: async () => (await import('./runs/program.js')).CLAUDE_TRUST,
  lints: async () => (await import('./rules/all.js')).CLAUDE_LINTS,
};
