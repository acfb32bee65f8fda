import type { Node } from './node.js';

/** Replaces a range of a file's text, counted in UTF-16 units. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export const applyEdit = (source: string, { start, end, text }: Edit): string =>
  source.slice(0, start) + text + source.slice(end);

/** A JSON string is valid YAML too. */
export const replaceValue = ({ start, end }: Node, value: string): Edit => ({
  start,
  end,
  text: JSON.stringify(value),
});

export function renameKey({ file, keyStart, keyEnd }: Node, name: string): Edit {
  return { start: keyStart, end: keyEnd, text: /["']/.test(file.text.charAt(keyStart)) ? JSON.stringify(name) : name };
}

/** Takes out an entry or a member with its separator, and leaves the layout of the rest as it is. */
export function remove(node: Node): Edit {
  const { parent, file } = node;
  const siblings = parent?.children ?? [];
  const [previous, next] = [siblings[siblings.indexOf(node) - 1], siblings[siblings.indexOf(node) + 1]];
  if (next) return { start: node.keyStart, end: next.keyStart, text: '' };
  if (previous) return { start: previous.end, end: node.end, text: '' };
  const isBracketed = parent && '[{'.includes(file.text.charAt(parent.start));
  return isBracketed
    ? { start: parent.start + 1, end: parent.end - 1, text: '' }
    : { start: parent?.start ?? 0, end: node.end, text: '[]' };
}
