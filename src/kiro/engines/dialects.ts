import { HOME, modelPath, OUTSIDE_WORKSPACE, WORKSPACE } from '../../core/access/paths.js';
import { lazy } from '../../core/common/collections.js';
import { dialect, unprovable } from '../../core/patterns/compile.js';
import { AND_BELOW, expandGlob, parseSegments } from '../../core/patterns/glob.js';
import { parseGlobset } from '../../core/patterns/globset.js';
import { allOf, anyOf, exactly, type Language, matching, NOTHING } from '../../core/patterns/language.js';
import { ANY_TEXT, UnprovablePattern } from '../../core/patterns/pattern.js';
import { parseRegex, wholeRegex } from '../../core/patterns/regex.js';
import { parseWildcard } from '../../core/patterns/wildcard.js';

/** V2 adds the anchors with no group, so `a|b` means "starts with a, or ends with b". */
export const v2Regex = dialect('regex', (source) =>
  matching(parseRegex(`${source.startsWith('^') ? '' : '^'}${source}${source.endsWith('$') ? '' : '$'}`)),
);

const PLACES = new Map([
  ['HOME', HOME],
  ['PWD', WORKSPACE],
]);

function expandVariables(source: string): string {
  return source.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, bare?: string, braced?: string) => {
    const place = PLACES.get(bare ?? braced ?? '');
    if (place === undefined) throw new UnprovablePattern('it depends on an environment variable');
    return place;
  });
}

/** A V2 path also covers everything below it. */
export const v2Path = dialect('globset path', (source) => {
  const path = modelPath(expandVariables(source));
  if (path === '/') return matching(path, ANY_TEXT);
  return matching(parseGlobset(path), /[^\\]\*$/.test(path) ? '' : AND_BELOW);
});

/** A V2 name is a glob only if it holds `*` or `?`. */
export const v2Name = dialect('globset', (source) =>
  /[*?]/.test(source) ? anyOf([exactly(source), matching(parseGlobset(source))]) : exactly(source),
);

export const v2AwsCall = dialect('aws', (source) =>
  matching(parseGlobset(/[:*]/.test(source) ? source : `${source}:*`)),
);

export const v2AgentName = dialect('agent name', (source) =>
  source.includes('*') ? matching(parseRegex(`^${source.replaceAll('*', '.*')}$`)) : exactly(source),
);

export const v3Wildcard = dialect('wildcard', (source) => matching(parseWildcard(source)));

/** In `match`, `git diff *` also covers a bare `git diff`. */
export const v3Match = dialect('wildcard in match', (source) => {
  const bare = /^([^*]*) \*+$/s.exec(source)?.[1];
  return anyOf([v3Wildcard(source).language, bare === undefined ? NOTHING : exactly(bare)]);
});

const urlParts = lazy(() => ({
  scheme: wholeRegex('[a-zA-Z][a-zA-Z0-9+.-]*://([^/?#]*@)?'),
  star: wholeRegex('[^/?#@:]*'),
  rest: wholeRegex('(:[0-9]*)?([/?#].*)?'),
}));

/** V3 tests only the host, so its patterns become sets of URLs and compare with V2's. */
export const v3Host = dialect('host', (source) => {
  const { scheme, star, rest } = urlParts();
  if (/[/?#@:]/.test(source)) return NOTHING;
  return matching(scheme, parseWildcard(source, { star, ignoreCase: true }), rest);
});

export const v3NetworkHost = dialect('network host', (source) => {
  const host = source.toLowerCase();
  if (host === '*' || /^\*\.[^*]+$/.test(host)) return v3Wildcard(host).language;
  if (host.includes('*')) throw new UnprovablePattern('only `*.suffix` has a documented meaning');
  return exactly(host);
});

const pathGlob = (path: string) => matching(parseSegments(path.split('/')));

/** A glob is tried on the path from the workspace, or on the absolute path if it lies outside. */
function v3Glob(glob: string, source: string): Language {
  const path = modelPath(glob);
  const parts = [pathGlob(path)];
  if (!/[*?]|\[.+\]/.test(glob)) {
    const below = matching(path.replace(/\/?$/, '/'), ANY_TEXT);
    const why = 'whether a brace covers the contents of a folder is not documented';
    parts.push(glob === source ? below : allOf([below, unprovable('contents', source, why)]));
  }
  if (glob === '*') parts.push(unprovable('star', source, 'beside other patterns, `*` may mean everything'));
  if (path === `${WORKSPACE}/**`) parts.push(exactly(WORKSPACE));

  if (/^\*\*(\/|$)/.test(glob)) parts.push(allOf([pathGlob(modelPath(`/${glob}`)), OUTSIDE_WORKSPACE]));
  return /^(\/|\.\.(\/|$))/.test(glob) ? allOf([anyOf(parts), OUTSIDE_WORKSPACE]) : anyOf(parts);
}

export const v3Path = dialect('minimatch path', (source) =>
  anyOf(expandGlob(source).map((glob) => (glob === '' ? NOTHING : v3Glob(glob, source)))),
);
