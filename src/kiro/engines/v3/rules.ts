import { type Capability, isCapability } from '../../../core/access/capabilities.js';
import { clause, type Clause, type Clauses, decisionOfEffect, strictestWins } from '../../../core/access/clauses.js';
import type { PermissionRule } from '../../../core/access/engine.js';
import { enforce } from '../../../core/common/limits.js';
import type { Written } from '../../../core/common/origin.js';
import { type Dialect, listCompiler, type ListCompiler } from '../../../core/patterns/compile.js';
import { anyOf, EVERYTHING, type Language, NOTHING, without } from '../../../core/patterns/language.js';
import type { Store } from '../../../core/patterns/store.js';
import { type Node, strings, texts, written } from '../../../core/syntax/node.js';
import { v3Host, v3Match, v3NetworkHost, v3Path, v3Wildcard } from '../dialects.js';
import { readsWorkspace } from '../v2/rules.js';
import { PRESETS, protectedPaths } from './built-in-rules.js';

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

export const V3_CAPABILITIES: Capability[] = [...BUILT_IN, 'mcp', 'sandbox_network', 'workflow', 'sessions'];

const GROUPS = new Map<string, Capability[]>([
  ['filesystem', ['fs_read', 'fs_write']],
  ['builtin', BUILT_IN],
  ['all', [...BUILT_IN, 'mcp']],
]);

export const capabilitiesNamed = (name: string): Capability[] =>
  GROUPS.get(name) ?? (isCapability(name) && V3_CAPABILITIES.includes(name) ? [name] : []);

const DIALECTS: Partial<Record<Capability, Dialect>> = {
  fs_read: v3Path,
  fs_write: v3Path,
  web_fetch: v3Host,
  sandbox_network: v3NetworkHost,
};

export const dialectOf = (capability: Capability, list: 'match' | 'exclude'): Dialect =>
  DIALECTS[capability] ?? (list === 'match' ? v3Match : v3Wildcard);

const meansEverything = (patterns: readonly string[]) => patterns.every((pattern) => pattern === '*');

/** One clause for each pattern, so that each has its own line. */
function clausesOfRule(rule: Node, capability: Capability, compile: ListCompiler): Clause[] {
  const effect = rule.get('effect')?.text ?? '';
  const sourceOf = (kind: 'rule' | 'exception', node: Node, pattern?: string): Written => ({
    kind,
    key: kind === 'rule' ? 'match' : 'exclude',
    pattern,
    position: node.position,
    list: pattern === undefined ? '' : node.list,
    effect,
    capability: rule.get('capability')?.text ?? '',
  });
  const exceptions = strings(rule.get('exclude')).map((entry) => ({
    language: compile(dialectOf(capability, 'exclude'), entry.text).language,
    origin: sourceOf('exception', entry, entry.text),
  }));
  const decision = decisionOfEffect(effect);
  const patterns = strings(rule.get('match'));
  if (meansEverything(texts(rule.get('match'))))
    return [clause(decision, EVERYTHING, sourceOf('rule', patterns[0] ?? rule.get('match') ?? rule), exceptions)];
  return patterns.map((entry) =>
    clause(
      decision,
      compile(dialectOf(capability, 'match'), entry.text).language,
      sourceOf('rule', entry, entry.text),
      exceptions,
    ),
  );
}

/** What a rule that stands in no file of Kiro's covers of one capability. There it may also name V2's own. */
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

/** What the `rules` and `policies` of a permissions block say about one capability, in file order. */
export function v3Rules(store: Store, permissions: Node | undefined, capability: Capability): Clause[] {
  if (!permissions) return [];
  const governs = (name = '') => capabilitiesNamed(name).includes(capability);
  const rules = (permissions.get('rules')?.items ?? []).filter((rule) => governs(rule.get('capability')?.text));
  const presets = strings(permissions.get('policies')).flatMap((entry) =>
    (PRESETS.get(entry.text) ?? [])
      .filter(([, name]) => governs(name))
      .map(([effect, , language]) => clause(effect, language(store), written(entry, 'preset'))),
  );
  enforce('rules', rules.length);
  const compile = listCompiler(store);
  return [...rules.flatMap((rule) => clausesOfRule(rule, capability, compile)), ...presets];
}

/** What holds for every agent, whatever its file says. */
function hardCoded(store: Store, capability: Capability): Clause[] {
  return capability === 'fs_write' ? protectedPaths(store) : capability === 'fs_read' ? [readsWorkspace(store)] : [];
}

/** Network rules are the one kind in which the first match wins. */
export const combineRules = (store: Store, capability: Capability, clauses: Clause[]): Clauses =>
  capability === 'sandbox_network' ? clauses : strictestWins([...hardCoded(store, capability), ...clauses]);
