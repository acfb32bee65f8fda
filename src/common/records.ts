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

/** In their order, and at a depth that no call stack limits. */
export function stringsIn(data: unknown): string[] {
  const [found, waiting] = [[] as string[], [data]];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value === 'string') found.push(value);
    else for (const inner of Object.values(value ?? {}).reverse()) waiting.push(inner);
  }
  return found;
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
