import type { ValidateFunction } from 'ajv';
import { parseFrontMatter } from '../syntax/front-matter.js';
import { parseJson } from '../syntax/json.js';
import type { Document, Key } from '../syntax/node.js';
import type { Violation } from '../syntax/schema.js';
import type { SourceFile } from '../syntax/source-file.js';
import * as validators from '../syntax/validators.generated.js';
import { parseYaml } from '../syntax/yaml.js';

export interface Format {
  /** Tried on the path from the workspace. */
  path: RegExp;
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

export const IGNORES_KEY = 'Kiro ignores it.';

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
  ignore: { path: /(^|\/)\.kiroignore$/ },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

const KINDS = Object.keys(FORMATS) as FileKind[];

export const kindOfPath = (path: string): FileKind | undefined => KINDS.find((kind) => FORMATS[kind].path.test(path));
