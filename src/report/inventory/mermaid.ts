import { uniqueBy } from '../../common/collections.js';
import { type AgentIdentity, type Delegation, keyOfAgent } from '../../tools/inventory/inventory.js';
import { nameOfAgent } from './words.js';

/** Mermaid reads `#34;` as the character with that code, so a name cannot end its label. */
const escaped = (name: string) => name.replace(/[^\w ./-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);

/** Who can start whom, as a fenced block. */
export function delegationChart(delegations: Delegation[]): string {
  const agents = uniqueBy(
    delegations.flatMap(({ from, to }) => [from, to]),
    keyOfAgent,
  );
  const nodes = new Map(agents.map((agent, index) => [keyOfAgent(agent), `a${index}`]));
  const nodeOf = (agent: AgentIdentity) => nodes.get(keyOfAgent(agent)) ?? '';
  const unpromptedFirst = delegations.toSorted((a, b) => Number(a.asks) - Number(b.asks));
  return [
    '```mermaid',
    'flowchart LR',
    ...agents.map((agent) => `  ${nodeOf(agent)}["${escaped(nameOfAgent(agent))}"]`),
    ...unpromptedFirst.map(({ from, to, asks }) => `  ${nodeOf(from)} ${asks ? '-.->' : '-->'} ${nodeOf(to)}`),
    '```',
  ].join('\n');
}
