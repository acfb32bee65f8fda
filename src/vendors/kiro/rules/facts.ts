import type { Capability } from '../../../model/capabilities.js';
import type { LaunchName } from '../../../model/launch.js';
import type { Fact, Flaw } from '../../../common/facts.js';
import type { Written } from '../../../common/origin.js';
import type { Granted } from '../../../rules/facts.js';
import type { Effect } from '../files/formats.js';

/** How a pattern is read otherwise than it was meant. */
export type Misreading =
  | 'star-repeats'
  | 'several-commands'
  | 'several-commands-or'
  | 'ungrouped'
  | 'bare-host'
  | 'url-for-host'
  | 'not-server-tool'
  | 'regex-in-rule'
  | 'shell-operator'
  | 'plain-braces'
  | 'negated-path'
  | 'regex-in-path'
  | 'no-resource'
  | 'stray-space'
  | 'claude-code'
  | 'backslash';

/** How a variable is written where Kiro does not expand it. */
export type Unexpanded = 'bare' | 'default' | 'editor' | 'prefixed' | 'home' | 'template';

/** Why a setting has no effect. */
export type IgnoredSetting =
  | 'url-beside-command'
  | 'line-for-program'
  | 'nothing-to-start'
  | 'exact-names'
  | 'names-of-ignore-files'
  | 'global-only'
  | 'prompt-as-text'
  | 'in-a-skill';

/** The format that a hook file is in, where its name promises another. */
export type HookFormat = 'legacy' | 'current' | 'by-trigger';

export type DeadMatcher = 'regex-for-name' | 'only-the-id' | 'no-such-id' | 'no-server';

/** What to do in place of a key that Kiro does not have. */
export type KeyAdvice =
  | 'leave-out'
  | 'delegation'
  | 'no-conditions'
  | 'allowed-tools'
  | 'under-shell'
  | 'under-paths'
  | 'under-subagent'
  | 'allow-lists'
  | 'asks-anyway'
  | 'prompt-file'
  | 'no-git'
  | 'timeout';

/** What to write in place of a tool that Kiro does not have. */
export type ToolAdvice =
  'git' | 'mcp' | 'shell' | 'write' | 'files' | 'subagent' | 'web' | 'v3-names' | 'claude-code' | 'of-a-server';

/** Why Kiro does not read a file from where it stands. */
export type Misplacement =
  | 'permissions-yml'
  | 'settings-json'
  | 'outside-settings'
  | 'agent-extension'
  | 'hook-in-subfolder'
  | 'linked-hook'
  | 'settings-extension'
  | 'ignore-name'
  | 'workflow-in-subfolder'
  | 'hook-under-v2'
  | 'hook-extension'
  | 'legacy-agent'
  | 'legacy-hook'
  | 'permissions-file'
  | 'late-front-matter';

type LoadingFact =
  | { kind: 'does-not-load'; flaw: Flaw; effect: Effect; onlyUnder: string | undefined }
  | {
      kind: 'ignored-key';
      reason: Fact;
      losesRestriction: boolean;
      advice: KeyAdvice | undefined;
      meant: string | undefined;
    }
  | { kind: 'system-prompt' | 'has-no-tools' }
  | { kind: 'unexpanded'; how: Unexpanded; name: string }
  | { kind: 'ignored-setting'; key: string; how: IgnoredSetting }
  | { kind: 'hook-format'; format: HookFormat }
  | { kind: 'unscanned'; reason: Fact }
  | { kind: 'no-such-tool'; name: string; list: string; advice: ToolAdvice | undefined; meant: string | undefined }
  | { kind: 'repeated-key'; key: string; line: number }
  | { kind: 'shared-id'; id: string; winner: string; engine: string; isTwin: boolean }
  | { kind: 'prompt-missing'; flaw: Flaw }
  | { kind: 'resource-missing'; path: string }
  | { kind: 'script-missing'; launch: LaunchName; path: string }
  | { kind: 'misplaced'; how: Misplacement }
  | { kind: 'v2-field'; key: string; isMarkdown: boolean }
  | { kind: 'dropped-spelling'; key: string; used: string };

type MeaningFact =
  | { kind: 'void-list'; list: string; trust: Written; resource: string }
  | { kind: 'no-tools-key' | 'empty-agent-list' | 'judged-v2-only' }
  | { kind: 'unoffered'; source: Written }
  | { kind: 'does-not-compile'; pattern: string; error: Fact; effect: 'skipped' | 'refuses-all' | 'dropped' }
  | { kind: 'misread'; pattern: string; how: Misreading; rewritten: string | undefined }
  | { kind: 'near-miss'; pattern: string; isCommand: boolean; resource: string; isAllowed: boolean; rewritten: string }
  | { kind: 'empty-match'; effect: string; capability: string }
  | { kind: 'outside-pattern'; pattern: string; lost: string[] }
  | {
      kind: 'one-engine-only';
      source: Written;
      strict: string;
      lax: string;
      capability: Capability;
      resource: string;
      asks: boolean;
    };

type HookFact =
  | { kind: 'bad-matcher'; matcher: Written; error: Fact }
  | { kind: 'guard-bad-matcher'; matcher: Written }
  | { kind: 'matches-no-tool'; matcher: Written; guard: boolean; why: DeadMatcher }
  | { kind: 'ignored-on-trigger'; key: string; trigger: string }
  | { kind: 'misses-tool'; matcher: Written; guard: boolean; word: string; tool: string }
  | { kind: 'guard-script-missing'; launch: LaunchName; path: string }
  | { kind: 'guard-exits-one'; launch: LaunchName };

type ExposureFact =
  | { kind: 'sandbox-disabled' | 'network-open' }
  | ({ kind: 'any-sandbox-host' } & Granted)
  | { kind: 'committed-secret'; key: string | undefined }
  | { kind: 'invisible-text'; points: number[] }
  | { kind: 'trusts-all'; flag: string };

type FixTitle =
  | { kind: 'remove-bom' | 'remove-comma' | 'remove-earlier' | 'remove-invisible' }
  | { kind: 'stop-trusting'; text: string; repairs: number }
  | { kind: 'rename-to' | 'write-instead'; text: string };

export type KiroLintFact = LoadingFact | MeaningFact | HookFact | ExposureFact | FixTitle;

declare module '../../../common/facts.js' {
  interface FactsByFolder {
    kiroLints: KiroLintFact;
  }
}
