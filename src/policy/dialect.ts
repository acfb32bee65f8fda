// The language of the policy's rules: the names of capabilities, and the patterns for each. Users' policy files depend
// on its meaning, so it never changes. A vendor whose rules mean the same may borrow it, until they differ.
import { type Capability, isCapability } from '../model/capabilities.js';
import type { PermissionRule } from '../model/engine.js';
import { modelPath, outsideWorkspace, WORKSPACE } from '../model/paths.js';
import { lazy } from '../common/collections.js';
import { type Dialect, dialect, listCompiler, unprovable } from '../patterns/compile.js';
import { expandGlob, parseSegments } from '../patterns/glob.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING, without } from '../patterns/language.js';
import { ANY_TEXT, type Part, type Pattern, patternFault, UnprovablePattern } from '../patterns/pattern.js';
import { wholeRegex } from '../patterns/regex.js';
import type { Store } from '../patterns/store.js';
import { parseWildcard } from '../patterns/wildcard.js';
import { READ_ONLY, readOnlyCommands } from './read-only-commands.js';

/** `*` stands for any text, and nothing else is special. */
export const wildcardDialect = dialect('wildcard', (store, source) => store.matching(parseWildcard(source)));

export const anyWildcard = (store: Store, patterns: readonly string[]): Language =>
  anyOf(patterns.map((pattern) => wildcardDialect(store, pattern).language));

/** In `match`, `git diff *` also covers a bare `git diff`. In `exclude` it does not. */
export const matchDialect = dialect('wildcard in match', (store, source) => {
  const bare = /^([^*]*) \*+$/s.exec(source)?.[1];
  return anyOf([wildcardDialect(store, source).language, bare === undefined ? NOTHING : store.exactly(bare)]);
});

const urlParts = lazy(() => ({
  scheme: wholeRegex('[a-zA-Z][a-zA-Z0-9+.-]*://([^/?#]*@)?'),
  star: wholeRegex('[^/?#@:]*'),
  rest: wholeRegex('(:[0-9]*)?([/?#].*)?'),
}));

/** A host stands for all of its URLs, so that it compares with a pattern for whole URLs. */
export const urlsOfHost = (store: Store, ...host: Part[]): Language =>
  store.matching(urlParts().scheme, ...host, urlParts().rest);

export const anyHostText = (): Pattern => urlParts().star;

export const hostDialect = dialect('host', (store, source) =>
  /[/?#@:]/.test(source)
    ? NOTHING
    : urlsOfHost(store, parseWildcard(source, { star: anyHostText(), ignoreCase: true })),
);

/** A host name, `*.` and a domain, or `*`. */
export const networkHostDialect = dialect('network host', (store, source) => {
  const host = source.toLowerCase();
  if (host === '*' || /^\*\.[^*]+$/.test(host)) return wildcardDialect(store, host).language;
  if (host.includes('*')) throw new UnprovablePattern('inner-star');
  return store.exactly(host);
});

const pathGlob = (store: Store, path: string) => store.matching(parseSegments(path.split('/')));

/** `glob` is one of those that the braces of `source` expand to. */
function pathsOfGlob(store: Store, glob: string, source: string): Language {
  const path = modelPath(glob);
  const parts = [pathGlob(store, path)];
  const isLiteral = !/[*?]|\[.+\]/.test(glob);
  if (isLiteral) {
    // A folder covers its contents. Inside braces that is left open, so no proof rests on it.
    const below = store.matching(path.replace(/\/?$/, '/'), ANY_TEXT);
    const why = patternFault('brace-contents');
    parts.push(glob === source ? below : allOf([below, unprovable(store, 'contents', source, why)]));
  }
  // Beside other patterns, it is left open whether a lone `*` means the top folder's files or everything.
  if (glob === '*') parts.push(unprovable(store, 'star', source, patternFault('lone-star')));
  if (path === `${WORKSPACE}/**`) parts.push(store.exactly(WORKSPACE));

  const startsAnywhere = /^\*\*(\/|$)/.test(glob);
  if (startsAnywhere) parts.push(allOf([pathGlob(store, modelPath(`/${glob}`)), outsideWorkspace(store)]));
  const startsOutside = /^(\/|\.\.(\/|$))/.test(glob);
  return startsOutside ? allOf([anyOf(parts), outsideWorkspace(store)]) : anyOf(parts);
}

/** A minimatch glob. It is tried on the path from the workspace, or on the absolute path of a file outside it. */
export const pathDialect = dialect('minimatch path', (store, source) =>
  anyOf(expandGlob(source).map((glob) => (glob === '' ? NOTHING : pathsOfGlob(store, glob, source)))),
);

/** What a rule about `builtin` governs. */
const BUILT_IN: Capability[] = [
  'fs_read',
  'fs_write',
  'shell',
  'web_fetch',
  'web_search',
  'subagent',
  'skill',
  'power',
  'context',
  'diagnostics',
];

/** The capabilities that a rule can name one by one. */
export const RULE_CAPABILITIES: Capability[] = [...BUILT_IN, 'mcp', 'sandbox_network', 'workflow', 'sessions'];

const GROUPS = new Map<string, Capability[]>([
  ['filesystem', ['fs_read', 'fs_write']],
  ['builtin', BUILT_IN],
  ['all', [...BUILT_IN, 'mcp']],
]);

/** What the `capability` of a rule stands for. An unknown name stands for nothing. */
export const capabilitiesNamed = (name: string): Capability[] =>
  GROUPS.get(name) ?? (isCapability(name) && RULE_CAPABILITIES.includes(name) ? [name] : []);

const DIALECTS: Partial<Record<Capability, Dialect>> = {
  fs_read: pathDialect,
  fs_write: pathDialect,
  web_fetch: hostDialect,
  sandbox_network: networkHostDialect,
};

export const dialectOf = (capability: Capability, list: 'match' | 'exclude'): Dialect =>
  DIALECTS[capability] ?? (list === 'match' ? matchDialect : wildcardDialect);

/** A `match` that is empty, or holds nothing but `*`, covers every resource in any dialect. */
export const meansEverything = (patterns: readonly string[]): boolean => patterns.every((pattern) => pattern === '*');

type Scope = Omit<PermissionRule, 'effect'>;

/** A policy can also govern `aws`, by name or as one of the built-in capabilities. */
const governs = (name: string, capability: Capability) =>
  name === capability ||
  capabilitiesNamed(name).includes(capability) ||
  (capability === 'aws' && (name === 'all' || name === 'builtin'));

/** What the `match` and the `exclude` of a rule each cover of one capability. */
export function listsOfRule(
  store: Store,
  rule: Scope,
  capability: Capability,
): Record<'matched' | 'excluded', Language> {
  if (!governs(rule.capability, capability)) return { matched: NOTHING, excluded: NOTHING };
  const compile = listCompiler(store);
  const among = (list: 'match' | 'exclude') =>
    anyOf(
      (rule[list] ?? []).map((pattern) =>
        capability === 'shell' && pattern === READ_ONLY
          ? readOnlyCommands(store)
          : compile(dialectOf(capability, list), pattern).language,
      ),
    );
  return { matched: meansEverything(rule.match ?? []) ? EVERYTHING : among('match'), excluded: among('exclude') };
}

/** What a rule covers of one capability. */
export function coveredByRule(store: Store, rule: Scope, capability: Capability): Language {
  const { matched, excluded } = listsOfRule(store, rule, capability);
  return without(matched, excluded);
}
