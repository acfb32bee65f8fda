import type { ValidateFunction } from 'ajv';
import * as validators from '../../core/syntax/validators.generated.js';
import { parseFrontMatter } from '../../core/syntax/front-matter.js';
import { parseJson } from '../../core/syntax/json.js';
import type { Document, Key } from '../../core/syntax/node.js';
import type { Violation } from '../../core/syntax/schema.js';
import type { SourceFile } from '../../core/syntax/source-file.js';
import { parseYaml } from '../../core/syntax/yaml.js';
import type { Engine } from '../engines/engines.js';

export interface Format {
  /** Tried on the path from the workspace. */
  path: RegExp;
  /** The only engine that reads it. */
  engine?: Engine;
  /** Absent for plain text. */
  parse?: (file: SourceFile) => Document | undefined;
  /** Whether comments and trailing commas stop it from loading. */
  strict?: boolean;
  schema?: ValidateFunction;
  /** What Kiro does when the file does not load. */
  failure?: string;
  /** What Kiro does about a violation that it survives. */
  survives?: (violation: Violation, keys: Key[]) => string | undefined;
}

const byExtension = (file: SourceFile) => (/\.ya?ml$/.test(file.path) ? parseYaml(file) : parseJson(file));

/** Kiro skips a rule with an unknown capability before it looks at the rule's other fields. */
export function skippedRule({ node }: Violation, keys: Key[]): string | undefined {
  if (keys[0] === 'policies' && typeof node.value === 'string' && keys.length === 2) return 'Kiro skips the preset.';
  return keys.length === 3 && keys[2] === 'capability' && node.text !== '' ? 'Kiro skips the rule.' : undefined;
}

const IGNORES_KEY = 'Kiro ignores it.';
export const SKIPS_SERVER = 'Kiro skips the server.';

export const ignoresUnknownKeys = ({ kind }: Violation): string | undefined =>
  kind === 'unknown-key' ? IGNORES_KEY : undefined;

export const skippedHook = ({ node }: Violation, keys: Key[]): string | undefined =>
  keys.length === 3 && keys[2] === 'trigger' && node.text !== '' ? 'Kiro skips the hook.' : undefined;

/** Every kind of file that is read from a workspace. The first whose path fits counts. */
export const FORMATS = {
  jsonAgent: { path: /^(\.kiro\/agents\/.+|\.amazonq\/cli-agents\/[^/]+)\.json$/s, parse: parseJson },
  markdownAgent: { path: /^\.kiro\/agents\/.+\.md$/s, parse: parseFrontMatter },
  permissions: {
    path: /^\.kiro\/(.+\/)?(permissions\.(yaml|json)|managed-settings\.json)$/s,
    parse: byExtension,
    strict: true,
    schema: validators.permissions,
    failure: 'Where it is installed, Kiro refuses every tool call.',
    survives: (violation, keys) =>
      violation.kind === 'unknown-key' && keys.length === 1 ? IGNORES_KEY : skippedRule(violation, keys),
  },
  sandbox: {
    path: /^\.kiro\/settings\/sandbox\.json$/,
    parse: parseJson,
    strict: true,
    schema: validators.sandbox,
    failure: 'Kiro starts with no sandbox.',
  },
  cliSettings: {
    path: /^\.kiro\/settings\/cli\.json$/,
    parse: parseJson,
    strict: true,
    failure: 'The CLI does not start.',
  },
  mcp: {
    path: /^\.kiro\/settings\/mcp\.json$/,
    parse: parseJson,
    schema: validators.mcp,
    failure: 'Kiro starts none of its servers.',
    survives: (violation, keys) => ignoresUnknownKeys(violation) ?? (keys.length > 1 ? SKIPS_SERVER : undefined),
  },
  hooks: {
    path: /^\.kiro\/hooks\/[^/]+\.json$/,
    engine: 'v3',
    parse: parseJson,
    strict: true,
    schema: validators.hooks,
    failure: 'Kiro loads no hook from this file.',
    survives: (violation, keys) => ignoresUnknownKeys(violation) ?? skippedHook(violation, keys),
  },
  legacyHook: {
    path: /^\.kiro\/hooks\/[^/]+\.kiro\.hook$/,
    engine: 'v3',
    parse: parseJson,
    strict: true,
    schema: validators.legacyHook,
    failure: 'Kiro does not load the hook.',
  },
  pluginHooks: {
    path: /^\.agents\/plugins\/[^/]+\/hooks\/hooks\.json$/,
    engine: 'v3',
    parse: parseJson,
    failure: 'Kiro loads no hook from this file.',
  },
  languageServers: {
    path: /^\.kiro\/settings\/lsp\.json$/,
    parse: parseJson,
    failure: 'Kiro starts none of its language servers.',
  },
  workflow: {
    path: /^\.kiro\/workflows\/[^/]+\.workflow\.(json|ya?ml)$/,
    engine: 'v3',
    parse: byExtension,
    failure: 'Kiro does not load the workflow.',
  },
  editor: { path: /^(\.vscode\/settings\.json|[^/]+\.code-workspace)$/, parse: parseJson },
  ignore: { path: /(^|\/)\.kiroignore$/ },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

const KINDS = Object.keys(FORMATS) as FileKind[];

export const kindOfPath = (path: string): FileKind | undefined => KINDS.find((kind) => FORMATS[kind].path.test(path));
