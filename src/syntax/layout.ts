import type { Node } from './node.js';

// Where things stand in a file's text, for the editor.

/** A byte-order mark belongs to no line. */
export const lineStart = (text: string, offset: number): number =>
  offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1 || Number(text.startsWith('\uFEFF'));

export const nextLine = (text: string, offset: number): number => text.indexOf('\n', offset) + 1 || text.length;

/** Before the line break. */
export const lineEnd = (text: string, offset: number): number =>
  offset + text.slice(offset, nextLine(text, offset)).replace(/\r?\n$/, '').length;

export const columnOf = (text: string, offset: number): number => offset - lineStart(text, offset);

export const indentAt = (text: string, offset: number): string =>
  /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? '';

/** The first decides, since the text below front matter may have another. */
export const lineBreakOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? '\n';

export const rangeOf = (node: Node): [start: number, end: number] => node.alias ?? [node.start, node.end];

/** As against a block of YAML, which its indentation holds together. */
export const isBracketed = ({ file, start, value }: Node): boolean =>
  typeof value === 'object' && value !== null && /[[{]/.test(file.text.charAt(start));

/** The end of a value's own text, before any comment or blank line. */
export function lastOffset(node: Node): number {
  const last = node.alias || isBracketed(node) ? undefined : node.children.at(-1);
  if (last) return lastOffset(last);
  const [start, end] = rangeOf(node);
  return start + node.file.text.slice(start, end).trimEnd().length;
}

/** Where a member's key, or an entry's dash, anchor or value, begins. */
export function entryStart(node: Node): number {
  const { parent, file } = node;
  if (!parent || parent.isObject) return node.keyStart;
  const previous = parent.children[Number(node.key) - 1];
  const from = !previous
    ? parent.start + Number(isBracketed(parent))
    : isBracketed(parent)
      ? (commaAfter(previous) ?? 0) + 1
      : lastOffset(previous);
  return pastComments(file.text, from);
}

const BLANKS_AND_COMMENTS = /(?:\s+|(?:\/\/|#).*|\/\*[^]*?\*\/)*/y;

function pastComments(text: string, offset: number): number {
  BLANKS_AND_COMMENTS.lastIndex = offset;
  return offset + (BLANKS_AND_COMMENTS.exec(text)?.[0].length ?? 0);
}

export function commaAfter(node: Node): number | undefined {
  const next = pastComments(node.file.text, lastOffset(node));
  return node.file.text[next] === ',' ? next : undefined;
}

/** How far the entries between two brackets are indented. */
export function indentStepIn(parent: Node | undefined): string {
  const last = parent?.children.at(-1);
  if (!parent || !last) return '  ';
  const { text } = parent.file;
  return indentAt(text, entryStart(last)).slice(indentAt(text, parent.start).length) || '  ';
}
