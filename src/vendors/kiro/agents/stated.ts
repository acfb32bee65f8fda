import { ALL_CAPABILITIES, type Capability, familyOf } from '../../../model/capabilities.js';
import type { Agent } from '../../../model/model.js';
import { lazy } from '../../../common/collections.js';
import type { Node } from '../../../syntax/node.js';
import { capabilityOfSettings } from '../engines/v2/tools.js';
import { capabilitiesNamed } from '../../../policy/dialect.js';

/** Fields that decide no action, and those that are taken apart by capability. Any other counts for all of them. */
const SET_APART = new Set(
  'name description prompt systemPrompt model welcomeMessage hooks resources mcpServers toolsSettings permissions'.split(
    ' ',
  ),
);

/** All that an agent's fields say of each capability, so that a comparison lowers only those that an edit touches. */
export function statedIn(agent: Node, upgraded: boolean): Pick<Agent, 'statedAbout' | 'mayAllow'> {
  const shared = lazy(() => {
    const fields = agent.children.filter(({ name }) => !SET_APART.has(name)).map(({ name, value }) => [name, value]);
    return JSON.stringify([upgraded, fields, agent.get('permissions')?.get('policies')?.value]);
  });
  const own = lazy(() => {
    const texts = new Map<Capability, string>();
    const add = (capability: Capability, node: Node) => {
      const family = familyOf(capability);
      texts.set(family, (texts.get(family) ?? '') + JSON.stringify([node.parent?.isObject && node.key, node.value]));
    };
    for (const block of agent.get('toolsSettings')?.children ?? []) {
      const capability = capabilityOfSettings(block.name);
      if (capability) add(capability, block);
    }
    for (const rule of agent.get('permissions')?.get('rules')?.items ?? []) {
      for (const capability of capabilitiesNamed(rule.get('capability')?.text ?? '')) add(capability, rule);
    }
    const servers = agent.get('mcpServers');
    if (servers) add('mcp', servers);
    return texts;
  });
  const allowsByName = [agent.get('allowedTools'), agent.get('permissions')?.get('policies')].some(
    (list) => list?.children.length,
  );
  return {
    statedAbout: (capability) => shared() + (own().get(familyOf(capability)) ?? ''),
    mayAllow: lazy(() => ALL_CAPABILITIES.filter((capability) => allowsByName || own().has(familyOf(capability)))),
  };
}
