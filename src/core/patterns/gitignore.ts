import { AND_BELOW, parseSegments } from './glob.js';
import { anyOf, type Language } from './language.js';
import { ANY_TEXT, choice, except, type Pattern, sequence } from './pattern.js';
import type { Store } from './store.js';

export interface IgnoreLine {
  /** The files and folders that the line names, with no trailing slash. */
  pattern: Pattern;
  foldersOnly: boolean;
  negated: boolean;
}

function trimUnescapedSpaces(line: string): string {
  let end = line.length;
  while (line[end - 1] === ' ') end--;
  let backslashes = 0;
  while (line[end - backslashes - 1] === '\\') backslashes++;
  return line.slice(0, end + (backslashes % 2));
}

/** One line of an ignore file in the folder `prefix`. Undefined for a blank line or a comment. */
export function parseIgnoreLine(source: string, prefix: string): IgnoreLine | undefined {
  const line = trimUnescapedSpaces(source);
  const negated = line.startsWith('!');
  const foldersOnly = line.endsWith('/');
  const glob = line.slice(Number(negated), line.length - Number(foldersOnly));
  if (glob === '' || line.startsWith('#')) return undefined;
  const segments = glob.includes('/') ? glob.replace(/^\//, '').split('/') : ['**', glob];
  return { pattern: sequence(prefix, parseSegments(segments, { escapes: true })), foldersOnly, negated };
}

/**
 * The paths that a line hides, given the negations after it. A negation cannot bring back what lies in a hidden
 * folder, so it is taken from the folder's name before the contents are added.
 */
export function hiddenBy(store: Store, line: IgnoreLine, negations: readonly IgnoreLine[] = []): Language {
  const left = (others: readonly IgnoreLine[]) => except(line.pattern, choice(...others.map((other) => other.pattern)));
  if (line.foldersOnly) return store.matching(left(negations), '/', ANY_TEXT);
  const forFiles = negations.filter((other) => !other.foldersOnly);
  const withContents = store.matching(left(negations), AND_BELOW);
  return forFiles.length === negations.length ? withContents : anyOf([store.matching(left(forFiles)), withContents]);
}
