import { boundaryTest } from './boundary-test.js';
import { broadAws } from './broad-aws.js';
import { bypassableDeny } from './bypassable-deny.js';
import { commandEscape } from './command-escape.js';
import { deadGuard } from './dead-guard.js';
import { delegationEscalation } from './delegation-escalation.js';
import { destructiveCommand } from './destructive-command.js';
import { duplicateAgent } from './duplicate-agent.js';
import { duplicateKey } from './duplicate-key.js';
import { exfiltrationPath } from './exfiltration-path.js';
import { exposedRun } from './exposed-run.js';
import { hiddenUnicode } from './hidden-unicode.js';
import { iamEscalation } from './iam-escalation.js';
import { idlePolicy } from './idle-policy.js';
import { insecureUrl } from './insecure-url.js';
import { invalidConfig } from './invalid-config.js';
import { invalidPattern } from './invalid-pattern.js';
import { literalSecret } from './literal-secret.js';
import { missingFile } from './missing-file.js';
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
import { unenforcedGuard } from './unenforced-guard.js';
import { unfollowedCode } from './unfollowed-code.js';
import { unknownKey } from './unknown-key.js';
import { unlistedServer } from './unlisted-server.js';
import { unpinnedServer } from './unpinned-server.js';
import { unrestrictedMcp } from './unrestricted-mcp.js';
import { unrestrictedShell } from './unrestricted-shell.js';
import { unrestrictedWrite } from './unrestricted-write.js';
import { weakDeny } from './weak-deny.js';

/** The rules that hold for every vendor, in the order that they run. Among those about grants, the more serious comes first. */
export const GENERAL_RULES: readonly Rule[] = [
  invalidConfig,
  unknownKey,
  duplicateKey,
  duplicateAgent,
  missingFile,
  invalidPattern,
  patternDialect,
  weakDeny,
  deadGuard,
  literalSecret,
  hiddenUnicode,
  trustAllInCi,
  shadowedRule,
  bypassableDeny,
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
  unlistedServer,
  unpinnedServer,
  insecureUrl,
  remoteScript,
  unfollowedCode,
  exposedRun,
  roleCeiling,
  boundaryTest,
  iamEscalation,
  sharedRole,
  idlePolicy,
  unenforcedGuard,
  staleWaiver,
];
