import type { NonEmpty } from '../common/collections.js';
import {
  columnOf,
  commaAfter,
  entryStart,
  indentAt,
  indentStepOf,
  isBracketed,
  lastOffset,
  lineBreakOf,
  lineEnd,
  lineStart,
  nextLine,
  rangeOf,
} from './layout.js';
import type { Document, Key, Node } from './node.js';

// The editor splices text, and leaves every other byte alone: comments, quotes, indentation and line ends.

/** Replaces a range of a file's text, counted in UTF-16 units. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** Edits that do not overlap, as one. */
export function joinEdits(source: string, edits: NonEmpty<Edit>): Edit {
  return edits
    .toSorted((a, b) => a.start - b.start)
    .reduce((first, next) => ({
      start: first.start,
      end: next.end,
      text: first.text + source.slice(first.end, next.start) + next.text,
    }));
}

export const applyEdit = (source: string, { start, end, text }: Edit): string =>
  source.slice(0, start) + text + source.slice(end);

/** A JSON string is valid YAML too. */
export function replaceValue(node: Node, value: string): Edit {
  const [start, end] = rangeOf(node);
  const keepsQuotes = node.file.text[start] === "'" && !/\p{C}/u.test(value);
  return { start, end, text: keepsQuotes ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value) };
}

export function renameKey({ file, keyStart, keyEnd }: Node, name: string): Edit {
  return { start: keyStart, end: keyEnd, text: /["']/.test(file.text.charAt(keyStart)) ? JSON.stringify(name) : name };
}

/** Cuts a range out, and with it its line, or the spaces beside it, if they are left with nothing to part. */
function cut(text: string, start: number, end: number): Edit {
  const [before, after] = [text.slice(lineStart(text, start), start), text.slice(end, lineEnd(text, end))];
  if (before.trim() + after.trim() === '') return { start: start - before.length, end: nextLine(text, end), text: '' };
  if (after.trim() === '' || /^\s*[\]}]/.test(after))
    return { start: start - (before.length - before.trimEnd().length), end, text: '' };
  return { start, end: end + after.length - after.trimStart().length, text: '' };
}

function removeBracketed(node: Node, parent: Node): Edit {
  const { text } = node.file;
  const [start, end] = [entryStart(node), lastOffset(node)];
  const previous = parent.children[parent.children.indexOf(node) - 1];
  const own = commaAfter(node);
  const comma = own ?? (previous && commaAfter(previous));
  const inside = { start: parent.start + 1, end: parent.end - 1, text: '' };
  if (/^\s*,?\s*$/.test(text.slice(inside.start, start) + text.slice(end, inside.end))) return inside;
  if (comma === undefined) return cut(text, start, end);
  // A comment may stand between an entry and its comma, and stays.
  if (own !== undefined)
    return text.slice(end, own).trim() === ''
      ? cut(text, start, own + 1)
      : { start, end: own + 1, text: text.slice(end, own) };
  const rest = cut(text, start, end);
  return { start: comma, end: rest.end, text: text.slice(comma + 1, rest.start) };
}

/** Takes out an entry or a member with its separator. */
export function remove(node: Node): Edit {
  const { parent, file } = node;
  if (parent && isBracketed(parent)) return removeBracketed(node, parent);
  const [start, end] = [entryStart(node), lastOffset(node)];
  if (parent?.children.length !== 1) return cut(file.text, start, end);
  // A list may stand level with its key, where an empty one may not.
  const isLevel = parent.parent?.isObject && columnOf(file.text, start) <= columnOf(file.text, parent.keyStart);
  return { start, end, text: `${isLevel ? '  ' : ''}${parent.isObject ? '{}' : '[]'}` };
}

/** An entry for a list, or by its key a member for an object. */
interface Addition {
  key?: string;
  value: unknown;
}

const alone = ({ key, value }: Addition) => (key === undefined ? [value] : { [key]: value });

function addBracketed({ notation, file: { text } }: Document, parent: Node, addition: Addition): Edit {
  const inline = notation.onOneLine(alone(addition)).slice(1, -1).trim();
  const last = parent.children.at(-1);
  if (!last) return { start: parent.start + 1, end: parent.start + 1, text: inline };
  const [end, hasComma] = [lastOffset(last), commaAfter(last) !== undefined];
  const closingLine = lineStart(text, parent.end - 1);
  if (closingLine <= end) return { start: end, end, text: `, ${inline}` };

  const indent = indentAt(text, entryStart(last));
  const step = indent.slice(indentAt(text, parent.start).length) || '  ';
  const spread = notation.onLines(alone(addition), step);
  const isJson = spread[0] === '[' || spread[0] === '{';
  const lines = isJson ? spread.slice(1, -1).map((line) => line.slice(step.length)) : [inline];
  const added = lines.map((line) => indent + line).join(lineBreakOf(text)) + (hasComma ? ',' : '') + lineBreakOf(text);
  return { start: end, end: closingLine, text: (hasComma ? '' : ',') + text.slice(end, closingLine) + added };
}

/** Adds lines of YAML below the line that holds an offset. */
function addLines(
  { notation, root, file: { text } }: Document,
  after: number,
  column: number,
  addition: Addition,
): Edit {
  const lines = notation.onLines(alone(addition), ' '.repeat(indentStepOf(root)));
  const added = lines.map((line) => ' '.repeat(column) + line).join(lineBreakOf(text));
  const start = lineEnd(text, after);
  return { start, end: start, text: lineBreakOf(text) + added };
}

function addTo(document: Document, parent: Node, addition: Addition): Edit {
  const { text } = document.file;
  if (isBracketed(parent)) return addBracketed(document, parent, addition);
  const last = parent.children.at(-1);
  if (last) return addLines(document, lastOffset(last), columnOf(text, entryStart(last)), addition);
  if (parent.end > parent.start)
    return { start: parent.start, end: parent.end, text: document.notation.onOneLine(alone(addition)) };
  return addLines(document, parent.keyEnd, columnOf(text, parent.keyStart) + indentStepOf(document.root), addition);
}

/** The data with a value added at the end of the list, or as the member, that some keys lead to. */
export function dataWith(data: unknown, keys: readonly (Key | typeof END)[], value: unknown): unknown {
  const [key, ...rest] = keys;
  if (key === undefined) return value;
  const items: unknown[] = Array.isArray(data) ? data : [];
  if (key === END) return [...items, dataWith(undefined, rest, value)];
  if (typeof key === 'number') return items.with(key, dataWith(items[key], rest, value));
  const members = new Map(Object.entries(data ?? {}));
  return Object.fromEntries(members.set(key, dataWith(members.get(key), rest, value)));
}

/** As a key, the place after the last entry of a list. */
export const END = Symbol('end');

/** Adds a value where some keys lead, with whatever is missing on the way. */
export function insert(document: Document, keys: readonly (Key | typeof END)[], value: unknown): Edit {
  const { root, notation, file } = document;
  if (!root || (root.value === null && root.start === root.end)) {
    const lineBreak = lineBreakOf(file.text);
    const lines = notation.onLines(dataWith(undefined, keys, value), '  ');
    const start = file.text.length;
    return {
      start,
      end: start,
      text: (/[^\n\uFEFF]$/.test(file.text) ? lineBreak : '') + lines.join(lineBreak) + lineBreak,
    };
  }
  let node = root;
  for (const [index, key] of keys.entries()) {
    // What an alias stands for is shared, so the alias gives way to a copy.
    if (node.alias)
      return {
        start: node.alias[0],
        end: node.alias[1],
        text: notation.onOneLine(dataWith(node.value, keys.slice(index), value)),
      };
    const child = key === END ? undefined : node.get(key);
    if (!child)
      return addTo(document, node, {
        ...(key !== END && { key: String(key) }),
        value: dataWith(undefined, keys.slice(index + 1), value),
      });
    node = child;
  }
  return { start: rangeOf(node)[0], end: lastOffset(node), text: notation.onOneLine(value) };
}
