// What the specifier of a rule names.
import { folderOf } from '../../../common/paths.js';
import type { Listed } from '../../../model/clauses.js';
import { HOME, modelPath, WORKSPACE } from '../../../model/paths.js';
import { allBut, oneOf } from '../../../patterns/charset.js';
import { type Dialect, dialect, unprovable } from '../../../patterns/compile.js';
import { hiddenBy, type IgnoreLine, parseIgnoreLine } from '../../../patterns/gitignore.js';
import { expandGlob } from '../../../patterns/glob.js';
import { allOf, anyOf, EVERYTHING, type Language, not, NOTHING } from '../../../patterns/language.js';
import { chars, optional, repeat } from '../../../patterns/pattern.js';
import type { Store } from '../../../patterns/store.js';
import { parseWildcard } from '../../../patterns/wildcard.js';
import { anyHostText, matchDialect, urlsOfHost, wildcardDialect } from '../../../policy/dialect.js';
import { note } from '../../kit/note.js';
import type { Rule, RuleText } from './rules.js';

/** A final `:*` is an older way to write ` *`. */
export const withSpacedStar = (specifier: string): string => specifier.trim().replace(/ ?:\*$/, ' *');

/** The bare command fits only a rule with one star. */
export const commandDialect: Dialect = (store, source) =>
  (source.includes('**') ? wildcardDialect : matchDialect)(store, withSpacedStar(source));

const IN_LABEL = repeat(chars(allBut(oneOf('./?#@:'))), 0);

export const domainDialect = dialect('Claude Code domain', (store, source) => {
  const host = /^domain:\s*([^/?#@:]+?)\.?$/.exec(source)?.[1];
  if (host === undefined) return NOTHING;
  if (host === '*') return EVERYTHING;
  const isSubdomain = host.startsWith('*.');
  const name = parseWildcard(host.slice(Number(isSubdomain)), { star: IN_LABEL, ignoreCase: true });
  return urlsOfHost(store, isSubdomain ? anyHostText() : '', name, optional('.'));
});

/** A skill's arguments are no part of the resource. */
export const skillDialect: Dialect = (store, source) =>
  wildcardDialect(store, withSpacedStar(source).replace(/^\/| \*$/g, ''));

/** The tools of servers that a name covers, as `server/tool`. A glob may stand for the server only where it restricts. */
export function serverTools(store: Store, { tool, specifier }: RuleText, restricts: boolean): Language {
  const star = tool.indexOf('*');
  const startsWithGlob = star >= 0 && 'mcp__'.startsWith(tool.slice(0, star));
  if (specifier !== undefined || !(startsWithGlob || tool.startsWith('mcp__'))) return NOTHING;
  const [server = '', name] = tool.slice(startsWithGlob ? star : 'mcp__'.length).split(/__(.*)/s);
  if (server.includes('*') && !restricts) return NOTHING;
  return wildcardDialect(store, name === undefined && server.endsWith('*') ? server : `${server}/${name ?? '*'}`)
    .language;
}

const isRelative = (path: string) => !/^(\/|~\/|\.\.\/)/.test(path);

function lineOf(path: string, restricts: boolean): IgnoreLine | undefined {
  const below = (folder: string, rest: string) => parseIgnoreLine(`/${rest || '**'}`, `${folder}/`);
  if (path.startsWith('//')) return below('', path.slice(2));
  if (path.startsWith('~/')) return below(HOME, path.slice(2));
  if (path.startsWith('/')) return below(WORKSPACE, path.slice(1));
  const [up = ''] = /^(\.\.\/)+/.exec(path) ?? [];
  if (up !== '') return below(folderOf(modelPath(`${up}x`)), path.slice(up.length));
  const relative = path.replace(/^(\.\/)+/, '') || '**';
  const isAtAnyDepth = restricts && /^[^/]+\/\*\*$/.test(relative) && relative !== '**/**';
  return parseIgnoreLine(isAtAnyDepth ? `**/${relative}` : relative, `${WORKSPACE}/`);
}

const BRACES = note('Claude Code does not document whether braces in a path stand for several paths');

/** Its source is the list's kind, the path and the negations after it, each on a line. */
const pathDialect = dialect('Claude Code path', (store, source) => {
  const [kind, path = '', ...negations] = source.split('\n');
  if (path.startsWith('!')) return NOTHING;
  const taken = negations.flatMap((negation) => lineOf(negation.slice(1), true) ?? []);
  const named = (glob: string) => {
    const line = lineOf(glob, kind !== 'allow');
    return line && !line.negated ? hiddenBy(store, line, taken) : NOTHING;
  };
  if (!/\{.*,.*\}/.test(path)) return named(path);
  return anyOf([named(path), allOf([anyOf(expandGlob(path).map(named)), unprovable(store, 'braces', path, BRACES)])]);
});

/** `negations` are `!` rules that take paths out of it. */
export function pathsOf(store: Store, { list, specifier = '' }: Rule, negations: readonly Rule[] = []): Language {
  const lines = [list === 'allow' ? list : 'deny', specifier, ...negations.map((other) => other.specifier)];
  return specifier.includes('\n') ? NOTHING : pathDialect(store, lines.join('\n')).language;
}

/** A `!` rule takes paths out of the relative restrictions before it in its own file. `later` is the rest of the list. */
export function negatedPaths(store: Store, rule: Rule, later: readonly Rule[]): Listed[] {
  if (rule.list === 'allow' || !isRelative(rule.specifier ?? '')) return [];
  const negations = later.filter(
    ({ specifier, origin }) => specifier?.startsWith('!') && origin.position.path === rule.origin.position.path,
  );
  // One negation can reopen a folder for the next.
  return negations.map(({ origin }, index) => ({
    language: not(pathsOf(store, rule, negations.slice(0, index + 1))),
    origin,
  }));
}
