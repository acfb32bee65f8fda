import type { Capability } from '../../../model/capabilities.js';
import { type Compiled, type Dialect, listCompiler } from '../../../patterns/compile.js';
import { perStoreAndKey } from '../../../patterns/store.js';
import { type Node, strings } from '../../../syntax/node.js';
import { isAgentFile } from '../agents/agent-file.js';
import type { EngineName } from '../engines/names.js';
import { V2_LISTS } from '../engines/v2/rules.js';
import { settingsOf } from '../engines/v2/tools.js';
import { capabilitiesNamed, dialectOf } from '../../../policy/dialect.js';
import type { ConfigFile } from '../files/config-file.js';

/** One pattern as its author wrote it, for the rules about spelling. */
export interface PatternEntry extends Compiled {
  node: Node;
  engine: EngineName;
  capability: Capability;
  dialect: Dialect;
  /** `exclude` for an exception to a V3 rule. */
  effect: string;
}

/** The V3 rules of an agent or of a permissions file. */
export function ruleNodes(file: ConfigFile): Node[] {
  const root = file.document?.root;
  if (file.kind === 'permissions') return root?.get('rules')?.items ?? [];
  return isAgentFile(file) ? (root?.get('permissions')?.get('rules')?.items ?? []) : [];
}

type Uncompiled = Omit<PatternEntry, keyof Compiled>;

function v2Entries(agent: Node): Uncompiled[] {
  return Object.entries(V2_LISTS).flatMap(([name, { dialect, allow, deny }]) => {
    const capability = name as Capability;
    const settings = settingsOf(agent, capability);
    const inList = (effect: string, key = '') =>
      strings(settings?.get(key)).map((node) => ({ node, engine: 'v2' as const, capability, dialect, effect }));
    return settings ? [...inList('allow', allow), ...inList('deny', deny)] : [];
  });
}

function v3Entries(rule: Node): Uncompiled[] {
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

export const patternEntries = perStoreAndKey((store, file: ConfigFile): PatternEntry[] => {
  const entries = [
    ...(file.kind === 'jsonAgent' && file.document?.root ? v2Entries(file.document.root) : []),
    ...ruleNodes(file).flatMap(v3Entries),
  ];
  const compile = listCompiler(store);
  return entries.map((entry) => ({ ...entry, ...compile(entry.dialect, entry.node.text) }));
});

/** The enabled MCP servers of an agent or of `mcp.json`. */
export function serverNodes(file: ConfigFile): Node[] {
  if (file.kind !== 'mcp' && !isAgentFile(file)) return [];
  const servers = file.document?.root?.get('mcpServers')?.members ?? [];
  return servers.filter((server) => server.get('disabled')?.value !== true);
}
