import { HOME, modelPath, outsideWorkspace, WORKSPACE } from '../../core/access/paths.js';
import { lazy } from '../../core/common/collections.js';
import { dialect, unprovable } from '../../core/patterns/compile.js';
import { AND_BELOW, expandGlob, parseSegments } from '../../core/patterns/glob.js';
import { parseGlobset } from '../../core/patterns/globset.js';
import { allOf, anyOf, type Language, NOTHING } from '../../core/patterns/language.js';
import { ANY_TEXT, patternFault, UnprovablePattern } from '../../core/patterns/pattern.js';
import { parseRegex, wholeRegex } from '../../core/patterns/regex.js';
import type { Store } from '../../core/patterns/store.js';
import { parseWildcard } from '../../core/patterns/wildcard.js';

/** V2 adds the anchors with no group, so `a|b` means "starts with a, or ends with b". */
export const v2Regex = dialect('regex', (store, source) =>
  store.matching(parseRegex(`${source.startsWith('^') ? '' : '^'}${source}${source.endsWith('$') ? '' : '$'}`)),
);

const PLACES = new Map([
  ['HOME', HOME],
  ['PWD', WORKSPACE],
]);

function expandVariables(source: string): string {
  return source.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
    const place = PLACES.get(bare ?? braced ?? '');
    if (place === undefined) throw new UnprovablePattern('variable');
    return place;
  });
}

/** A V2 path also covers everything below it. */
export const v2Path = dialect('globset path', (store, source) => {
  const path = modelPath(expandVariables(source));
  if (path === '/') return store.matching(path, ANY_TEXT);
  return store.matching(parseGlobset(path), /[^\\]\*$/.test(path) ? '' : AND_BELOW);
});

/** A V2 name is a glob only if it holds `*` or `?`. */
export const v2Name = dialect('globset', (store, source) =>
  /[*?]/.test(source) ? anyOf([store.exactly(source), store.matching(parseGlobset(source))]) : store.exactly(source),
);

export const v2AwsCall = dialect('aws', (store, source) =>
  store.matching(parseGlobset(/[:*]/.test(source) ? source : `${source}:*`)),
);

export const v2AgentName = dialect('agent name', (store, source) =>
  source.includes('*') ? store.matching(parseRegex(`^${source.replaceAll('*', '.*')}$`)) : store.exactly(source),
);

export const v3Wildcard = dialect('wildcard', (store, source) => store.matching(parseWildcard(source)));

/** In `match`, `git diff *` also covers a bare `git diff`. */
export const v3Match = dialect('wildcard in match', (store, source) => {
  const bare = /^([^*]*) \*+$/s.exec(source)?.[1];
  return anyOf([v3Wildcard(store, source).language, bare === undefined ? NOTHING : store.exactly(bare)]);
});

const urlParts = lazy(() => ({
  scheme: wholeRegex('[a-zA-Z][a-zA-Z0-9+.-]*://([^/?#]*@)?'),
  star: wholeRegex('[^/?#@:]*'),
  rest: wholeRegex('(:[0-9]*)?([/?#].*)?'),
}));

/** V3 tests only the host, so its patterns become sets of URLs and compare with V2's. */
export const v3Host = dialect('host', (store, source) => {
  const { scheme, star, rest } = urlParts();
  if (/[/?#@:]/.test(source)) return NOTHING;
  return store.matching(scheme, parseWildcard(source, { star, ignoreCase: true }), rest);
});

export const v3NetworkHost = dialect('network host', (store, source) => {
  const host = source.toLowerCase();
  if (host === '*' || /^\*\.[^*]+$/.test(host)) return v3Wildcard(store, host).language;
  if (host.includes('*')) throw new UnprovablePattern('inner-star');
  return store.exactly(host);
});

const pathGlob = (store: Store, path: string) => store.matching(parseSegments(path.split('/')));

/** A glob is tried on the path from the workspace, or on the absolute path if it lies outside. */
function v3Glob(store: Store, glob: string, source: string): Language {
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

export const v3Path = dialect('minimatch path', (store, source) =>
  anyOf(expandGlob(source).map((glob) => (glob === '' ? NOTHING : v3Glob(store, glob, source)))),
);
