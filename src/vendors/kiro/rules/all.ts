import { deadGuard } from './dead-guard.js';
import { deadHook } from './dead-hook.js';
import { droppedRule } from './dropped-rule.js';
import { duplicateAgent } from './duplicate-agent.js';
import { duplicateKey } from './duplicate-key.js';
import { emptyMatch } from './empty-match.js';
import { engineMismatch } from './engine-mismatch.js';
import { hiddenUnicode } from './hidden-unicode.js';
import { invalidConfig } from './invalid-config.js';
import { invalidPattern } from './invalid-pattern.js';
import type { KiroLint } from './kiro-lint.js';
import { literalSecret } from './literal-secret.js';
import { missingFile } from './missing-file.js';
import { noTools } from './no-tools.js';
import { notLoaded } from './not-loaded.js';
import { openSandbox } from './open-sandbox.js';
import { patternDialect } from './pattern-dialect.js';
import { trustAllInCi } from './trust-all-in-ci.js';
import { unexpandedVariable } from './unexpanded-variable.js';
import { unknownKey } from './unknown-key.js';
import { unknownTool } from './unknown-tool.js';
import { unusedApproval } from './unused-approval.js';
import { voidAllowlist } from './void-allowlist.js';
import { weakDeny } from './weak-deny.js';

/** The lints that look at Kiro's own files and syntax. */
export const KIRO_LINTS: readonly KiroLint[] = [
  invalidConfig,
  unknownKey,
  unknownTool,
  duplicateKey,
  duplicateAgent,
  missingFile,
  notLoaded,
  noTools,
  unexpandedVariable,
  voidAllowlist,
  unusedApproval,
  invalidPattern,
  patternDialect,
  weakDeny,
  emptyMatch,
  deadGuard,
  deadHook,
  droppedRule,
  engineMismatch,
  openSandbox,
  literalSecret,
  hiddenUnicode,
  trustAllInCi,
];
