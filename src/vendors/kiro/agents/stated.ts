import { cached, lazy } from '../../../common/collections.js';
import type { Agent } from '../../../model/agent.js';
import { ALL_CAPABILITIES, type Capability, familyOf } from '../../../model/capabilities.js';
import type { Store } from '../../../patterns/store.js';
import type { Node } from '../../../syntax/node.js';
import { numberOf } from '../../kit/numbering.js';
import { capabilitiesOfRule, v3PresetsOf, v3RulesOf } from '../engines/lists.js';
import { capabilityOfSettings } from '../engines/v2/tools.js';

// A field that is wrongly left out here makes a widening read as no change. __tests__/compare/stated.test.js checks
// both tables against the lowered clauses, for every field of the schemas.

/** Fields that no engine reads when it decides an action. */
const DECIDES_NOTHING = new Set([
  'name',
  'description',
  'prompt',
  'systemPrompt',
  'model',
  'welcomeMessage',
  'hooks',
  'resources',
]);

/** Fields that `partsOf` takes apart by capability. Any field that neither table has counts for every capability. */
const SPLIT_BY_CAPABILITY = new Set(['toolsSettings', 'permissions', 'mcpServers']);

/** What an agent's fields say of single capabilities. */
interface Parts {
  /** By family, since V3 reads the settings of V2's `grep` as rules for reading. */
  byFamily: Map<Capability, unknown[]>;
  /** The capabilities that these parts can give a clause. */
  named: Set<Capability>;
}

function partsOf(agent: Node): Parts {
  const parts: Parts = { byFamily: new Map(), named: new Set() };
  const add = (capability: Capability, part: unknown) => {
    const family = familyOf(capability);
    cached(parts.byFamily, family, () => []).push(part);
    parts.named.add(capability).add(family);
  };
  // The key of a block matters, and the index of a rule does not.
  for (const { name, value } of agent.get('toolsSettings')?.children ?? []) {
    const capability = capabilityOfSettings(name);
    if (capability) add(capability, [name, value]);
  }
  for (const rule of v3RulesOf(agent)) for (const capability of capabilitiesOfRule(rule)) add(capability, rule.value);
  const servers = agent.get('mcpServers');
  if (servers) add('mcp', [servers.name, servers.value]);
  return parts;
}

interface Statements {
  /** Holds for each family that has no statement of its own. */
  general: number;
  byFamily: Map<Capability, number>;
  mayAllow: readonly Capability[];
}

function statementsOf(store: Store, agent: Node, upgraded: boolean): Statements {
  const numberOfData = (data: unknown[]) => numberOf(store)(JSON.stringify(data));
  const presets = v3PresetsOf(agent);
  const fields: unknown[] = [upgraded, presets?.value];
  for (const { name, value } of agent.children)
    if (!DECIDES_NOTHING.has(name) && !SPLIT_BY_CAPABILITY.has(name)) fields.push(name, value);
  const general = numberOfData(fields);

  const parts = partsOf(agent);
  const byFamily = new Map<Capability, number>();
  parts.byFamily.forEach((values, family) => byFamily.set(family, numberOfData([general, values])));
  const allowsByName = [agent.get('allowedTools'), presets].some((list) => list?.children.length);
  const mayAllow = allowsByName ? ALL_CAPABILITIES : ALL_CAPABILITIES.filter((name) => parts.named.has(name));
  return { general, byFamily, mayAllow };
}

/** All that an agent's fields say of each capability, so that a comparison lowers only those that an edit touches. */
export function statedIn(store: Store, agent: Node, upgraded: boolean): Pick<Agent, 'statedAbout' | 'mayAllow'> {
  const statements = lazy(() => statementsOf(store, agent, upgraded));
  return {
    statedAbout(capability) {
      const { general, byFamily } = statements();
      return byFamily.get(familyOf(capability)) ?? general;
    },
    mayAllow: () => statements().mayAllow,
  };
}
