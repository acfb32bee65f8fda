import type { Tally } from '../common/limits.js';
import type { SourceFile } from './source-file.js';
import { NOTATION } from './yaml-notation.js';
import { parseYaml, type YamlDocument } from './yaml.js';

const OPENING_FENCE = /^\uFEFF?---[ \t]*(?:yaml|yml|json)?[ \t]*\r?\n/;

/** The front matter of a Markdown file. Undefined when it has none. */
export function parseFrontMatter(file: SourceFile, tokens: Tally): YamlDocument | undefined {
  const start = OPENING_FENCE.exec(file.text)?.[0].length;
  if (start === undefined) return undefined;
  const closing = file.text.indexOf('\n---', start - 1);
  if (closing >= 0) return parseYaml(file, tokens, start, closing + 1);
  const error = { origin: file.origin(0, 3), reason: { kind: 'open-front-matter' } } as const;
  return { notation: NOTATION, file, root: undefined, error, laxity: undefined, aliases: 0 };
}
