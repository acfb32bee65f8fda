import type { Parser } from '../../syntax/parsers.js';
import { parseJson } from '../../syntax/json.js';
import { Node } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';

const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g;

/** JSON with comments, in which a trailing comma is still an error. */
export const parseSettings: Parser = (file, tokens) => {
  const document = parseJson(file, tokens);
  if (document.error ?? !document.laxity) return document;
  const bare = file.text.replace(STRING_OR_COMMENT, (comment, text?: string) => text ?? comment.replace(/./g, ' '));
  return { ...document, error: parseJson(new SourceFile(file.path, bare), tokens).laxity };
};

const VARIABLE =
  /^[^\S\r\n]*(?:export[ \t]+)?([\w.-]+)(?:\s*=[ \t]*|:\s)(?:\s*(["'`])((?:\\\2|(?!\2)[^])*)\2[ \t]*(?=#|$)|([^#\r\n]*))/gm;

/** A dotenv file, as an object. A line that sets nothing is skipped. */
export const parseEnvironment: Parser = (file, tokens) => {
  const root = Node.object(file, 0, file.text.length);
  for (const { 0: line, 1: name = '', 3: quoted, 4: bare = '', index } of file.text.matchAll(VARIABLE))
    root.add(new Node(file, quoted ?? bare.trim(), index, index + line.length), name);
  return { ...parseJson(new SourceFile(file.path, '{}'), tokens), file, root };
};
