import type { Rule } from '../../../rules/rule.js';
import { trustAllInCiWith } from '../../../rules/trust-all-in-ci.js';
import { CLAUDE } from '../layout.js';
import { claudeDeadGuard, claudeDeadHook } from './dead-hooks.js';
import { claudeDeadRule } from './dead-rule.js';
import { claudeInvalidConfig } from './invalid-config.js';
import { claudeNotLoaded } from './not-loaded.js';
import { claudePatternDialect } from './pattern-dialect.js';
import { claudeShadowedRule } from './shadowed-rule.js';
import { claudeUnknownKey } from './unknown-key.js';
import { claudeUnknownTool } from './unknown-tool.js';
import { claudeUnusedApproval } from './unused-approval.js';
import { claudeVoidAllowlist } from './void-allowlist.js';
import { claudeWeakDeny } from './weak-deny.js';

/** The rules about Claude Code's own files and syntax. */
export const CLAUDE_LINTS: readonly Rule[] = [
  claudeInvalidConfig,
  claudeUnknownKey,
  claudeUnknownTool,
  claudeNotLoaded,
  claudeDeadRule,
  claudePatternDialect,
  claudeWeakDeny,
  claudeShadowedRule,
  claudeVoidAllowlist,
  claudeUnusedApproval,
  claudeDeadGuard,
  claudeDeadHook,
  trustAllInCiWith('List what the job needs in `--allowedTools`, such as `Bash(npm test)`.'),
].map((rule) => ({ ...rule, vendor: CLAUDE.id }));
