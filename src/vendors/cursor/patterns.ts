// What a pattern names. Cursor's pages leave some forms open, so most patterns have two meanings: a `loose` one, in
// which every form does what its author meant, and a `documented` one, in which only the published forms do.
import { modelPath } from '../../model/paths.js';
import { allBut, oneOf } from '../../patterns/charset.js';
import { dialect, unprovable } from '../../patterns/compile.js';
import { AND_BELOW, expandGlob, parseSegments } from '../../patterns/glob.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import { ANY_TEXT, chars, optional, type Part, repeat } from '../../patterns/pattern.js';
import { anyRegex } from '../../patterns/regex.js';
import type { Store } from '../../patterns/store.js';
import { parseWildcard } from '../../patterns/wildcard.js';
import { hostDialect, networkHostDialect } from '../../policy/dialect.js';
import { note } from '../kit/note.js';

export type Meaning = 'loose' | 'documented';

type Reader = (store: Store, pattern: string) => Language;

/** Where the pattern is faulty or too hard, `dialect` answers in the reader's place. */
function meanings(name: string, readers: Record<Meaning, Reader>) {
  return {
    loose: dialect(`loose Cursor ${name}`, readers.loose),
    documented: dialect(`Cursor ${name}`, readers.documented),
  };
}

export type Meanings = ReturnType<typeof meanings>;

const ANY_ARGUMENTS = optional(' ', ANY_TEXT);
const IN_ONE_WORD = repeat(chars(allBut(oneOf(' '))), 0);

const isBlanket = (pattern: string) => /^\*+(:\*+)?$/.test(pattern);
const glob = (text: string, star = ANY_TEXT) => parseWildcard(text, { star, question: true });

/** `git`, `git:push*`, and loosely also `git push`. */
export const COMMANDS = meanings('command', {
  loose(store, pattern) {
    if (isBlanket(pattern)) return EVERYTHING;
    const words = pattern.replace(/^([^\s:]+):/, '$1 ');
    const bare = words.replace(/[ :]\*+$/, '');
    // In `npm run test:*` the colon may be part of a script's name, but not after a flag.
    const starts = / -\S*:\*+$/.test(words) ? [bare] : [bare, words];
    return anyOf(starts.map((start) => store.matching(glob(start), ANY_ARGUMENTS)));
  },
  documented(store, pattern) {
    if (isBlanket(pattern)) return EVERYTHING;
    const [program = '', rest = '*'] = pattern.split(/:(.*)/s);
    if (/\s/.test(program)) return NOTHING;
    return store.matching(glob(program, IN_ONE_WORD), ...(rest === '*' ? [ANY_ARGUMENTS] : [' ', glob(rest)]));
  },
});

const pathsOf = (store: Store, path: string, ...below: Part[]) =>
  store.matching(parseSegments(modelPath(path).split('/')), ...below);

/** A glob from the workspace. Loosely, braces expand and a folder covers its contents. */
export const PATHS = meanings('path', {
  loose: (store, pattern) => anyOf(expandGlob(pattern).map((path) => pathsOf(store, path, AND_BELOW))),
  documented: (store, pattern) => pathsOf(store, pattern),
});

const urlsOf: Reader = (store, host) => (host === '*' ? EVERYTHING : hostDialect(store, host).language);

/** A domain. Loosely, a URL or `domain:` and a name stand for their host. */
export const DOMAINS = meanings('domain', {
  loose: (store, pattern) => urlsOf(store, pattern.replace(/^(domain:|\w+:\/\/)|[/:].*/gs, '')),
  documented: urlsOf,
});

function toolsOf(store: Store, pattern: string, ignoreCase: boolean): Language {
  if (!pattern.includes(':')) return NOTHING;
  if (isBlanket(pattern)) return EVERYTHING;
  return store.matching(parseWildcard(pattern.replace(/:(?=[^:]*$)/, '/'), { ignoreCase }));
}

/** `server:tool`. Loosely, case does not count and a server's name stands for all its tools. */
export const TOOLS = meanings('tool', {
  loose: (store, pattern) => toolsOf(store, pattern.includes(':') ? pattern : `${pattern}:*`, true),
  documented: (store, pattern) => toolsOf(store, pattern, false),
});

const RANGE = note('agent-fence does not work out which addresses a range holds');

/** A host that sandboxed commands reach. Here `*.example.com` also covers `example.com`. */
export const sandboxHosts = dialect('Cursor sandbox host', (store, pattern) => {
  if (/^[\d.:a-f]+\/\d+$/i.test(pattern))
    return allOf([anyRegex(store, '[0-9.]+', '[0-9a-f]*:[0-9a-f:]*'), unprovable(store, 'range', pattern, RANGE)]);
  const host = pattern.replace(/^\w+:\/\/|\/.*/gs, '');
  return anyOf([host, host.replace(/^\*\./, '')].map((name) => networkHostDialect(store, name).language));
});
