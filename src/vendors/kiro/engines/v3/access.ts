import { memoize } from '../../../../common/collections.js';
import type { Access, Reading } from '../../../../model/agent.js';
import type { Capability } from '../../../../model/capabilities.js';
import { type Clauses, NO_ACCESS } from '../../../../model/clauses.js';
import type { Store } from '../../../../patterns/store.js';
import { RULE_CAPABILITIES } from '../../../../policy/dialect.js';
import type { Node } from '../../../../syntax/node.js';
import { autoApprovedTools, disabledTools } from '../server-tools.js';
import { meansToOfferAllowedTools } from '../v2/access.js';
import { defaultAllows } from './built-in-rules.js';
import { combineRules, v3Rules } from './rules.js';
import { toolGate } from './tools.js';
import { upgradedRules } from './upgrade.js';

export interface V3Source {
  store: Store;
  agent: Node;
  upgraded: boolean;
  /** The servers that load. */
  servers: Node[];
  /** Only the default agent has Kiro's own allows. */
  isDefault?: boolean;
}

export function v3Access({ store, agent, upgraded, servers, isDefault }: V3Source, toolsKey = 'tools'): Access {
  return memoize((capability: Capability): Clauses => {
    if (!RULE_CAPABILITIES.includes(capability)) return NO_ACCESS;
    const { rules, otherwise } = upgraded
      ? upgradedRules(store, agent, capability, toolsKey)
      : { rules: v3Rules(store, agent.get('permissions'), capability), otherwise: [] };
    const ofServers =
      capability === 'mcp' ? [...disabledTools(store, servers, 'v3'), ...autoApprovedTools(store, servers)] : [];
    return [
      ...toolGate(store, agent, capability, toolsKey, rules),
      ...combineRules(store, capability, [
        ...rules,
        ...ofServers,
        ...(isDefault ? defaultAllows(store, capability) : []),
      ]),
      ...otherwise,
    ];
  });
}

export const v3Readings = (source: V3Source): Reading[] =>
  source.upgraded && meansToOfferAllowedTools(source.agent)
    ? [{ note: { kind: 'as-intended' }, access: v3Access(source, 'allowedTools') }]
    : [];
