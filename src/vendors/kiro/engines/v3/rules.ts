import type { Capability } from '../../../../model/capabilities.js';
import { clause, type Clause, type Clauses, decisionOfEffect, strictestWins } from '../../../../model/clauses.js';
import { enforce } from '../../../../common/limits.js';
import type { Written } from '../../../../common/origin.js';
import { listCompiler, type ListCompiler } from '../../../../patterns/compile.js';
import { EVERYTHING } from '../../../../patterns/language.js';
import type { Store } from '../../../../patterns/store.js';
import { type Node, strings, texts, written } from '../../../../syntax/node.js';
import { readsWorkspace } from '../v2/rules.js';
import { PRESETS, protectedPaths } from './built-in-rules.js';
import { capabilitiesNamed, dialectOf, meansEverything } from '../../../../policy/dialect.js';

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
  if (capability === 'fs_write') return protectedPaths(store);
  return capability === 'fs_read' ? [readsWorkspace(store)] : [];
}

/** Network rules are the one kind in which the first match wins. */
export const combineRules = (store: Store, capability: Capability, clauses: Clause[]): Clauses =>
  capability === 'sandbox_network' ? clauses : strictestWins([...hardCoded(store, capability), ...clauses]);
