import { duplicateAgent } from '../../../rules/duplicate-agent.js';
import { kiroDeadGuard } from './dead-guard.js';
import { deadHook } from './dead-hook.js';
import { droppedRule } from './dropped-rule.js';
import { kiroDuplicateKey, kiroHiddenUnicode, kiroLiteralSecret } from './editor-settings.js';
import { emptyMatch } from './empty-match.js';
import { engineMismatch } from './engine-mismatch.js';
import { idleServer } from './idle-server.js';
import { kiroInvalidConfig } from './invalid-config.js';
import { kiroInvalidPattern } from './invalid-pattern.js';
import type { KiroRule } from './kiro-rule.js';
import { missingAgent } from './missing-agent.js';
import { kiroMissingFile } from './missing-file.js';
import { noTools } from './no-tools.js';
import { notLoaded } from './not-loaded.js';
import { openSandbox } from './open-sandbox.js';
import { patternDialect } from './pattern-dialect.js';
import { trustList } from './trust-list.js';
import { unexpandedVariable } from './unexpanded-variable.js';
import { kiroUnknownKey } from './unknown-key.js';
import { unknownTool } from './unknown-tool.js';
import { unloadedServer } from './unloaded-server.js';
import { unusedApproval } from './unused-approval.js';
import { voidAllowlist } from './void-allowlist.js';
import { kiroWeakDeny } from './weak-deny.js';

/**
 * The rules about Kiro's own files and syntax. Those named `kiro…` refine a general rule. Findings on one line are
 * reported in this order, which is why the general `duplicateAgent` is listed too.
 */
export const KIRO_LINTS: readonly KiroRule[] = [
  kiroInvalidConfig,
  kiroUnknownKey,
  unknownTool,
  kiroDuplicateKey,
  duplicateAgent,
  kiroMissingFile,
  missingAgent,
  notLoaded,
  noTools,
  idleServer,
  unloadedServer,
  trustList,
  unexpandedVariable,
  voidAllowlist,
  unusedApproval,
  kiroInvalidPattern,
  patternDialect,
  kiroWeakDeny,
  emptyMatch,
  kiroDeadGuard,
  deadHook,
  droppedRule,
  engineMismatch,
  openSandbox,
  kiroLiteralSecret,
  kiroHiddenUnicode,
].map((rule) => ({ ...rule, vendor: 'kiro' }));
