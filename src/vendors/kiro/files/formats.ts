import type { ValidateFunction } from 'ajv';
import type { Tally } from '../../../common/limits.js';
import type { OnDemand } from '../../../common/on-demand.js';
import { parseFrontMatter } from '../../../syntax/front-matter.js';
import { parseJson } from '../../../syntax/json.js';
import { schemaNamed, yamlParser } from '../../../syntax/loaders.js';
import type { Document, Key } from '../../../syntax/node.js';
import type { Violation } from '../../../syntax/schema.js';
import type { SourceFile } from '../../../syntax/source-file.js';
import type { EngineName } from '../engines/names.js';

/** What Kiro does about a mistake. */
export type Effect =
  | 'falls-back'
  | 'refuses-calls'
  | 'no-sandbox'
  | 'stops-cli'
  | 'no-servers'
  | 'no-hooks'
  | 'no-legacy-hook'
  | 'no-language-servers'
  | 'no-workflow'
  | 'ignores-key'
  | 'ignored-by-v2'
  | 'skips-preset'
  | 'skips-rule'
  | 'skips-server'
  | 'skips-hook'
  | 'skips-resource';

export interface Format {
  /** Tried on the path from the workspace. */
  path: RegExp;
  /** The only engine that reads it. */
  engine?: EngineName;
  /** Absent for plain text. */
  parse?: (file: SourceFile, tokens: Tally) => Document | undefined;
  /** Whether comments and trailing commas stop it from loading. */
  strict?: boolean;
  /** Whether it bears on every agent of its workspace. */
  isShared?: boolean;
  schema?: OnDemand<ValidateFunction>;
  /** What Kiro does when the file does not load. */
  failure?: Effect;
  /** What Kiro does about a violation that it survives. */
  survives?: (violation: Violation, keys: Key[]) => Effect | undefined;
}

export const isYamlPath = (path: string): boolean => /\.ya?ml$/.test(path);

const byExtension = (file: SourceFile, tokens: Tally) =>
  (isYamlPath(file.path) ? yamlParser.get().parseYaml : parseJson)(file, tokens);

/** Kiro skips a rule with an unknown capability before it looks at the rule's other fields. */
export function skippedRule({ node }: Violation, keys: Key[]): Effect | undefined {
  if (keys[0] === 'policies' && typeof node.value === 'string' && keys.length === 2) return 'skips-preset';
  return keys.length === 3 && keys[2] === 'capability' && node.text !== '' ? 'skips-rule' : undefined;
}

export const ignoresUnknownKeys = ({ kind }: Violation): Effect | undefined =>
  kind === 'unknown-key' ? 'ignores-key' : undefined;

export const skippedHook = ({ node }: Violation, keys: Key[]): Effect | undefined =>
  keys.length === 3 && keys[2] === 'trigger' && node.text !== '' ? 'skips-hook' : undefined;

/** Every kind of file that is read from a workspace. The first whose path fits counts. */
export const FORMATS = {
  jsonAgent: { path: /^(\.kiro\/agents\/.+|\.amazonq\/cli-agents\/[^/]+)\.json$/s, parse: parseJson },
  markdownAgent: { path: /^\.kiro\/agents\/.+\.md$/s, parse: parseFrontMatter },
  permissions: {
    path: /^\.kiro\/(.+\/)?(permissions\.(yaml|json)|managed-settings\.json)$/s,
    parse: byExtension,
    strict: true,
    schema: schemaNamed('permissions'),
    failure: 'refuses-calls',
    survives: (violation, keys) =>
      violation.kind === 'unknown-key' && keys.length === 1 ? 'ignores-key' : skippedRule(violation, keys),
  },
  sandbox: {
    path: /^\.kiro\/settings\/sandbox\.json$/,
    parse: parseJson,
    strict: true,
    schema: schemaNamed('sandbox'),
    failure: 'no-sandbox',
  },
  cliSettings: {
    path: /^\.kiro\/settings\/cli\.json$/,
    parse: parseJson,
    strict: true,
    failure: 'stops-cli',
  },
  mcp: {
    path: /^\.kiro\/settings\/mcp\.json$/,
    parse: parseJson,
    isShared: true,
    schema: schemaNamed('mcp'),
    failure: 'no-servers',
    survives: (violation, keys) => ignoresUnknownKeys(violation) ?? (keys.length > 1 ? 'skips-server' : undefined),
  },
  hooks: {
    path: /^\.kiro\/hooks\/[^/]+\.json$/,
    engine: 'v3',
    parse: parseJson,
    strict: true,
    schema: schemaNamed('hooks'),
    failure: 'no-hooks',
    survives: (violation, keys) => ignoresUnknownKeys(violation) ?? skippedHook(violation, keys),
  },
  legacyHook: {
    path: /^\.kiro\/hooks\/[^/]+\.kiro\.hook$/,
    engine: 'v3',
    parse: parseJson,
    strict: true,
    schema: schemaNamed('legacy-hook'),
    failure: 'no-legacy-hook',
  },
  pluginHooks: {
    path: /^\.agents\/plugins\/[^/]+\/hooks\/hooks\.json$/,
    engine: 'v3',
    parse: parseJson,
    failure: 'no-hooks',
  },
  languageServers: {
    path: /^\.kiro\/settings\/lsp\.json$/,
    parse: parseJson,
    failure: 'no-language-servers',
  },
  workflow: {
    path: /^\.kiro\/workflows\/[^/]+\.workflow\.(json|ya?ml)$/,
    engine: 'v3',
    parse: byExtension,
    failure: 'no-workflow',
  },
  editor: { path: /^(\.vscode\/settings\.json|[^/]+\.code-workspace)$/, parse: parseJson },
  ignore: { path: /(^|\/)\.kiroignore$/, isShared: true },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

const KINDS = Object.keys(FORMATS) as FileKind[];

export const kindOfPath = (path: string): FileKind | undefined => KINDS.find((kind) => FORMATS[kind].path.test(path));

/** Files among the hooks that Kiro does not read. Only their text tells a misplaced hook from a hook's data. */
export const MAY_BE_HOOK = /^\.kiro\/hooks\/(?!.*node_modules\/).+\.(jsonc?|ya?ml|hook)$/s;

export const GUARD_HOOK_PATH = '.kiro/hooks/agent-fence.json';
