import type { Fact } from '../../common/facts.js';

/** Why one of Kiro's own clauses decides as it does. */
type BuiltInReason =
  | 'reads-workspace'
  | 'read-only-aws'
  | 'screens-options'
  | 'screens-pipes'
  | 'screens-launchers'
  | 'unparsable-command'
  | 'no-such-server'
  | 'undeclared-server'
  | 'protects-settings'
  | 'protects-path'
  | 'default-allow'
  | 'default-setup'
  | 'built-in-setup';

type ReadingNote = 'as-intended' | 'classic-client' | 'search-root';

type LoadFact =
  | { kind: 'byte-order-mark' | 'save-without-bom' | 'remove-it' | 'tools-as-text' | 'prompt-path' }
  | { kind: 'no-front-matter' | 'legacy-folder' | 'not-loaded' | 'fs-mode' | 'dev-shell' }
  | { kind: 'synonyms'; key: string; other: string }
  | { kind: 'workflow-include'; path: string; isSteered: boolean }
  | { kind: 'keep-key'; key: string }
  | { kind: 'too-many-aliases'; most: number }
  | { kind: 'reserved-id'; id: string }
  | { kind: 'no-prompt-file'; prompt: string; isOutside: boolean };

export type NetworkMode = 'DEFAULT_BLOCKED' | 'COMMON_DEPENDENCIES' | 'DEFAULT_ALLOWED';
export type EditorList = 'trustedTools' | 'mcpApprovedEnvVars' | 'agentIgnoreFiles';

type SettingFact =
  | { kind: 'sandbox-on' | 'starts-sandbox' | 'no-ignore-file' | 'where-installed' | 'in-the-editor' }
  | { kind: 'sandbox-off'; failure?: Fact | undefined }
  | { kind: 'sandbox-network'; mode: NetworkMode }
  | { kind: 'sandbox-servers'; isInside: boolean }
  | { kind: 'editor-mode'; key: string; value: string | undefined }
  | { kind: 'editor-entry'; list: EditorList; entry: string; isListed: boolean };

/** Why a running Kiro gave no answer. */
type LiveFact =
  | { kind: 'live-signed-out' }
  | { kind: 'live-unknown-method'; method: string }
  | { kind: 'live-error'; method: string; message: string }
  | { kind: 'live-not-loaded'; agent: string; message: string }
  | { kind: 'live-not-migrated'; agent: string };

/** What to know of a file that is migrated, or why it is not. */
type MigrationFact =
  | { kind: 'matcher-respelt' | 'matcher-for-v2'; matcher: string; name: string }
  | { kind: 'outside-apart'; patterns: string[] }
  | { kind: 'hosts-are-wider'; hosts: string[] }
  | { kind: 'no-aws-tool' | 'no-regex-for-glob' }
  | { kind: 'keys-kept-aside' | 'labels-left-out'; keys: string[] }
  | { kind: 'name-taken'; path: string };

export type KiroFact = { kind: BuiltInReason | ReadingNote } | MigrationFact | LiveFact | LoadFact | SettingFact;

declare module '../../common/facts.js' {
  interface FactsByFolder {
    kiro: KiroFact;
  }
}
