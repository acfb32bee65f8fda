export const unique = <T>(items: Iterable<T>): T[] => [...new Set(items)];

interface Table<K, V> {
  get(key: K): V | undefined;
  set(key: K, value: V): unknown;
}

export function cached<K, V>(table: Table<K, V>, key: K, make: (key: K) => V): V {
  let value = table.get(key);
  if (value === undefined) table.set(key, (value = make(key)));
  return value;
}

export function memoize<K, V>(make: (key: K) => V): (key: K) => V {
  let table: Map<K, V> | undefined;
  return (key) => cached((table ??= new Map<K, V>()), key, make);
}

let weakGeneration = 0;

/** Gives the same WeakMap until `forgetWeakTables` is called. */
export function weakTable<K extends object, V>(): () => WeakMap<K, V> {
  let table: WeakMap<K, V> | undefined;
  let generation = weakGeneration;
  return () => {
    if (table && generation === weakGeneration) return table;
    generation = weakGeneration;
    return (table = new WeakMap<K, V>());
  };
}

/**
 * Call it only while no analysis is under way. A full collection sometimes keeps a WeakMap's dead entries, and V8
 * then lets the heap grow to four times all that it kept.
 */
export function forgetWeakTables(): void {
  weakGeneration++;
}

/** Like `memoize`, but an entry goes when its key does, so nothing outlives the review that made the key. */
export function memoizeWeakly<K extends object, V>(make: (key: K) => V): (key: K) => V {
  const table = weakTable<K, V>();
  return (key) => cached(table(), key, make);
}

const MOST_RECENT = 2_000;
const MOST_RECENT_CHARACTERS = 1_000_000;

/** For a pure function of a text that recurs. It forgets all when it is full, so no review need own it. */
export function memoizeRecent<V>(make: (text: string) => V, longest = 1_000): (text: string) => V {
  const table = new Map<string, V>();
  let characters = 0;
  return (text) => {
    if (text.length > longest) return make(text);
    const known = table.get(text);
    if (known !== undefined || table.has(text)) return known as V;
    const value = make(text);
    if (table.size >= MOST_RECENT || characters > MOST_RECENT_CHARACTERS) {
      table.clear();
      characters = 0;
    }
    table.set(text, value);
    characters += text.length;
    return value;
  };
}

/** The same for the code of a step or a script, which recurs in each job and each commit. */
export const memoizeByCode = <V>(make: (code: string) => V): ((code: string) => V) => memoizeRecent(make, 100_000);

export function lazy<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

export type NonEmpty<T> = [T, ...T[]];

export const isNonEmpty = <T>(items: T[]): items is NonEmpty<T> => items.length > 0;

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, NonEmpty<T>> {
  const groups = new Map<K, NonEmpty<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function uniqueBy<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[] {
  const firsts = new Map<unknown, T>();
  for (const item of items) {
    const key = keyOf(item);
    if (!firsts.has(key)) firsts.set(key, item);
  }
  return [...firsts.values()];
}

/** The item, if there is exactly one. */
export const only = <T>(items: readonly T[]): T | undefined => (items.length === 1 ? items[0] : undefined);

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Orders by code unit, which unlike `localeCompare` is the same on every machine. */
export const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

export interface Pairing<T> {
  pairs: [T, T][];
  removed: T[];
  added: T[];
}

/** Pairs old items with new ones by each key in turn. An item whose key is undefined is not paired by that key. */
export function pairUp<T>(before: T[], after: T[], ...keys: ((item: T) => unknown)[]): Pairing<T> {
  const pairs: [T, T][] = [];
  let [removed, added] = [before, after];
  for (const keyOf of keys) {
    if (removed.length === 0 || added.length === 0) break;
    const waiting = groupBy(removed, keyOf);
    waiting.delete(undefined);
    const paired = new Set<T>();
    added = added.filter((item) => {
      const partner = waiting.get(keyOf(item))?.shift();
      if (partner === undefined) return true;
      pairs.push([partner, item]);
      paired.add(partner);
      return false;
    });
    removed = removed.filter((item) => !paired.has(item));
  }
  return { pairs, removed, added };
}

/** If exactly one item was removed and one added, treats them as a pair. */
export function pairLone<T>(pairing: Pairing<T>): Pairing<T> {
  const [before, after] = [only(pairing.removed), only(pairing.added)];
  if (before === undefined || after === undefined) return pairing;
  return { pairs: [...pairing.pairs, [before, after]], removed: [], added: [] };
}
