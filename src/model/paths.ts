import { normalPath } from '../common/paths.js';
import { anyOf, type Language, not } from '../patterns/language.js';
import { ANY_TEXT } from '../patterns/pattern.js';
import { perStore, type Store } from '../patterns/store.js';

// Where the workspace and the home folder lie is unknown, so the model gives them places named by noncharacters.
// Absolute, relative and `..` patterns then compare with no special cases.
export const WORKSPACE = '/\uFDD0/\uFDD1/\uFDD2/\uFDD3';
export const HOME = '/\uFDD4/\uFDD5';
export const PLACE_NAMES = '\uFDD0-\uFDD5';

/** The folders that a path can start from, each with the way to write it. */
export const ROOTS = new Map([
  [WORKSPACE, '.'],
  [normalPath(`${WORKSPACE}/..`), '..'],
  [normalPath(`${WORKSPACE}/../..`), '../..'],
  [normalPath(`${WORKSPACE}/../../..`), '../../..'],
  [HOME, '~'],
]);

/** A path or a glob, from the workspace, as the model holds it. */
export function modelPath(path: string): string {
  const expanded = path.replace(/^~(?=\/|$)/, HOME);
  return normalPath(expanded.startsWith('/') ? expanded : `${WORKSPACE}/${expanded}`);
}

export function displayPath(path: string): string {
  for (const [root, name] of ROOTS) {
    if (path === root) return name;
    if (path.startsWith(`${root}/`)) return (name + path.slice(root.length)).replace(/^\.\/(?!~)/, '');
  }
  return path;
}

export const insideWorkspace = perStore((store) =>
  anyOf([store.exactly(WORKSPACE), store.matching(`${WORKSPACE}/`, ANY_TEXT)]),
);

export const outsideWorkspace = (store: Store): Language => not(insideWorkspace(store));

/** Whether a pattern, as it is written, starts outside the workspace. */
export const liesOutside = (glob: string): boolean => /^(\/|~(\/|$)|(\.\/)?\.\.(\/|$))/.test(glob);
