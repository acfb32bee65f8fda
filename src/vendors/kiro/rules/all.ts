import { duplicateAgent } from '../../../rules/duplicate-agent.js';
import { trustAllInCiWith } from '../../../rules/trust-all-in-ci.js';
import { kiroDeadGuard } from './dead-guard.js';
import { kiroDeadHook } from './dead-hook.js';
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
import { kiroNotLoaded } from './not-loaded.js';
import { openSandbox } from './open-sandbox.js';
import { kiroPatternDialect } from './pattern-dialect.js';
import { trustList } from './trust-list.js';
import { unexpandedVariable } from './unexpanded-variable.js';
import { kiroUnknownKey } from './unknown-key.js';
import { kiroUnknownTool } from './unknown-tool.js';
import { unloadedServer } from './unloaded-server.js';
import { kiroUnusedApproval } from './unused-approval.js';
import { kiroVoidAllowlist } from './void-allowlist.js';
import { kiroWeakDeny } from './weak-deny.js';

/**
 * The rules about Kiro's own files and syntax. Those named `kiro…` refine a general rule. Findings on one line are
 * reported in this order, which is why the general `duplicateAgent` is listed too.
 */
export const KIRO_LINTS: readonly KiroRule[] = [
  kiroInvalidConfig,
  kiroUnknownKey,
  kiroUnknownTool,
  kiroDuplicateKey,
  duplicateAgent,
  kiroMissingFile,
  missingAgent,
  kiroNotLoaded,
  noTools,
  idleServer,
  unloadedServer,
  trustList,
  unexpandedVariable,
  kiroVoidAllowlist,
  kiroUnusedApproval,
  kiroInvalidPattern,
  kiroPatternDialect,
  kiroWeakDeny,
  emptyMatch,
  kiroDeadGuard,
  kiroDeadHook,
  droppedRule,
  engineMismatch,
  openSandbox,
  kiroLiteralSecret,
  kiroHiddenUnicode,
  trustAllInCiWith('Start an agent that allows only what the job needs, with `--agent`.'),
].map((rule) => ({ ...rule, vendor: 'kiro' }));
