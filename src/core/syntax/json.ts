import { printParseErrorCode, visit } from 'jsonc-parser';
import { enforce } from '../common/limits.js';
import { type Document, type Flaw, Node, type Scalar } from './node.js';
import type { SourceFile } from './source-file.js';

const MESSAGES: Record<string, string | undefined> = {
  InvalidSymbol: 'this is not JSON; text and keys need straight double quotes',
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'a key in double quotes is missing here',
  ValueExpected: 'a value is missing here',
  ColonExpected: 'a colon is missing here',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing `}` is missing',
  CloseBracketExpected: 'a closing `]` is missing',
  EndOfFileExpected: 'there is more text after the end of the JSON',
  UnexpectedEndOfComment: 'a comment is never closed',
  UnexpectedEndOfString: 'a string is not closed on its line; write a line break as `\\n`',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled, as in `\\\\s`',
  InvalidCharacter: 'a string holds a raw tab or control character; write a tab as `\\t`',
};

/** Parses JSON with comments and trailing commas, and notes them for the readers that refuse them. */
export function parseJson(file: SourceFile): Document {
  const document: Document = { file, root: undefined, error: undefined, laxity: undefined };
  const flaw = (message: string, start: number, length: number): Flaw => ({
    origin: file.origin(start, start + length, 'the syntax'),
    message,
  });
  const open: Node[] = [];
  let property: [string, number, number] | undefined;
  let openComma: number | undefined;
  let count = 0;

  const attach = (node: Node) => {
    enforce('values', ++count);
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
    if (openComma !== undefined) document.laxity ??= flaw('there is a trailing comma', openComma, 1);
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
      onComment: (offset, length) => (document.laxity ??= flaw('there is a comment', offset, length)),
      onError(error, offset, length) {
        if (document.error) return;
        const message = file.text.trim() === '' ? 'the file is empty' : MESSAGES[printParseErrorCode(error)];
        document.error = flaw(message ?? 'this is not valid JSON', offset, length);
      },
    },
    { allowTrailingComma: true },
  );
  return document;
}
