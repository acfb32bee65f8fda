import type { Format } from '../../../load/layout.js';
import type { ConfigFile, Effect, Problem } from '../../../model/config-file.js';
import type { Key } from '../../../syntax/node.js';
import type { Violation } from '../../../syntax/schema.js';

/** Kiro skips a rule with an unknown capability before it looks at the rule's other fields. */
export function skippedRule({ node }: Violation, keys: Key[]): Effect | undefined {
  if (keys[0] === 'policies' && typeof node.value === 'string' && keys.length === 2) return 'skips-preset';
  return keys.length === 3 && keys[2] === 'capability' && node.text !== '' ? 'skips-rule' : undefined;
}

function withoutSkippedRules(problems: Problem[]): Problem[] {
  const skipped = new Set(
    problems.filter(({ fatal, node }) => !fatal && node?.key === 'capability').map(({ node }) => node?.parent),
  );
  return problems.filter(({ fatal, node }) => !fatal || !(skipped.has(node) || skipped.has(node?.parent)));
}

export const ignoresUnknownKeys = ({ kind }: Violation): Effect | undefined =>
  kind === 'unknown-key' ? 'ignores-key' : undefined;

export const skippedHook = ({ node }: Violation, keys: Key[]): Effect | undefined =>
  keys.length === 3 && keys[2] === 'trigger' && node.text !== '' ? 'skips-hook' : undefined;

/** Every kind of file that is read from a workspace. The first whose path fits counts. */
export const FORMATS = {
  jsonAgent: {
    path: /^(\.kiro\/agents\/.+|\.amazonq\/cli-agents\/[^/]+)\.json$/s,
    syntax: 'json',
    role: 'agent',
    schemas: ['agent-v2', 'agent-v3'],
    reads: /prompt"\s*:\s*"file:[^"]*/g,
  },
  markdownAgent: { path: /^\.kiro\/agents\/.+\.md$/s, syntax: 'front-matter', role: 'agent', schemas: ['agent-v3'] },
  permissions: {
    path: /^\.kiro\/(.+\/)?(permissions\.(yaml|json)|managed-settings\.json)$/s,
    syntax: 'json-or-yaml',
    strict: true,
    schemas: ['permissions'],
    failure: 'refuses-calls',
    withoutMoot: withoutSkippedRules,
    survives: (violation, keys) =>
      violation.kind === 'unknown-key' && keys.length === 1 ? 'ignores-key' : skippedRule(violation, keys),
  },
  sandbox: {
    path: /^\.kiro\/settings\/sandbox\.json$/,
    syntax: 'json',
    strict: true,
    schemas: ['sandbox'],
    failure: 'no-sandbox',
    isFailureModelled: true,
  },
  cliSettings: {
    path: /^\.kiro\/settings\/cli\.json$/,
    syntax: 'json',
    strict: true,
    failure: 'stops-cli',
    role: 'names-agents',
  },
  mcp: {
    path: /^\.kiro\/settings\/mcp\.json$/,
    syntax: 'json',
    isShared: true,
    schemas: ['mcp'],
    failure: 'no-servers',
    survives: (violation, keys) => ignoresUnknownKeys(violation) ?? (keys.length > 1 ? 'skips-server' : undefined),
  },
  hooks: {
    path: /^\.kiro\/hooks\/[^/]+\.json$/,
    engine: 'v3',
    syntax: 'json',
    strict: true,
    schemas: ['hooks'],
    skipsLinks: true,
    isFailureModelled: true,
    failure: 'no-hooks',
    survives: (violation, keys) => ignoresUnknownKeys(violation) ?? skippedHook(violation, keys),
  },
  legacyHook: {
    path: /^\.kiro\/hooks\/[^/]+\.kiro\.hook$/,
    engine: 'v3',
    syntax: 'json',
    strict: true,
    schemas: ['legacy-hook'],
    failure: 'no-legacy-hook',
    isFailureModelled: true,
  },
  pluginHooks: {
    path: /^\.agents\/plugins\/[^/]+\/hooks\/hooks\.json$/,
    engine: 'v3',
    syntax: 'json',
    failure: 'no-hooks',
  },
  languageServers: {
    path: /^\.kiro\/settings\/lsp\.json$/,
    syntax: 'json',
    failure: 'no-language-servers',
  },
  workflow: {
    path: /^\.kiro\/workflows\/[^/]+\.workflow\.(json|ya?ml)$/,
    engine: 'v3',
    syntax: 'json-or-yaml',
    failure: 'no-workflow',
    role: 'names-agents',
    reads: /path["']?\s*:[\s>|-]*.*/g,
  },
  editor: {
    path: /^(\.vscode\/settings\.json|[^/]+\.code-workspace)$/,
    syntax: 'json',
    repeatsKeys: true,
    reads: /agentignorefiles"\s*:[^\]]*/g,
  },
  ignore: { path: /(^|\/)\.kiroignore$/, syntax: 'text', isShared: true },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

export type KiroFile = ConfigFile<FileKind>;

/** Files among the hooks that Kiro does not read. Only their text tells a misplaced hook from a hook's data. */
export const MAY_BE_HOOK = /^\.kiro\/hooks\/(?!.*node_modules\/).+\.(jsonc?|ya?ml|hook)$/s;

export const GUARD_HOOK_PATH = '.kiro/hooks/agent-fence.json';
