import { posix } from 'node:path';
import { anyOf, exactly, matching, not } from '../patterns/language.js';
import { ANY_TEXT } from '../patterns/pattern.js';

// Where the workspace and the home folder lie is unknown, so the model gives them places named by noncharacters.
// Absolute, relative and `..` patterns then compare with no special cases.
export const WORKSPACE = '/\uFDD0/\uFDD1/\uFDD2/\uFDD3';
export const HOME = '/\uFDD4/\uFDD5';
export const PLACE_NAMES = '\uFDD0-\uFDD5';

/** The folders that a path can start from, each with the way to write it. */
export const ROOTS = new Map([
  [WORKSPACE, '.'],
  [posix.resolve(WORKSPACE, '..'), '..'],
  [posix.resolve(WORKSPACE, '../..'), '../..'],
  [posix.resolve(WORKSPACE, '../../..'), '../../..'],
  [HOME, '~'],
]);

/** A path or a glob, from the workspace, as the model holds it. */
export const modelPath = (path: string): string => posix.resolve(WORKSPACE, path.replace(/^~(?=\/|$)/, HOME));

export function displayPath(path: string): string {
  for (const [root, name] of ROOTS) {
    if (path === root) return name;
    if (path.startsWith(`${root}/`)) return (name + path.slice(root.length)).replace(/^\.\/(?!~)/, '');
  }
  return path;
}

/** A path with everything below it. */
const subtree = (path: string) => anyOf([exactly(path), matching(`${path}/`, ANY_TEXT)]);

export const IN_WORKSPACE = subtree(WORKSPACE);
export const OUTSIDE_WORKSPACE = not(IN_WORKSPACE);
