import { boundaryTest } from './boundary-test.js';
import { broadAws } from './broad-aws.js';
import { bypassableDeny } from './bypassable-deny.js';
import { commandEscape } from './command-escape.js';
import { deadGuard } from './dead-guard.js';
import { delegationEscalation } from './delegation-escalation.js';
import { destructiveCommand } from './destructive-command.js';
import { droppedRule } from './dropped-rule.js';
import { duplicateAgent } from './duplicate-agent.js';
import { duplicateKey } from './duplicate-key.js';
import { emptyMatch } from './empty-match.js';
import { engineMismatch } from './engine-mismatch.js';
import { exfiltrationPath } from './exfiltration-path.js';
import { hiddenUnicode } from './hidden-unicode.js';
import { iamEscalation } from './iam-escalation.js';
import { insecureUrl } from './insecure-url.js';
import { invalidConfig } from './invalid-config.js';
import { invalidPattern } from './invalid-pattern.js';
import { literalSecret } from './literal-secret.js';
import { missingFile } from './missing-file.js';
import { notLoaded } from './not-loaded.js';
import { openSandbox } from './open-sandbox.js';
import { patternDialect } from './pattern-dialect.js';
import { remoteScript } from './remote-script.js';
import { roleCeiling } from './role-ceiling.js';
import { roleMismatch } from './role-mismatch.js';
import type { Rule } from './rule.js';
import { secretAccess } from './secret-access.js';
import { selfModification } from './self-modification.js';
import { shadowedRule } from './shadowed-rule.js';
import { sharedRole } from './shared-role.js';
import { staleWaiver } from './stale-waiver.js';
import { trustAllInCi } from './trust-all-in-ci.js';
import { unknownKey } from './unknown-key.js';
import { unknownTool } from './unknown-tool.js';
import { unpinnedServer } from './unpinned-server.js';
import { unrestrictedMcp } from './unrestricted-mcp.js';
import { unrestrictedShell } from './unrestricted-shell.js';
import { unrestrictedWrite } from './unrestricted-write.js';
import { unusedApproval } from './unused-approval.js';
import { voidAllowlist } from './void-allowlist.js';
import { weakDeny } from './weak-deny.js';

/** Among the rules about grants, the more serious comes first. */
export const RULES: readonly Rule[] = [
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
