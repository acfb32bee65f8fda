import type { Tally } from '../common/limits.js';
import { parsePlainYaml } from './plain-yaml.js';
import type { SourceFile } from './source-file.js';
import { NOTATION } from './yaml-notation.js';
import { parseYaml, type YamlDocument } from './yaml.js';

const OPENING_FENCE = /^\uFEFF?---[ \t]*(?:yaml|yml|json)?[ \t]*\r?\n/;

/** About what `parseYaml` counts for the same text. */
const TOKENS_FOR_AN_EVENT = 4;

function parsePart(file: SourceFile, tokens: Tally, from: number, to: number): YamlDocument {
  const plain = parsePlainYaml(file, from, to);
  if (!plain) return parseYaml(file, tokens, from, to);
  tokens.add(TOKENS_FOR_AN_EVENT * plain.size);
  return { notation: NOTATION, file, root: plain.root, error: undefined, laxity: undefined, aliases: 0, end: to };
}

/** The front matter of a Markdown file. Undefined when it has none. */
export function parseFrontMatter(file: SourceFile, tokens: Tally): YamlDocument | undefined {
  const start = OPENING_FENCE.exec(file.text)?.[0].length;
  if (start === undefined) return undefined;
  const closing = file.text.indexOf('\n---', start - 1);
  if (closing >= 0) return parsePart(file, tokens, start, closing + 1);
  const error = { origin: file.origin(0, 3), reason: { kind: 'open-front-matter' } } as const;
  return { notation: NOTATION, file, root: undefined, error, laxity: undefined, aliases: 0 };
}
