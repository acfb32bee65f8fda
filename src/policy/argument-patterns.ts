import { allBut, oneOf } from '../patterns/charset.js';
import { contains } from '../patterns/language.js';
import { ANY_TEXT, chars, type Part, repeat } from '../patterns/pattern.js';
import type { Store } from '../patterns/store.js';
import { parseWildcard } from '../patterns/wildcard.js';
import type { ArgumentRule } from './guard-settings.js';

export type Environment = Readonly<Record<string, string | undefined>>;

/**
 * In an e-mail address, `*` stays within one address. Otherwise `*@shop.example` would match `me@elsewhere.example,
 * you@shop.example`.
 */
const IN_ONE_ADDRESS = repeat(chars(allBut(oneOf(' \t\r\n,;<>@"%!'))), 0);

/** `*` is a wildcard. A variable is taken literally, and fits nothing if it is unset or empty. */
export function fitsPattern(store: Store, pattern: string, value: string, environment: Environment): boolean {
  const pieces = pattern.split(/\$\{(\w+)\}/);
  if (pieces.some((name, index) => index % 2 === 1 && !environment[name])) return false;
  const star = pattern.includes('@') ? IN_ONE_ADDRESS : ANY_TEXT;
  const parts = pieces.map((piece, index): Part =>
    index % 2 === 1 ? (environment[piece] ?? '') : parseWildcard(piece, { star }),
  );
  return contains(store.matching(...parts), value);
}

/** `a.b` looks inside `a`, and inside each item if that is a list. */
function valuesAt(input: unknown, name: string): unknown[] {
  if (Array.isArray(input)) return input.length > 0 ? input.flatMap((item) => valuesAt(item, name)) : [undefined];
  if (name === '') return [input];
  const members = new Map(Object.entries(typeof input === 'object' ? (input ?? {}) : {}));
  const [first = '', ...rest] = members.has(name) ? [name] : name.split('.');
  return valuesAt(members.get(first), rest.join('.'));
}

export const meetsRule = (
  store: Store,
  { argument, patterns }: ArgumentRule,
  input: unknown,
  environment: Environment,
): boolean =>
  valuesAt(input, argument).every(
    (value) =>
      (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean') &&
      patterns.some((pattern) => fitsPattern(store, pattern, String(value), environment)),
  );
