// The patterns of roles, tests and guard rules. Policy files in users' repositories depend on their meaning, so it never changes.
import { type Capability, isCapability } from '../model/capabilities.js';
import type { PermissionRule } from '../model/engine.js';
import { modelPath, outsideWorkspace, WORKSPACE } from '../model/paths.js';
import { lazy } from '../common/collections.js';
import { type Dialect, dialect, listCompiler, unprovable } from '../patterns/compile.js';
import { expandGlob, parseSegments } from '../patterns/glob.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING, without } from '../patterns/language.js';
import { ANY_TEXT, patternFault, UnprovablePattern } from '../patterns/pattern.js';
import { wholeRegex } from '../patterns/regex.js';
import type { Store } from '../patterns/store.js';
import { parseWildcard } from '../patterns/wildcard.js';

export const wildcardDialect = dialect('wildcard', (store, source) => store.matching(parseWildcard(source)));

/** In `match`, `git diff *` also covers a bare `git diff`. */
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
export const hostDialect = dialect('host', (store, source) => {
  const { scheme, star, rest } = urlParts();
  if (/[/?#@:]/.test(source)) return NOTHING;
  return store.matching(scheme, parseWildcard(source, { star, ignoreCase: true }), rest);
});

export const networkHostDialect = dialect('network host', (store, source) => {
  const host = source.toLowerCase();
  if (host === '*' || /^\*\.[^*]+$/.test(host)) return wildcardDialect(store, host).language;
  if (host.includes('*')) throw new UnprovablePattern('inner-star');
  return store.exactly(host);
});

const pathGlob = (store: Store, path: string) => store.matching(parseSegments(path.split('/')));

/** A glob is tried on the path from the workspace, or on the absolute path if it lies outside. */
function pathsOfGlob(store: Store, glob: string, source: string): Language {
  const path = modelPath(glob);
  const parts = [pathGlob(store, path)];
  if (!/[*?]|\[.+\]/.test(glob)) {
    const below = store.matching(path.replace(/\/?$/, '/'), ANY_TEXT);
    const why = patternFault('brace-contents');
    parts.push(glob === source ? below : allOf([below, unprovable(store, 'contents', source, why)]));
  }
  if (glob === '*') parts.push(unprovable(store, 'star', source, patternFault('lone-star')));
  if (path === `${WORKSPACE}/**`) parts.push(store.exactly(WORKSPACE));

  if (/^\*\*(\/|$)/.test(glob)) parts.push(allOf([pathGlob(store, modelPath(`/${glob}`)), outsideWorkspace(store)]));
  return /^(\/|\.\.(\/|$))/.test(glob) ? allOf([anyOf(parts), outsideWorkspace(store)]) : anyOf(parts);
}

export const pathDialect = dialect('minimatch path', (store, source) =>
  anyOf(expandGlob(source).map((glob) => (glob === '' ? NOTHING : pathsOfGlob(store, glob, source)))),
);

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
export const RULE_CAPABILITIES: Capability[] = [...BUILT_IN, 'mcp', 'sandbox_network', 'workflow', 'sessions'];

const GROUPS = new Map<string, Capability[]>([
  ['filesystem', ['fs_read', 'fs_write']],
  ['builtin', BUILT_IN],
  ['all', [...BUILT_IN, 'mcp']],
]);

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

export const meansEverything = (patterns: readonly string[]): boolean => patterns.every((pattern) => pattern === '*');

/** What a rule of the policy covers of one capability. */
export function coveredByRule(
  store: Store,
  { capability: name, match = [], exclude = [] }: PermissionRule,
  capability: Capability,
): Language {
  const governs =
    name === capability ||
    capabilitiesNamed(name).includes(capability) ||
    (capability === 'aws' && (name === 'all' || name === 'builtin'));
  if (!governs) return NOTHING;
  const compile = listCompiler(store);
  const among = (list: 'match' | 'exclude', patterns: string[]) =>
    anyOf(patterns.map((pattern) => compile(dialectOf(capability, list), pattern).language));
  return without(meansEverything(match) ? EVERYTHING : among('match', match), among('exclude', exclude));
}
