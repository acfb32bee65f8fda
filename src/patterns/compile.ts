import { memoize } from '../common/collections.js';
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
