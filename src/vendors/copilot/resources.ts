// What the editor and the command line name in the same way.
import { EVERYTHING, type Language } from '../../patterns/language.js';
import { ANY_TEXT, choice, optional } from '../../patterns/pattern.js';
import { wholeRegex } from '../../patterns/regex.js';
import type { Store } from '../../patterns/store.js';
import { parseWildcard } from '../../patterns/wildcard.js';
import { because } from '../kit/note.js';

export const BY_DEFAULT = because('Copilot does this inside the workspace without asking');

/** A pattern covers all below its path. `*.` also fits the bare domain, and `:*` no port. */
export function urlsOf(store: Store, pattern: string): Language {
  if (pattern === '*') return EVERYTHING;
  const [, scheme, anySub, host = '', anyPort, path = ''] =
    /^(?:([^./:]*):\/\/)?(\*\.)?([^/?#]*?)(:\*)?(\/[^?#]*?)?\/*(?:[?#].*)?$/s.exec(pattern) ?? [];
  const star = wholeRegex('[^/?#]*');
  return store.matching(
    scheme === undefined ? choice('http', 'https') : parseWildcard(scheme, { star: wholeRegex('[a-z]*') }),
    '://',
    anySub ? optional(star, '.') : '',
    parseWildcard(host, { star, ignoreCase: true }),
    anyPort ? wholeRegex('(:[0-9]*)?') : '',
    parseWildcard(path.replace(/\/$/, '')),
    optional(choice('/', '?', '#'), ANY_TEXT),
  );
}
