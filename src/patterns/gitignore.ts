import { groupBy } from '../common/collections.js';
import { factoredChoice } from './factor.js';
import { AND_BELOW, parseSegments } from './glob.js';
import { allOf, anyOf, type Language, not } from './language.js';
import { ANY_TEXT, except, fixedStart, type Pattern, sequence } from './pattern.js';
import type { Store } from './store.js';

export interface IgnoreLine {
  /** The files and folders that the line names, with no trailing slash. */
  pattern: Pattern;
  /** Their last name. */
  name: Pattern;
  /** The longest path that they all lie at or below, with a trailing slash. */
  base: string;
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
  const pattern = sequence(prefix, parseSegments(segments, { escapes: true }));
  const start = pattern.kind === 'text' ? `${pattern.text}/` : fixedStart(pattern);
  const name = parseSegments(segments.slice(-1), { escapes: true });
  return { pattern, name, base: start.slice(0, start.lastIndexOf('/') + 1), foldersOnly, negated };
}

/** As in git, `!` cannot bring back a file inside a hidden folder. So negations apply first, and then the contents are added. */
function hiddenDespite(store: Store, line: IgnoreLine, negations: readonly IgnoreLine[]): Language {
  const left = (others: readonly IgnoreLine[]) =>
    except(line.pattern, factoredChoice(others.map((other) => other.pattern)));
  if (line.foldersOnly) return store.matching(left(negations), '/', ANY_TEXT);
  const forFiles = negations.filter((other) => !other.foldersOnly);
  const withContents = store.matching(left(negations), AND_BELOW);
  return forFiles.length === negations.length ? withContents : anyOf([store.matching(left(forFiles)), withContents]);
}

export const basesOnTheWay = (base: string): string[] =>
  [...base.matchAll(/\//g)].map(({ index }) => base.slice(0, index + 1));

/** Up to this many negations go into one automaton. More are split by folder, to keep each automaton small. */
const FEW_NEGATIONS = 8;

/** The paths that a line hides, given the negations after it. */
export function hiddenBy(store: Store, line: IgnoreLine, negations: readonly IgnoreLine[] = []): Language {
  if (negations.length <= FEW_NEGATIONS) return hiddenDespite(store, line, negations);
  const byBase = groupBy(negations, ({ base }) => base);
  const hiddenIn = (base: string) =>
    hiddenDespite(
      store,
      line,
      basesOnTheWay(base).flatMap((outer) => byBase.get(outer) ?? []),
    );
  return allOf([
    hiddenIn(line.base),
    ...[...byBase.keys()].map((base) => anyOf([not(store.matching(base.slice(0, -1), AND_BELOW)), hiddenIn(base)])),
  ]);
}
