import { applyEdit, type Edit } from './edit.js';
import { entryStart, indentAt, lineBreakOf, lineStart } from './layout.js';
import { commentsIn } from './masked-source.js';
import type { Document, Node } from './node.js';

// A comment inside a value that is removed or replaced stays where the value stood.

/** It follows the `|` or `>` that opens a YAML text, and so lies within the text's range. */
const HEADER_COMMENT = /^[|>][+\d-]*[ \t]+(#.*)/;

function commentTexts(document: Document): string[] {
  const { text } = document.file;
  const inHeaders = (document.root?.descendants() ?? []).flatMap(({ value, alias, start, end }) =>
    typeof value === 'string' && !alias ? (HEADER_COMMENT.exec(text.slice(start, end))?.[1] ?? []) : [],
  );
  return [...commentsIn(document).map((span) => text.slice(...span)), ...inHeaders].map((comment) => comment.trimEnd());
}

/** The comments of one document that another lacks, counting repeats. */
export function lostComments(before: Document, after: Document): string[] {
  const left = new Map<string, number>();
  for (const comment of commentTexts(after)) left.set(comment, (left.get(comment) ?? 0) + 1);
  return commentTexts(before).filter((comment) => {
    const count = left.get(comment) ?? 0;
    left.set(comment, count - 1);
    return count <= 0;
  });
}

/** The text after an edit of a node, with some comments on lines of their own in the node's place. */
export function editedWithComments(node: Node, edit: Edit, comments: string[]): string {
  const { text } = node.file;
  const edited = applyEdit(text, edit);
  const start = lineStart(edited, edit.start + edit.text.length);
  const indent = indentAt(text, entryStart(node));
  const lines = comments.map((comment) => indent + comment + lineBreakOf(text));
  return applyEdit(edited, { start, end: start, text: lines.join('') });
}
