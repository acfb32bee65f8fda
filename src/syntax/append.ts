// Many additions to one list or object. A `Rewriter` parses the file again after each edit, which is too slow for that.
import { canonical } from '../common/digest.js';
import { Refusal } from '../common/errors.js';
import { applyEdit, dataWith, type END, insert } from './edit.js';
import { entryStart, indentAt, isBracketed, lastOffset, lineBreakOf, lineStart } from './layout.js';
import type { Document, Node } from './node.js';
import type { Rewriter } from './rewrite.js';

/** A new member by its key, or with `END` a new entry. */
export type Addition = readonly [key: string | typeof END, value: unknown];

function inBrackets({ notation, file: { text } }: Document, parent: Node, last: Node, additions: Addition[]): string {
  const end = lastOffset(last);
  const isOnOneLine = lineStart(text, parent.end - 1) <= end;
  const separator = isOnOneLine ? ', ' : `,${lineBreakOf(text)}${indentAt(text, entryStart(last))}`;
  const entries = additions.map(([key, value]) => notation.onOneLine(dataWith(undefined, [key], value), parent));
  return applyEdit(text, {
    start: end,
    end,
    text: entries.map((entry) => separator + entry.slice(1, -1).trim()).join(''),
  });
}

function onLines(document: Document, section: string, additions: Addition[]): string {
  // Each of these inserts whole lines at the same place.
  const edits = additions.map(([key, value]) => insert(document, [section, key], value));
  const start = edits[0]?.start ?? 0;
  return applyEdit(document.file.text, { start, end: start, text: edits.map(({ text }) => text).join('') });
}

/** The text with additions at the end of a top-level section. `open` parses a text. */
export function withAppended(
  open: (text: string) => Rewriter,
  text: string,
  section: string,
  [first, ...rest]: Addition[],
): string {
  if (!first) return text;
  // The first addition makes the section if it is missing, and shows where the others go.
  const { document } = open(text).set([section, first[0]], first[1]);
  const parent = document.root?.get(section);
  const last = parent?.children.at(-1);
  if (!parent || !last || rest.length === 0) return document.file.text;

  const result = open(
    isBracketed(parent) ? inBrackets(document, parent, last, rest) : onLines(document, section, rest),
  );
  const grown = parent.isObject
    ? { ...(parent.value as object), ...Object.fromEntries(rest) }
    : [...(parent.value as unknown[]), ...rest.map(([, value]) => value)];
  const expected = dataWith(document.root?.value, [section], grown);
  if (result.document.error || canonical(result.document.root?.value) !== canonical(expected))
    throw new Refusal({ kind: 'cannot-edit', path: document.file.path, keys: [section] });
  return result.text;
}
