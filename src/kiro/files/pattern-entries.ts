import type { Capability } from '../../core/access/capabilities.js';
import { memoizeWeakly } from '../../core/common/collections.js';
import { type Dialect, listCompiler } from '../../core/patterns/compile.js';
import { type Node, strings } from '../../core/syntax/node.js';
import { V2_LISTS } from '../engines/v2/rules.js';
import { settingsOf } from '../engines/v2/tools.js';
import { capabilitiesNamed, dialectOf } from '../engines/v3/rules.js';
import type { ConfigFile } from './config-file.js';

/** One pattern as its author wrote it, for the rules about spelling. */
export interface PatternEntry {
  node: Node;
  engine: 'v2' | 'v3';
  capability: Capability;
  dialect: Dialect;
  /** `exclude` for an exception to a V3 rule. */
  effect: string;
}

/** The V3 rules of an agent or of a permissions file. */
export function ruleNodes({ kind, document }: ConfigFile): Node[] {
  const owner =
    kind === 'permissions' ? document?.root : kind.endsWith('Agent') ? document?.root?.get('permissions') : undefined;
  return owner?.get('rules')?.items ?? [];
}

function v2Entries(agent: Node): PatternEntry[] {
  return Object.entries(V2_LISTS).flatMap(([name, { dialect, allow, deny }]) => {
    const capability = name as Capability;
    const settings = settingsOf(agent, capability);
    const inList = (effect: string, key = '') =>
      strings(settings?.get(key)).map((node) => ({ node, engine: 'v2' as const, capability, dialect, effect }));
    return settings ? [...inList('allow', allow), ...inList('deny', deny)] : [];
  });
}

function v3Entries(rule: Node): PatternEntry[] {
  const [capability, , third] = capabilitiesNamed(rule.get('capability')?.text ?? '');
  // A pattern under `all` or `builtin` is read in every dialect at once.
  if (!capability || third) return [];
  return (['match', 'exclude'] as const).flatMap((key) => {
    const effect = key === 'exclude' ? key : (rule.get('effect')?.text ?? '');
    return strings(rule.get(key)).map((node) => ({
      node,
      engine: 'v3' as const,
      capability,
      dialect: dialectOf(capability, key),
      effect,
    }));
  });
}

export const patternEntries = memoizeWeakly((file: ConfigFile): PatternEntry[] => {
  const entries = [
    ...(file.kind === 'jsonAgent' && file.document?.root ? v2Entries(file.document.root) : []),
    ...ruleNodes(file).flatMap(v3Entries),
  ];
  const compile = listCompiler();
  // Every reader compiles them, so a file past the limit stops here.
  for (const { dialect, node } of entries) compile(dialect, node.text);
  return entries;
});
