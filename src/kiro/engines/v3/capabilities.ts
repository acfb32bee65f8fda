// What a V3 rule is about, and in which dialect its patterns are.
import { type Capability, isCapability } from '../../../core/access/capabilities.js';
import type { PermissionRule } from '../../../core/access/engine.js';
import { type Dialect, listCompiler } from '../../../core/patterns/compile.js';
import { anyOf, EVERYTHING, type Language, NOTHING, without } from '../../../core/patterns/language.js';
import type { Store } from '../../../core/patterns/store.js';
import { v3Host, v3Match, v3NetworkHost, v3Path, v3Wildcard } from '../dialects.js';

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

export const meansEverything = (patterns: readonly string[]): boolean => patterns.every((pattern) => pattern === '*');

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
