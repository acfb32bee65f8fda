import { isAlias, isMap, isScalar, isSeq, type ParsedNode, parseDocument, stringify, type YAMLError } from 'yaml';
import { LimitError } from '../common/errors.js';
import type { Fact, Flaw } from '../common/facts.js';
import { enforce } from '../common/limits.js';
import { type Document, Node } from './node.js';
import { invisibleCause, type SourceFile } from './source-file.js';

export interface YamlDocument extends Document {
  aliases: number;
}

/** Parses YAML 1.2 from a part of a file, or all of it. */
export function parseYaml(file: SourceFile, from = 0, to = file.text.length): YamlDocument {
  const options = { schema: 'core', uniqueKeys: false, prettyErrors: false, resolveKnownTags: false, merge: false };
  const text = file.text.slice(from, to);
  const parsed = parseDocument(text, options);
  const document: YamlDocument = { file, root: undefined, error: undefined, laxity: undefined, aliases: 0 };
  const flaw = (reason: Fact, start: number, end: number): Flaw => ({
    origin: file.origin(from + start, from + end),
    reason,
  });
  if (parsed.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION')) throw new LimitError('nesting');
  const failure: YAMLError | undefined =
    parsed.errors[0] ?? parsed.warnings.find((warning) => warning.code === 'TAG_RESOLVE_FAILED');
  if (failure)
    document.error = flaw(
      invisibleCause(text) ?? { kind: 'yaml-error', code: failure.code, message: failure.message },
      ...failure.pos,
    );

  const aliases = new Map<unknown, ParsedNode | undefined>();
  let count = 0;
  const convert = (item: ParsedNode | null, depth: number, fallbackOffset: number): Node => {
    enforce('nesting', depth);
    enforce('values', ++count);
    const [start, end] = item?.range ?? [fallbackOffset, fallbackOffset];
    if (isAlias(item)) {
      if (!aliases.has(item)) aliases.set(item, item.resolve(parsed) as ParsedNode | undefined);
      enforce('aliases', (document.aliases = aliases.size));
      const target = aliases.get(item);
      if (!target) document.error ??= flaw({ kind: 'unquoted-glob' }, start, end);
      return convert(target ?? null, depth + 1, start);
    }
    if (isSeq(item)) {
      const list = new Node(file, [], from + start, from + end);
      for (const entry of item.items) list.add(convert(entry, depth + 1, start));
      return list;
    }
    if (!isMap(item)) return new Node(file, isScalar(item) ? item.value : null, from + start, from + end);
    const map = Node.object(file, from + start, from + end);
    for (const pair of item.items) {
      const key = convert(pair.key, depth + 1, start);

      map.add(convert(pair.value, depth + 1, key.end - from), key.spelling, key.start, key.end);
    }
    return map;
  };
  if (parsed.contents) document.root = convert(parsed.contents, 1, 0);
  else document.error ??= flaw({ kind: 'empty-yaml' }, 0, 0);
  return document;
}

export const yamlText = (value: unknown): string => stringify(value, { lineWidth: 0 });
