import { Composer, isAlias, isMap, isScalar, isSeq, Lexer, type ParsedNode, Parser, YAMLParseError } from 'yaml';
import { LimitError } from '../common/errors.js';
import type { Fact, Flaw } from '../common/facts.js';
import { enforce, type Tally } from '../common/limits.js';
import { type Document, Node } from './node.js';
import { invisibleCause, type SourceFile } from './source-file.js';
import { NOTATION } from './yaml-notation.js';

export interface YamlDocument extends Document {
  aliases: number;
}

const OPTIONS = { schema: 'core', uniqueKeys: false, resolveKnownTags: false, merge: false };

/** The library's own steps, taken one by one so that a flood of tokens is stopped as it is read. */
function compose(text: string, tokens: Tally) {
  const parser = new Parser();
  const parts = [];
  for (const token of new Lexer().lex(text)) {
    tokens.add(1);
    for (const part of parser.next(token)) parts.push(part);
  }
  const [first, second] = new Composer(OPTIONS).compose([...parts, ...parser.end()], true, text.length);
  if (!first) throw new Error('The YAML library gave no document.');
  if (second)
    first.errors.push(
      new YAMLParseError([second.range[0], second.range[1]], 'MULTIPLE_DOCS', 'The file holds several documents'),
    );
  return first;
}

/** Parses YAML 1.2 from a part of a file, or all of it. */
export function parseYaml(file: SourceFile, tokens: Tally, from = 0, to = file.text.length): YamlDocument {
  const text = file.text.slice(from, to);
  const parsed = compose(text, tokens);
  const document: YamlDocument = {
    notation: NOTATION,
    file,
    root: undefined,
    error: undefined,
    laxity: undefined,
    aliases: 0,
    end: to,
  };
  const flaw = (reason: Fact, start: number, end: number): Flaw => ({
    origin: file.origin(from + start, from + end),
    reason,
  });
  if (parsed.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION')) throw new LimitError('nesting');
  const failure = parsed.errors[0] ?? parsed.warnings.find((warning) => warning.code === 'TAG_RESOLVE_FAILED');
  // The library's message may quote a secret.
  if (failure)
    document.error = flaw(invisibleCause(text) ?? { kind: 'yaml-error', code: failure.code }, ...failure.pos);

  const aliases = new Map<unknown, ParsedNode | undefined>();
  let count = 0;
  const convert = (item: ParsedNode | null, depth: number, fallbackOffset: number): Node => {
    enforce('nesting', depth);
    enforce('values', ++count);
    tokens.add(1);
    const [start, end] = item?.range ?? [fallbackOffset, fallbackOffset];
    if (isAlias(item)) {
      if (!aliases.has(item)) aliases.set(item, item.resolve(parsed) as ParsedNode | undefined);
      enforce('aliases', (document.aliases = aliases.size));
      const target = aliases.get(item);
      if (!target) document.error ??= flaw({ kind: 'unquoted-glob' }, start, end);
      return Object.assign(convert(target ?? null, depth + 1, start), { alias: [from + start, from + end] });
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
