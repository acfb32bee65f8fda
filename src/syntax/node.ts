import type { Flaw } from '../common/facts.js';
import type { Origin, Position, Written } from '../common/origin.js';
import type { SourceFile } from './source-file.js';

export type Scalar = string | number | boolean | null;
export type Key = string | number;

/** An object with this prototype inherits nothing. With none at all, V8 would keep it as a slower and larger hash table. */
const NO_MEMBERS = Object.freeze(Object.create(null) as object);

/** Scalars share one empty list. */
const NO_NODES: Node[] = [];

/** A value in a JSON or YAML file, which knows where it stands. */
export class Node implements Origin {
  /** In file order, with repeated keys. */
  readonly children: Node[];
  parent: Node | undefined;
  key: Key = '';
  keyStart: number;
  keyEnd: number;
  /** Whether it, or a node below it, gives a key twice. */
  repeatsKey = false;
  /** Set if it came from a YAML alias: the alias's range. `start` and `end`, here and below, then point at the anchor. */
  alias: [start: number, end: number] | undefined;

  #path: string | undefined;

  constructor(
    readonly file: SourceFile,
    /** Plain data. Objects inherit nothing, so `__proto__` is a key like any other. */
    readonly value: unknown,
    readonly start: number,
    public end: number,
  ) {
    this.children = typeof value === 'object' && value !== null ? [] : NO_NODES;
    this.keyStart = this.keyEnd = start;
  }

  static object(file: SourceFile, start: number, end = start): Node {
    return new Node(file, Object.create(NO_MEMBERS), start, end);
  }

  add(child: Node, key: Key = this.children.length, keyStart = child.start, keyEnd = child.start): void {
    child.parent = this;
    child.key = key;
    child.keyStart = keyStart;
    child.keyEnd = keyEnd;
    this.children.push(child);
    if (child.repeatsKey || (this.value as Record<Key, unknown>)[key] !== undefined) this.#markRepeat();
    (this.value as Record<Key, unknown>)[key] = child.value;
  }

  #markRepeat(): void {
    this.repeatsKey = true;
    if (this.parent) this.parent.#markRepeat();
  }

  get isObject(): boolean {
    return typeof this.value === 'object' && this.value !== null && !Array.isArray(this.value);
  }

  /** Of a repeated key, the last counts. */
  get(key: Key): Node | undefined {
    if (typeof key === 'number') return this.items[key];
    const { children } = this;
    for (let index = children.length - 1; index >= 0; index--) if (children[index]?.key === key) return children[index];
    return undefined;
  }

  /** The value of the first of several spellings that is present. */
  first(...keys: string[]): Node | undefined {
    for (const key of keys) {
      const child = this.get(key);
      if (child) return child;
    }
    return undefined;
  }

  get items(): Node[] {
    return Array.isArray(this.value) ? this.children : [];
  }

  get members(): Node[] {
    if (!this.isObject) return [];
    return this.repeatsKey ? [...new Map(this.children.map((child) => [child.key, child])).values()] : this.children;
  }

  get name(): string {
    return String(this.key);
  }

  get text(): string {
    return typeof this.value === 'string' ? this.value : '';
  }

  /** Any value as text. */
  get spelling(): string {
    return typeof this.value === 'string' ? this.value : JSON.stringify(this.value);
  }

  get keys(): Key[] {
    return this.parent ? [...this.parent.keys, this.key] : [];
  }

  /** This node and all below it. */
  descendants(found: Node[] = []): Node[] {
    found.push(this);
    for (const child of this.children) child.descendants(found);
    return found;
  }

  get position(): Position {
    const isNamedBlock = typeof this.key === 'string' && this.parent && typeof this.value === 'object';
    return isNamedBlock ? this.keyPosition : this.file.position(this.start, this.end);
  }

  get keyPosition(): Position {
    return this.file.position(this.keyStart, this.keyEnd);
  }

  /** The nearest key that has a name. */
  get field(): string {
    return typeof this.key === 'string' ? this.key : (this.parent?.field ?? '');
  }

  /** Names the list that this is an entry of, if it is one. */
  get list(): string {
    return typeof this.key === 'number' && this.parent ? this.parent.#joinedKeys() : '';
  }

  #joinedKeys(): string {
    if (!this.parent) return '';
    return (this.#path ??= this.parent.parent ? `${this.parent.#joinedKeys()}/${this.key}` : this.name);
  }
}

const isString = (node: Node) => typeof node.value === 'string';

/** The strings in a list, or none if it is not a list. */
export const strings = (list: Node | undefined): Node[] => list?.items.filter(isString) ?? [];

export const texts = (list: Node | undefined): string[] => strings(list).map((item) => item.text);

type PlainKind = Exclude<Written['kind'], 'rule' | 'exception' | 'statement'>;

/** A node as the source of a clause. Entries with the same `list` share a row of the report; pass '' for a row of its own. */
export const written = (node: Node, kind?: PlainKind, list = node.list): Written => ({
  kind: kind ?? (typeof node.key === 'string' ? 'setting' : 'entry'),
  key: node.field,
  pattern: typeof node.value === 'object' ? undefined : node.spelling,
  position: node.position,
  list,
});

export const keyOrigin = (node: Node): Origin => ({ position: node.keyPosition });

export const givenTwice = (node: Node): Flaw => ({ origin: node, reason: { kind: 'given-twice', key: node.name } });

/** How a format writes a value, in the style of the node whose place it takes or whose parts it adds to. */
export interface Notation {
  onOneLine(value: unknown, at?: Node): string;
  onLines(value: object, at?: Node): string[];
}

export interface Document {
  notation: Notation;
  file: SourceFile;
  /** What could be parsed, even when there is an error. */
  root: Node | undefined;
  error: Flaw | undefined;
  /** The first comment or trailing comma, which strict JSON forbids. */
  laxity: Flaw | undefined;
  /** Where it ends, if it is only the first part of its file. */
  end?: number;
}

/** Members that a later one with the same key overrides. */
export function overridden(root: Node): Node[] {
  return (root.repeatsKey ? root.descendants() : [])
    .filter(({ repeatsKey, isObject }) => repeatsKey && isObject)
    .flatMap((node) => {
      const kept = new Set(node.members);
      return node.children.filter((child) => !kept.has(child));
    });
}
