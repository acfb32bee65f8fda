import type { Access } from '../../../../model/agent.js';
import { type Capability, OTHER_WAYS } from '../../../../model/capabilities.js';
import { clause, type Clause, type Clauses, mostOf } from '../../../../model/clauses.js';
import type { Store } from '../../../../patterns/store.js';
import { type Node, strings, written } from '../../../../syntax/node.js';
import { dangerousCommands } from '../v2/built-in-lists.js';
import { v2Rules, type V2Rules } from '../v2/rules.js';
import { offeredBy, selecting, settingsOf, V2_TOOLS } from '../v2/tools.js';
import { readOnlyShell } from './built-in-rules.js';

/** Kiro rewrites such a JSON agent for V3 when it starts. */
export const getsUpgraded = (agent: Node): boolean =>
  !agent.get('permissions') && Boolean(agent.first('allowedTools', 'toolsSettings'));

/** V3 has one capability for V2's four ways to read. */
function readRules(store: Store, agent: Node, toolsKey: string): V2Rules {
  const isOffered = (capability: Capability) =>
    selecting(strings(agent.get(toolsKey)), offeredBy(store, capability)).length > 0;
  const read = v2Rules(store, agent, 'fs_read');
  const searches = (['grep', 'glob', 'code_search'] as const)
    .filter(isOffered)
    .map((tool) => v2Rules(store, agent, tool));
  return {
    denies: [read, ...(isOffered('fs_read') ? [] : searches)].flatMap((rules) => rules.denies),
    trust: [read, ...searches].flatMap((rules) => rules.trust),
    allows: [read, ...searches].flatMap((rules) => rules.allows),
    otherwise: [],
  };
}

/** What V2 let an agent do, by V3's capabilities. V2's screen for dangerous commands is no part of the agent. */
export function carriedOver(store: Store, older: Access, capability: Capability): Clauses | undefined {
  if (capability === 'shell') return older('shell').filter(({ language }) => language !== dangerousCommands(store));
  if (capability !== 'mcp' && !V2_TOOLS[capability]) return undefined;
  return mostOf([capability, ...(OTHER_WAYS[capability] ?? [])].map(older));
}

/** The V2 lists of an upgraded agent, with their V2 meaning. */
export function upgradedRules(
  store: Store,
  agent: Node,
  capability: Capability,
  toolsKey: string,
): { rules: Clause[]; otherwise: Clause[] } {
  const { denies, trust, allows, otherwise } =
    capability === 'fs_read' ? readRules(store, agent, toolsKey) : v2Rules(store, agent, capability);
  const readOnly = capability === 'shell' ? settingsOf(agent, 'shell')?.get('autoAllowReadonly') : undefined;
  const preset =
    readOnly?.value === true ? [clause('allow', readOnlyShell(store), written(readOnly, 'read-only'))] : [];
  return { rules: [...denies, ...trust, ...allows, ...preset], otherwise };
}
