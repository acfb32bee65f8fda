import type { Capability } from '../../../core/access/capabilities.js';
import { type Clause, type Clauses, NO_ACCESS } from '../../../core/access/clauses.js';
import type { Access, Reading } from '../../../core/access/model.js';
import { memoize } from '../../../core/common/collections.js';
import type { Node } from '../../../core/syntax/node.js';
import { autoApprovedTools, disabledTools } from '../server-tools.js';
import { INTENDED, meansToOfferAllowedTools } from '../v2/access.js';
import { combineRules, V3_CAPABILITIES, v3Rules } from './rules.js';
import { toolGate } from './tools.js';
import { upgradedRules } from './upgrade.js';

export interface V3Source {
  agent: Node;
  upgraded: boolean;
  /** The servers that load. */
  servers: Node[];
  /** Rules that come from no file. */
  builtIn?: (capability: Capability) => Clause[];
}

export function v3Access({ agent, upgraded, servers, builtIn }: V3Source, toolsKey = 'tools'): Access {
  return memoize((capability: Capability): Clauses => {
    if (!V3_CAPABILITIES.includes(capability)) return NO_ACCESS;
    const { rules, otherwise } = upgraded
      ? upgradedRules(agent, capability, toolsKey)
      : { rules: v3Rules(agent.get('permissions'), capability), otherwise: [] };
    const ofServers = capability === 'mcp' ? [...disabledTools(servers, 'v3'), ...autoApprovedTools(servers)] : [];
    return [
      ...toolGate(agent, capability, toolsKey),
      ...combineRules(capability, [...rules, ...ofServers, ...(builtIn?.(capability) ?? [])]),
      ...otherwise,
    ];
  });
}

export const v3Readings = (source: V3Source): Reading[] =>
  source.upgraded && meansToOfferAllowedTools(source.agent)
    ? [{ note: INTENDED, access: v3Access(source, 'allowedTools') }]
    : [];
