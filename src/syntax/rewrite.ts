// Edits that follow one another. Each is made on the text that the last one left, and must do only what it was asked.
import { entryStart, isBracketed, lastOffset, lineEnd, lineStart, nextLine } from './layout.js';
import { canonical } from '../common/digest.js';
import { Refusal } from '../common/errors.js';
import { applyEdit, dataWith, type Edit, END, insert, remove, replaceValue } from './edit.js';
import { editedWithComments, lostComments } from './keep-comments.js';
import type { Document, Key, Node } from './node.js';
import { SourceFile } from './source-file.js';

export type Keys = readonly (Key | typeof END)[];

function dataWithout(data: unknown, [key, ...rest]: readonly Key[]): unknown {
  const inner = (value: unknown) => (rest.length > 0 ? [dataWithout(value, rest)] : []);
  if (Array.isArray(data)) return data.flatMap((item: unknown, index) => (index === key ? inner(item) : [item]));
  return Object.fromEntries(
    Object.entries(data ?? {}).flatMap(([name, value]) =>
      (name === key ? inner(value) : [value]).map((kept) => [name, kept]),
    ),
  );
}

const cannotEdit = ({ path }: SourceFile, keys: Keys) =>
  new Refusal({ kind: 'cannot-edit', path, keys: keys.filter((key) => typeof key === 'string') });

export class Rewriter {
  document: Document;

  constructor(
    file: SourceFile,
    private readonly parse: (file: SourceFile) => Document | undefined,
    parsed?: Document,
  ) {
    this.document = parsed ?? this.#read(file, []);
  }

  get text(): string {
    return this.document.file.text;
  }

  #read(file: SourceFile, keys: Keys, expected?: unknown): Document {
    const document = this.parse(file);
    const isAsMeant =
      expected === undefined || (!document?.error && canonical(document?.root?.value) === canonical(expected));
    if (document && isAsMeant) return document;
    throw cannotEdit(file, keys);
  }

  /** `old` is the node that the edit removes or replaces. */
  #apply(edit: Edit, keys: Keys, expected: unknown, old: Node | undefined): this {
    const before = this.document;
    const read = (text: string) => this.#read(new SourceFile(before.file.path, text), keys, expected);
    let after = read(applyEdit(this.text, edit));
    const lost = /[#/]/.test(this.text.slice(edit.start, edit.end)) ? lostComments(before, after) : [];
    if (lost.length > 0) {
      if (old) after = read(editedWithComments(old, edit, lost));
      if (lostComments(before, after).length > 0) throw cannotEdit(before.file, keys);
    }
    this.document = after;
    return this;
  }

  nodeAt(keys: readonly Key[]): Node | undefined {
    return keys.reduce((node, key) => node?.get(key), this.document.root);
  }

  /** Adds or replaces a value, with whatever is missing on the way. */
  set(keys: Keys, value: unknown): this {
    const old = keys.includes(END) ? undefined : this.nodeAt(keys as Key[]);
    const isRespelt = typeof old?.value === 'string' && typeof value === 'string';
    const edit = isRespelt ? replaceValue(old, value) : insert(this.document, keys, value);
    return this.#apply(edit, keys, dataWith(this.document.root?.value, keys, value), old);
  }

  delete(keys: readonly Key[]): this {
    const node = this.nodeAt(keys);
    return node ? this.#apply(remove(node), keys, dataWithout(this.document.root?.value, keys), node) : this;
  }

  /** Adds entries at the end of a list, and takes others out by their index. */
  splice(keys: readonly Key[], dropped: readonly number[], added: readonly unknown[]): this {
    const list = this.nodeAt(keys);
    const last = list?.items.at(-1);
    // A list on lines of its own, with no comment to keep, takes all edits at once and is parsed only once more.
    const isPlain = list && last && !list.alias && !isBracketed(list) && !this.text.includes('#');
    if (!isPlain || added.length === 0) {
      for (const value of added) this.set([...keys, END], value);
      for (const index of dropped.toSorted((a, b) => b - a)) this.delete([...keys, index]);
      return this;
    }
    const additions = added.map((value) => insert(this.document, [...keys, END], value));
    const end = lineEnd(this.text, lastOffset(last));
    const grown = applyEdit(this.text, { start: end, end, text: additions.map(({ text }) => text).join('') });
    const text = list.items
      .filter((_, index) => dropped.includes(index))
      .map((item) => ({ start: lineStart(grown, entryStart(item)), end: nextLine(grown, lastOffset(item)), text: '' }))
      .reduceRight(applyEdit, grown);
    const kept = list.items.filter((_, index) => !dropped.includes(index)).map(({ value }) => value);
    const expected = dataWith(this.document.root?.value, keys, [...kept, ...added]);
    this.document = this.#read(new SourceFile(this.document.file.path, text), keys, expected);
    return this;
  }

  /** Takes out the value, and then each list or block above it that is left empty, up to the key at `depth`. */
  prune(keys: readonly Key[], depth = 1): this {
    const parent = keys.slice(0, -1);
    return parent.length >= depth && this.nodeAt(parent)?.children.length === 1 && this.nodeAt(keys)
      ? this.prune(parent, depth)
      : this.delete(keys);
  }
}
