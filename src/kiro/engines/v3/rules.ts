import { type Capability, isCapability } from '../../../core/access/capabilities.js';
import { clause, type Clause, type Clauses, type Decision, strictestWins } from '../../../core/access/clauses.js';
import { enforce } from '../../../core/common/limits.js';
import { code } from '../../../core/common/text.js';
import { type Dialect, listCompiler } from '../../../core/patterns/compile.js';
import { EVERYTHING } from '../../../core/patterns/language.js';
import { type Node, relabel, strings } from '../../../core/syntax/node.js';
import { v3Host, v3Match, v3NetworkHost, v3Path, v3Wildcard } from '../dialects.js';
import { READS_WORKSPACE } from '../v2/rules.js';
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

const effectOf = (rule: Node) => rule.get('effect')?.text ?? '';

function decisionOf(rule: Node): Decision {
  const effect = effectOf(rule);
  return effect === 'allow' || effect === 'evaluate' || effect === 'deny' ? effect : 'forcedAsk';
}

const describeRule = (rule: Node) => `the ${code(`${effectOf(rule)} ${rule.get('capability')?.text ?? ''}`)} rule`;

/** One clause for each pattern, so that each has its own line. */
export function clausesOfRule(rule: Node, capability: Capability, compile = listCompiler()): Clause[] {
  const exceptions = strings(rule.get('exclude')).map((entry) => ({
    language: compile(dialectOf(capability, 'exclude'), entry.text).language,
    origin: relabel(entry, () => `${entry.label} of ${describeRule(rule)}`, entry.list),
  }));
  const patterns = strings(rule.get('match'));
  if (patterns.every((entry) => entry.text === '*')) {
    const place = patterns[0] ?? rule.get('match') ?? rule;
    return [
      clause(
        decisionOf(rule),
        EVERYTHING,
        relabel(place, () => `${describeRule(rule)} for everything`),
        exceptions,
      ),
    ];
  }
  const list = patterns[0]?.list;
  return patterns.map((entry) => {
    const origin = relabel(entry, () => `${code(entry.text)} in ${describeRule(rule)}`, list);
    return clause(decisionOf(rule), compile(dialectOf(capability, 'match'), entry.text).language, origin, exceptions);
  });
}

/** What the `rules` and `policies` of a permissions block say about one capability, in file order. */
export function v3Rules(permissions: Node | undefined, capability: Capability): Clause[] {
  if (!permissions) return [];
  const governs = (name = '') => capabilitiesNamed(name).includes(capability);
  const rules = (permissions.get('rules')?.items ?? []).filter((rule) => governs(rule.get('capability')?.text));
  const presets = strings(permissions.get('policies')).flatMap((entry) =>
    (PRESETS.get(entry.text) ?? [])
      .filter(([, name]) => governs(name))
      .map(([effect, , language]) => clause(effect, language(), entry)),
  );
  enforce('rules', rules.length);
  const compile = listCompiler();
  return [...rules.flatMap((rule) => clausesOfRule(rule, capability, compile)), ...presets];
}

/** What holds for every agent, whatever its file says. */
function hardCoded(capability: Capability): Clause[] {
  return capability === 'fs_write' ? protectedPaths() : capability === 'fs_read' ? [READS_WORKSPACE] : [];
}

/** Network rules are the one kind in which the first match wins. */
export const combineRules = (capability: Capability, clauses: Clause[]): Clauses =>
  capability === 'sandbox_network' ? clauses : strictestWins([...hardCoded(capability), ...clauses]);
