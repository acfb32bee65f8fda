// Reading data whose shape is someone else's, and may be anything.

/** The value that some keys lead to. */
export const at = (data: unknown, ...keys: string[]): unknown =>
  keys.reduce(
    (value, key) =>
      typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as Record<string, unknown>)[key]
        : undefined,
    data,
  );

/** Undefined unless it is text, and not empty. */
export const textAt = (data: unknown, ...keys: string[]): string | undefined =>
  [at(data, ...keys)].find((value): value is string => typeof value === 'string' && value !== '');

export function itemsAt(data: unknown, ...keys: string[]): unknown[] {
  const value = at(data, ...keys);
  return Array.isArray(value) ? value : [];
}

/** At any depth. */
export function stringsIn(data: unknown): string[] {
  if (typeof data === 'string') return [data];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(stringsIn) : [];
}

/** Undefined if it is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    // A byte-order mark is trimmed too.
    return JSON.parse(text.trim());
  } catch {
    return undefined;
  }
}
