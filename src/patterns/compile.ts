import type { Fact } from '../common/facts.js';
import { enforce } from '../common/limits.js';
import { type Language, NOTHING } from './language.js';
import { InvalidPattern, UnprovablePattern } from './pattern.js';
import { perStoreAndKey, type Store } from './store.js';

export interface Compiled {
  language: Language;
  /** Why the dialect rejects the pattern, which then matches nothing. */
  error?: Fact;
}

export type Dialect = (store: Store, source: string) => Compiled;

export const unprovable = (store: Store, dialectName: string, pattern: string, reason: Fact): Language =>
  store.opaque(`${dialectName} ${pattern}`, { kind: 'unprovable', pattern, reason });

/** Makes a parser total: a bad pattern becomes an error, and one that cannot be modelled becomes opaque. */
export const dialect = (name: string, parse: (store: Store, source: string) => Language): Dialect =>
  perStoreAndKey((store, source: string): Compiled => {
    try {
      return { language: parse(store, source) };
    } catch (error) {
      if (error instanceof InvalidPattern) return { language: NOTHING, error: error.reason };
      if (error instanceof UnprovablePattern) return { language: unprovable(store, name, source, error.reason) };
      throw error;
    }
  });

function statesIn(language: Language): number {
  if (language.kind === 'opaque') return 0;
  return language.kind === 'pattern'
    ? language.matcher.pattern.size
    : language.items.reduce((sum, item) => sum + statesIn(item), 0);
}

export type ListCompiler = (read: Dialect, source: string) => Compiled;

/** Compiles the patterns of one list. Counts and braces let short text stand for a lot, so their total is limited. */
export function listCompiler(store: Store): ListCompiler {
  const counted = new Set<Compiled>();
  let states = 0;
  return (read, source) => {
    enforce('listStates', states);
    const compiled = read(store, source);
    if (!counted.has(compiled)) enforce('listStates', (states += statesIn(compiled.language)));
    counted.add(compiled);
    return compiled;
  };
}
