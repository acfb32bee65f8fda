import { ANY_CHARACTER, codePoint, has, representative } from './charset.js';
import type { Pattern } from './pattern.js';

/** Writes a pattern out with `filler` for its wildcards. The result often matches it, and reads better than a search's. */
export function sample(pattern: Pattern, filler: string): string {
  switch (pattern.kind) {
    case 'text':
      return pattern.text;
    case 'chars':
      return pattern.set === ANY_CHARACTER ? '.' : String.fromCodePoint(representative(pattern.set));
    case 'sequence':
      return pattern.items.map((item) => sample(item, filler)).join('');
    case 'choice':
      return pattern.items[0] ? sample(pattern.items[0], filler) : '';
    case 'assert':
      return '';
    case 'except':
    case 'bytes':
      return sample(pattern.item, filler);
    case 'repeat': {
      const { item, min, max } = pattern;
      const isWildcard = max === Infinity && item.kind === 'chars' && has(item.set, codePoint('x'));
      if (isWildcard) return filler;
      // `npm install*` as a regex also matches `npm instal`, but the whole word is what its author had in mind.
      const once = sample(item, filler);
      return min === 0 && max > 0 && /^[a-z]$/i.test(once) ? once : once.repeat(min);
    }
  }
}
