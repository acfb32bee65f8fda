import { lazy } from '../../../common/collections.js';
import type { Agent } from '../../../model/agent.js';
import { ALL_CAPABILITIES, type Capability, familyOf } from '../../../model/capabilities.js';
import type { Node } from '../../../syntax/node.js';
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

function partsOf(agent: Node): [Capability | undefined, Node | undefined][] {
  const blocks = agent.get('toolsSettings')?.children ?? [];
  return [
    ...blocks.map((block): [Capability | undefined, Node] => [capabilityOfSettings(block.name), block]),
    ...v3RulesOf(agent).flatMap((rule) =>
      capabilitiesOfRule(rule).map((capability): [Capability, Node] => [capability, rule]),
    ),
    ['mcp', agent.get('mcpServers')],
  ];
}

/** All that an agent's fields say of each capability, so that a comparison lowers only those that an edit touches. */
export function statedIn(agent: Node, upgraded: boolean): Pick<Agent, 'statedAbout' | 'mayAllow'> {
  const forAll = lazy(() => {
    const fields = agent.children.filter(({ name }) => !DECIDES_NOTHING.has(name) && !SPLIT_BY_CAPABILITY.has(name));
    return JSON.stringify([upgraded, fields.map(({ name, value }) => [name, value]), v3PresetsOf(agent)?.value]);
  });
  // By family, since V3 reads the settings of V2's `grep` as rules for reading.
  const byFamily = lazy(() => {
    const texts = new Map<Capability, string>();
    for (const [capability, node] of partsOf(agent)) {
      if (!capability || !node) continue;
      const family = familyOf(capability);
      // The key of a block matters, and the index of a rule does not.
      const key = node.parent?.isObject ? node.key : undefined;
      texts.set(family, (texts.get(family) ?? forAll()) + JSON.stringify([key, node.value]));
    }
    return texts;
  });
  const allowsByName = [agent.get('allowedTools'), v3PresetsOf(agent)].some((list) => list?.children.length);
  return {
    statedAbout: (capability) => byFamily().get(familyOf(capability)) ?? forAll(),
    mayAllow: lazy(() => ALL_CAPABILITIES.filter((capability) => allowsByName || byFamily().has(familyOf(capability)))),
  };
}
