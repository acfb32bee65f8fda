import type { Level } from './levels.js';

export { type Level, LEVELS } from './levels.js';

interface RuleInfo {
  level: Level;
  /** If some of its findings are louder than `level`. */
  loudest?: Level;
  /** Of the rules with this mark, only the first that runs reports any one grant. */
  aboutGrants?: boolean;
}

const CATALOGUE = {
  'invalid-config': { level: 'error' },
  'unknown-key': { level: 'warning', loudest: 'error' },
  'unknown-tool': { level: 'warning' },
  'duplicate-key': { level: 'error' },
  'duplicate-agent': { level: 'warning' },
  'missing-file': { level: 'warning' },
  'not-loaded': { level: 'warning' },
  'unexpanded-variable': { level: 'warning' },
  'no-tools': { level: 'warning' },
  'dead-hook': { level: 'warning' },
  'void-allowlist': { level: 'error' },
  'unused-approval': { level: 'warning' },
  'invalid-pattern': { level: 'error' },
  'pattern-dialect': { level: 'warning' },
  'weak-deny': { level: 'warning' },
  'shadowed-rule': { level: 'warning' },
  'empty-match': { level: 'error' },
  'dead-guard': { level: 'error' },
  'bypassable-deny': { level: 'warning' },
  'dropped-rule': { level: 'warning', loudest: 'error' },
  'engine-mismatch': { level: 'warning' },
  'unrestricted-shell': { level: 'error', aboutGrants: true },
  'unrestricted-write': { level: 'error', aboutGrants: true },
  'unrestricted-mcp': { level: 'warning', aboutGrants: true },
  'command-escape': { level: 'warning', aboutGrants: true },
  'destructive-command': { level: 'warning', aboutGrants: true },
  'secret-access': { level: 'warning', aboutGrants: true },
  'self-modification': { level: 'warning', aboutGrants: true },
  'broad-aws': { level: 'warning', aboutGrants: true },
  'exfiltration-path': { level: 'warning', aboutGrants: true },
  'delegation-escalation': { level: 'warning', aboutGrants: true },
  'role-mismatch': { level: 'warning' },
  'open-sandbox': { level: 'warning', aboutGrants: true },
  'unpinned-server': { level: 'warning' },
  'literal-secret': { level: 'error' },
  'insecure-url': { level: 'warning' },
  'remote-script': { level: 'error' },
  'hidden-unicode': { level: 'error' },
  'trust-all-in-ci': { level: 'warning' },
  'exposed-run': { level: 'error' },
  'role-ceiling': { level: 'error' },
  'boundary-test': { level: 'error' },
  'iam-escalation': { level: 'warning', aboutGrants: true },
  'shared-role': { level: 'warning' },
  'stale-waiver': { level: 'warning' },
  'unenforced-guard': { level: 'warning' },
  'idle-policy': { level: 'warning', loudest: 'error' },
} satisfies Record<string, RuleInfo>;

/** Every rule that a policy file can name. Their code is loaded only when there is something to look at. */
export const RULES: Record<string, RuleInfo> = CATALOGUE;
