import { deadGuard } from '../kiro/lint/dead-guard.js';
import { droppedRule } from '../kiro/lint/dropped-rule.js';
import { duplicateAgent } from '../kiro/lint/duplicate-agent.js';
import { duplicateKey } from '../kiro/lint/duplicate-key.js';
import { emptyMatch } from '../kiro/lint/empty-match.js';
import { engineMismatch } from '../kiro/lint/engine-mismatch.js';
import { hiddenUnicode } from '../kiro/lint/hidden-unicode.js';
import { invalidConfig } from '../kiro/lint/invalid-config.js';
import { invalidPattern } from '../kiro/lint/invalid-pattern.js';
import { literalSecret } from '../kiro/lint/literal-secret.js';
import { missingFile } from '../kiro/lint/missing-file.js';
import { notLoaded } from '../kiro/lint/not-loaded.js';
import { openSandbox } from '../kiro/lint/open-sandbox.js';
import { patternDialect } from '../kiro/lint/pattern-dialect.js';
import { trustAllInCi } from '../kiro/lint/trust-all-in-ci.js';
import { unknownKey } from '../kiro/lint/unknown-key.js';
import { unknownTool } from '../kiro/lint/unknown-tool.js';
import { unusedApproval } from '../kiro/lint/unused-approval.js';
import { voidAllowlist } from '../kiro/lint/void-allowlist.js';
import { weakDeny } from '../kiro/lint/weak-deny.js';
import { boundaryTest } from './boundary-test.js';
import { broadAws } from './broad-aws.js';
import { bypassableDeny } from './bypassable-deny.js';
import { commandEscape } from './command-escape.js';
import { delegationEscalation } from './delegation-escalation.js';
import { destructiveCommand } from './destructive-command.js';
import { exfiltrationPath } from './exfiltration-path.js';
import { iamEscalation } from './iam-escalation.js';
import { insecureUrl } from './insecure-url.js';
import type { Lint } from './lint.js';
import { remoteScript } from './remote-script.js';
import { roleCeiling } from './role-ceiling.js';
import { roleMismatch } from './role-mismatch.js';
import { secretAccess } from './secret-access.js';
import { selfModification } from './self-modification.js';
import { shadowedRule } from './shadowed-rule.js';
import { sharedRole } from './shared-role.js';
import { staleWaiver } from './stale-waiver.js';
import { unpinnedServer } from './unpinned-server.js';
import { unrestrictedMcp } from './unrestricted-mcp.js';
import { unrestrictedShell } from './unrestricted-shell.js';
import { unrestrictedWrite } from './unrestricted-write.js';

/** Among the rules about grants, the more serious comes first. */
export const RULES: readonly Lint[] = [
  invalidConfig,
  unknownKey,
  unknownTool,
  duplicateKey,
  duplicateAgent,
  missingFile,
  notLoaded,
  voidAllowlist,
  unusedApproval,
  invalidPattern,
  patternDialect,
  weakDeny,
  shadowedRule,
  emptyMatch,
  deadGuard,
  bypassableDeny,
  droppedRule,
  engineMismatch,
  unrestrictedShell,
  unrestrictedWrite,
  unrestrictedMcp,
  commandEscape,
  destructiveCommand,
  secretAccess,
  selfModification,
  broadAws,
  exfiltrationPath,
  delegationEscalation,
  roleMismatch,
  openSandbox,
  unpinnedServer,
  literalSecret,
  insecureUrl,
  remoteScript,
  hiddenUnicode,
  trustAllInCi,
  roleCeiling,
  boundaryTest,
  iamEscalation,
  sharedRole,
  staleWaiver,
];
