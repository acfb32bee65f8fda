// What a subagent's own fields say of its access.
import { memoizeWeakly } from '../../common/collections.js';
import { type Node, written } from '../../syntax/node.js';
import type { ClaudeFile } from './layout.js';
import type { ListedTool, Offer } from './permissions/offer.js';
import { parseRule, rulesInField } from './permissions/rules.js';
import { agentModeIn, type Mode } from './permissions/setup.js';

export interface Traits {
  offer: Offer;
  /** Where the documentation leaves the offer open: the least that it can mean. */
  leastOffer?: Offer | undefined;
  mode?: Mode | undefined;
}

const toolsIn = (field: Node | undefined): ListedTool[] =>
  rulesInField(field).flatMap(([text, node]) => {
    const rule = parseRule(text);
    return rule ? { ...rule, origin: { ...written(node, 'entry', node.field), pattern: text } } : [];
  });

/** A memory switches on the tools that keep it. */
const toolsOfMemory = (memory: Node | undefined): ListedTool[] =>
  memory && /^(user|project|local)$/.test(memory.text)
    ? ['Read', 'Write', 'Edit'].map((tool) => ({ tool, specifier: undefined, origin: written(memory) }))
    : [];

export const traitsOf = memoizeWeakly(({ loaded, plugin }: ClaudeFile): Traits => {
  const field = loaded?.get('tools');
  const stated = { listed: toolsIn(field), removed: toolsIn(loaded?.get('disallowedTools')) };
  const added = toolsOfMemory(loaded?.get('memory'));
  // An empty list may mean every tool or none, and a memory's tools may reach only its folder.
  const isEmpty = rulesInField(field).length === 0;
  return {
    offer: { ...stated, listed: isEmpty ? undefined : [...stated.listed, ...added] },
    leastOffer: field && (isEmpty || added.length > 0) ? stated : undefined,
    mode: plugin ? undefined : agentModeIn(loaded?.get('permissionMode')),
  };
});

const textOfOffer = ({ listed, removed, isMain }: Offer) =>
  [listed, removed].map((entries) => entries?.map(({ tool, specifier }) => [tool, isMain ? specifier : '']).sort());

/** Equal for traits that give the same access. */
export const textOf = ({ offer, leastOffer, mode }: Traits): string =>
  JSON.stringify([textOfOffer(offer), leastOffer && textOfOffer(leastOffer), mode?.name]);
