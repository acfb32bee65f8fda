import { expandGlob, parseSegments } from './glob.js';
import { anyOf, type Language } from './language.js';
import type { Part } from './pattern.js';
import type { Store } from './store.js';

/** The paths that a minimatch glob matches, braces included, each followed by `ending`. */
export const pathsMatching = (store: Store, source: string, ...ending: Part[]): Language =>
  anyOf(expandGlob(source).map((glob) => store.matching(parseSegments(glob.split('/')), ...ending)));
