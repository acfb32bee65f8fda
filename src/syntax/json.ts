import { printParseErrorCode, visit } from 'jsonc-parser';
import type { Fact, Flaw } from '../common/facts.js';
import { enforce, type Tally } from '../common/limits.js';
import { indentStepIn } from './layout.js';
import { type Document, Node, type Notation, type Scalar } from './node.js';
import type { SourceFile } from './source-file.js';

const LIST_OF_TEXTS = /\[\n(\s*".*",?\n)+\s*\]/g;

function onOneLineIfShort(list: string): string {
  const line = list.replace(/,\n\s*/g, ', ').replace(/\n\s*/g, '');
  return line.length <= 80 ? line : list;
}

export const NOTATION: Notation = {
  onOneLine: (value) =>
    JSON.stringify(value, null, 1)
      .replace(/(?<=\[)\n *|\n *(?=\])/g, '')
      .replace(/\n */g, ' '),
  onLines: (value, at) =>
    JSON.stringify(value, null, indentStepIn(at)).replace(LIST_OF_TEXTS, onOneLineIfShort).split('\n'),
};

function causeOfWhole(text: string): Fact | undefined {
  if (text.trim() === '') return { kind: 'empty-file' };
  return /^\s*(#.*\n\s*){0,50}(---|[\w-]+:\s)/.test(text.slice(0, 2_000)) ? { kind: 'yaml-for-json' } : undefined;
}

/** Parses JSON with comments and trailing commas, and notes them for the readers that refuse them. */
export function parseJson(file: SourceFile, tokens: Tally): Document {
  const document: Document = { notation: NOTATION, file, root: undefined, error: undefined, laxity: undefined };
  const flaw = (reason: Fact, start: number, length: number): Flaw => ({
    origin: file.origin(start, start + length),
    reason,
  });
  const open: Node[] = [];
  let property: [string, number, number] | undefined;
  let openComma: number | undefined;
  let count = 0;

  const attach = (node: Node) => {
    enforce('values', ++count);
    // With its key and the marks around it.
    tokens.add(4);
    const parent = open.at(-1);
    if (!parent) document.root ??= node;
    else if (!parent.isObject) parent.add(node);
    else if (property) parent.add(node, ...property);
    property = openComma = undefined;
    return node;
  };
  const begin = (node: Node) => enforce('nesting', open.push(attach(node)));
  const end = (offset: number) => {
    const node = open.pop();
    if (node) node.end = offset + 1;
    if (openComma !== undefined) document.laxity ??= flaw({ kind: 'trailing-comma' }, openComma, 1);
    openComma = undefined;
  };

  visit(
    file.hasBom ? ` ${file.text.slice(1)}` : file.text,
    {
      onObjectBegin: (offset) => begin(Node.object(file, offset)),
      onArrayBegin: (offset) => begin(new Node(file, [], offset, offset)),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (name, offset, length) => (property = [name, offset, offset + length]),
      onLiteralValue: (value: Scalar, offset, length) => attach(new Node(file, value, offset, offset + length)),
      onSeparator: (character, offset) => (openComma = character === ',' ? offset : undefined),
      onComment: (offset, length) => (document.laxity ??= flaw({ kind: 'comment' }, offset, length)),
      onError(error, offset, length) {
        if (document.error) return;
        const reason = causeOfWhole(file.text) ?? { kind: 'json-error', code: printParseErrorCode(error) };
        document.error = flaw(reason, offset, length);
      },
    },
    { allowTrailingComma: true },
  );
  return document;
}
