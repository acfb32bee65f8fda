import { type AST, ParseError, parseTOML } from 'toml-eslint-parser';
import { enforce, type Tally } from '../common/limits.js';
import { NOTATION } from './json.js';
import { type Document, type Key, Node } from './node.js';
import { invisibleCause, type SourceFile } from './source-file.js';

const namesOf = ({ keys }: AST.TOMLKey) => keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));

class Builder {
  #values = 0;

  constructor(
    private readonly file: SourceFile,
    private readonly tokens: Tally,
  ) {}

  /** The table at some keys. A header or a dotted key makes those on its way. */
  #tableAt(outer: Node, keys: readonly Key[], place: AST.TOMLKey): Node {
    enforce('nesting', keys.length);
    const [start, end] = place.range;
    return keys.reduce((table, key, index) => {
      const known = table.get(key);
      if (known) return known;
      const isList = typeof keys[index + 1] === 'number';
      const made = isList ? new Node(this.file, [], start, end) : Node.object(this.file, start, end);
      table.add(made, key, start, end);
      return made;
    }, outer);
  }

  #valueOf(item: AST.TOMLContentNode, depth: number): Node {
    enforce('nesting', depth);
    enforce('values', ++this.#values);
    this.tokens.add(4);
    if (item.type === 'TOMLInlineTable') return this.fill(Node.object(this.file, ...item.range), item.body, depth);
    if (item.type === 'TOMLValue')
      return new Node(this.file, item.value instanceof Date ? item.value.toJSON() : item.value, ...item.range);
    const list = new Node(this.file, [], ...item.range);
    for (const element of item.elements) list.add(this.#valueOf(element, depth + 1));
    return list;
  }

  fill(table: Node, body: readonly (AST.TOMLKeyValue | AST.TOMLTable)[], depth: number): Node {
    for (const item of body) {
      if (item.type === 'TOMLTable') {
        this.fill(this.#tableAt(table, item.resolvedKey, item.key), item.body, depth + 1);
        continue;
      }
      const names = namesOf(item.key);
      const owner = this.#tableAt(table, names.slice(0, -1), item.key);
      owner.add(this.#valueOf(item.value, depth + 1), names.at(-1), ...item.key.range);
    }
    return table;
  }
}

/** TOML is only read, never edited. */
export function parseToml(file: SourceFile, tokens: Tally): Document {
  const document: Document = { notation: NOTATION, file, root: undefined, error: undefined, laxity: undefined };
  try {
    const [top] = parseTOML(file.text.replace(/^\uFEFF/, ' '), { tomlVersion: '1.1' }).body;
    return { ...document, root: new Builder(file, tokens).fill(Node.object(file, 0, file.text.length), top.body, 0) };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    const reason = invisibleCause(file.text) ?? { kind: 'toml-error', message: error.message };
    return { ...document, error: { origin: file.origin(error.index, error.index + 1), reason } };
  }
}
