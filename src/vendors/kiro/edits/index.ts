import type { Workspace } from '../../../model/model.js';
import type { VendorEdits } from '../../../tools/repair/vendor-edits.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { KiroWorkspace } from '../files/workspace.js';
import { formFileOf } from './form-file.js';
import { grantsInFiles } from './grant-lists.js';
import { guardHookFiles } from './guard-hooks.js';
import { migrateAgent } from './migrate-agent.js';
import { migrateHook } from './migrate-hook.js';
import { V3Patterns } from './v3-patterns.js';

/** A workspace that Kiro's own reader made. */
const own = (workspace: Workspace) => workspace as KiroWorkspace;

export const KIRO_EDITS: VendorEdits = {
  guardHooks: ({ workspace }, failsClosed) => new Map(workspace && guardHookFiles(own(workspace), failsClosed)),
  agentMigrations: (workspace, isWanted) =>
    own(workspace).agentFiles.flatMap((agent) =>
      isWanted(agent.id) ? (migrateAgent(own(workspace), agent) ?? []) : [],
    ),
  hookMigrations: (workspace) =>
    own(workspace).files.flatMap((file) => (file.kind === 'legacyHook' ? migrateHook(workspace, file) : [])),
  grantsInFiles: (workspace, id) => grantsInFiles(own(workspace), id),
  formOf: (workspace, source) => formFileOf(own(workspace), source as AgentFile),
  rulePatterns: (store, capability) => new V3Patterns(store, capability),
};
