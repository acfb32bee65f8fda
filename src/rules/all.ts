import { boundaryTest } from './boundary-test.js';
import { broadAws } from './broad-aws.js';
import { bypassableDeny } from './bypassable-deny.js';
import { commandEscape } from './command-escape.js';
import { delegationEscalation } from './delegation-escalation.js';
import { destructiveCommand } from './destructive-command.js';
import { exfiltrationPath } from './exfiltration-path.js';
import { exposedRun } from './exposed-run.js';
import { iamEscalation } from './iam-escalation.js';
import { idlePolicy } from './idle-policy.js';
import { insecureUrl } from './insecure-url.js';
import type { Lint } from './lint.js';
import { invalidPolicy, missingIamPolicy } from './policy-files.js';
import { remoteScript } from './remote-script.js';
import { roleCeiling } from './role-ceiling.js';
import { roleMismatch } from './role-mismatch.js';
import { secretAccess } from './secret-access.js';
import { selfModification } from './self-modification.js';
import { shadowedRule } from './shadowed-rule.js';
import { sharedRole } from './shared-role.js';
import { unenforcedGuard } from './unenforced-guard.js';
import { unpinnedServer } from './unpinned-server.js';
import { unrestrictedMcp } from './unrestricted-mcp.js';
import { unrestrictedShell } from './unrestricted-shell.js';
import { unrestrictedWrite } from './unrestricted-write.js';

/** The lints that ask only the model. Among those about grants, the more serious comes first. */
export const MODEL_LINTS: readonly Lint[] = [
  invalidPolicy,
  missingIamPolicy,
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
  unpinnedServer,
  insecureUrl,
  remoteScript,
  exposedRun,
  roleCeiling,
  boundaryTest,
  iamEscalation,
  sharedRole,
  idlePolicy,
  unenforcedGuard,
];
