import { memoize } from '../common/collections.js';
import { enforce } from '../common/limits.js';
import { code } from '../common/text.js';
import { type Language, NOTHING, opaque } from './language.js';
import { InvalidPattern, UnprovablePattern } from './pattern.js';

export interface Compiled {
  language: Language;
  /** Why the dialect rejects the pattern, which then matches nothing. */
  error?: string;
}

export type Dialect = (source: string) => Compiled;

export const unprovable = (dialectName: string, source: string, why: string): Language =>
  opaque(`${dialectName} ${source}`, `what ${code(source)} matches cannot be proved: ${why}`);

/** Makes a parser total: a bad pattern becomes an error, and one that cannot be modelled becomes opaque. */
export const dialect = (name: string, parse: (source: string) => Language): Dialect =>
  memoize((source: string): Compiled => {
    try {
      return { language: parse(source) };
    } catch (error) {
      if (error instanceof InvalidPattern) return { language: NOTHING, error: error.message };
      if (error instanceof UnprovablePattern) return { language: unprovable(name, source, error.message) };
      throw error;
    }
  });

function statesIn(language: Language): number {
  if (language.kind === 'opaque') return 0;
  return language.kind === 'pattern'
    ? language.pattern.size
    : language.items.reduce((sum, item) => sum + statesIn(item), 0);
}

/** Compiles the patterns of one list. Counts and braces let short text stand for a lot, so their total is limited. */
export function listCompiler(): (read: Dialect, source: string) => Compiled {
  const counted = new Set<Compiled>();
  let states = 0;
  return (read, source) => {
    enforce('listStates', states);
    const compiled = read(source);
    if (!counted.has(compiled)) enforce('listStates', (states += statesIn(compiled.language)));
    counted.add(compiled);
    return compiled;
  };
}
