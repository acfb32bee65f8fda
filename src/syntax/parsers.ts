// The parsers of configuration files. All but JSON's are loaded on first use.
import { lazy } from '../common/collections.js';
import type { Tally } from '../common/limits.js';
import { parseJson } from './json.js';
import type { Document } from './node.js';
import type { SourceFile } from './source-file.js';

export type Parser = (file: SourceFile, tokens: Tally) => Document | undefined;

export const PARSERS = {
  text: () => Promise.resolve<Parser>(() => undefined),
  json: () => Promise.resolve<Parser>(parseJson),
  yaml: lazy(async (): Promise<Parser> => (await import('./yaml.js')).parseYaml),
  toml: lazy(async (): Promise<Parser> => (await import('./toml.js')).parseToml),
  'front-matter': lazy(async (): Promise<Parser> => (await import('./front-matter.js')).parseFrontMatter),
};
