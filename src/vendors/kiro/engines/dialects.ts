import { HOME, modelPath, WORKSPACE } from '../../../model/paths.js';
import { dialect } from '../../../patterns/compile.js';
import { AND_BELOW } from '../../../patterns/glob.js';
import { parseGlobset } from '../../../patterns/globset.js';
import { anyOf } from '../../../patterns/language.js';
import { ANY_TEXT, UnprovablePattern } from '../../../patterns/pattern.js';
import { parseRegex } from '../../../patterns/regex.js';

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
