import type { NonEmpty } from '../common/collections.js';
import {
  columnOf,
  commaAfter,
  entryStart,
  indentAt,
  indentStepIn,
  isBracketed,
  lastOffset,
  lineBreakOf,
  lineEnd,
  lineStart,
  nextLine,
  rangeOf,
} from './layout.js';
import type { Document, Key, Node } from './node.js';
import { isCollection, quoted, styleNear } from './yaml-style.js';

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

/** Reads as the same text with no quotes, wherever it stands. */
const PLAIN_TEXT = /^(?!(true|false|null)$)[a-z]([\w ./*-]*[\w./*-])?$/i;

/** Keeps the quotes, or the lack of them. */
export function replaceValue(node: Node, value: string): Edit {
  const [start, end] = rangeOf(node);
  const first = node.file.text[start];
  if (first === "'" || first === '"') return { start, end, text: quoted(value, first) };
  const staysPlain = typeof node.value === 'string' && PLAIN_TEXT.test(value);
  return { start, end, text: staysPlain ? value : quoted(value, styleNear(node).quote) };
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
  const inline = notation.onOneLine(alone(addition), parent).slice(1, -1).trim();
  const last = parent.children.at(-1);
  if (!last) return { start: parent.start + 1, end: parent.start + 1, text: inline };
  const [end, hasComma] = [lastOffset(last), commaAfter(last) !== undefined];
  const closingLine = lineStart(text, parent.end - 1);
  if (closingLine <= end) return { start: end, end, text: `, ${inline}` };

  const indent = indentAt(text, entryStart(last));
  const spread = notation.onLines(alone(addition), parent);
  const isJson = spread[0] === '[' || spread[0] === '{';
  const lines = isJson ? spread.slice(1, -1).map((line) => line.slice(indentStepIn(parent).length)) : [inline];
  const added = lines.map((line) => indent + line).join(lineBreakOf(text)) + (hasComma ? ',' : '') + lineBreakOf(text);
  return { start: end, end: closingLine, text: (hasComma ? '' : ',') + text.slice(end, closingLine) + added };
}

/** Lines of YAML, each after a line break and indented to the column of an offset. */
const linesAt = (text: string, offset: number, lines: string[]) =>
  lines.map((line) => lineBreakOf(text) + ' '.repeat(columnOf(text, offset)) + line).join('');

/** Fills a key that has nothing after it, or only empty brackets. Neither says how its entries are to be written. */
function fill({ notation, file: { text } }: Document, empty: Node, value: object): Edit {
  const [, ...lines] = notation.onLines({ [empty.name]: value }, empty.parent);
  const [start, end] = [
    empty.keyEnd + text.slice(empty.keyEnd, empty.start).trimEnd().length,
    lineEnd(text, empty.end),
  ];
  const comment = text.slice(empty.end > empty.start ? empty.end : start, end);
  if (lines.length === 0) return { start, end, text: ` ${notation.onOneLine(value, empty)}${comment}` };
  return { start, end, text: comment + linesAt(text, empty.keyStart, lines) };
}

function addTo(document: Document, parent: Node, addition: Addition): Edit {
  const { notation, file } = document;
  const last = parent.children.at(-1);
  const isUnderKey = parent.parent?.isObject && !isBracketed(parent.parent);
  if (!last && isUnderKey && lineEnd(file.text, parent.keyEnd) >= parent.end)
    return fill(document, parent, alone(addition));
  if (isBracketed(parent)) return addBracketed(document, parent, addition);
  if (!last) return { start: parent.start, end: parent.end, text: notation.onOneLine(alone(addition), parent) };
  const start = lineEnd(file.text, lastOffset(last));
  return { start, end: start, text: linesAt(file.text, entryStart(last), notation.onLines(alone(addition), parent)) };
}

/** A block stays a block. */
function replace({ notation, file: { text } }: Document, node: Node, value: unknown): Edit {
  const [first] = isBracketed(node) ? [] : node.children;
  const isAlike = isCollection(value) && Object.keys(value).length > 0 && Array.isArray(value) !== node.isObject;
  const [start, end] = [rangeOf(node)[0], lastOffset(node)];
  if (!first || !isAlike || node.alias) return { start, end, text: notation.onOneLine(value, node) };
  return { start, end, text: linesAt(text, entryStart(first), notation.onLines(value, node)).trimStart() };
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
    const lines = notation.onLines(dataWith(undefined, keys, value) as object);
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
        text: notation.onOneLine(dataWith(node.value, keys.slice(index), value), node),
      };
    const child = key === END ? undefined : node.get(key);
    if (!child)
      return addTo(document, node, {
        ...(key !== END && { key: String(key) }),
        value: dataWith(undefined, keys.slice(index + 1), value),
      });
    node = child;
  }
  return replace(document, node, value);
}
