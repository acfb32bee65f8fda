// The page that `docs` writes.
import { foldEngines } from '../../tools/inventory/fold-engines.js';
import {
  type AgentEntry,
  type Delegation,
  type GrantEntry,
  type Inventory,
  isEmptyInventory,
  keyOfAgent,
  type LaunchEntry,
  type RunEntry,
} from '../../tools/inventory/inventory.js';
import { agentText, launchNoun, runTitle, startersText } from '../../wording/terms.js';
import { capitalized, code, codes } from '../../wording/quote.js';
import { say } from '../wording/say.js';
import { accessList, linesText, shownOfAccess } from './access-list.js';
import { handedTexts } from './handed.js';
import { matrixOf } from './matrix.js';
import { delegationChart } from './mermaid.js';
import { HEADINGS, OPENINGS } from './openings.js';
import { nameOfAgent, nameOfRun, occasionOf, titleOf, underEngines } from './words.js';

const joinedBy = (separator: string, parts: string[]) => parts.filter((part) => part !== '').join(separator);

const delegationText = (delegations: Delegation[]) =>
  delegations.length === 0
    ? OPENINGS.noDelegation
    : `${OPENINGS.arrows}, and a dotted one asks first.\n\n${delegationChart(delegations)}`;

const shownOfAgent = (entry: AgentEntry) => [
  keyOfAgent(entry),
  entry.description,
  entry.starts,
  shownOfAccess(entry.access),
];

function agentSection(entry: AgentEntry): string {
  const items = accessList(entry);
  if (entry.starts.length > 0) items.push(`${OPENINGS.starts} ${codes(entry.starts, 12)}.`);
  return joinedBy('\n\n', [
    `### ${code(nameOfAgent(entry))}${underEngines(entry)}`,
    entry.description === '' ? '' : code(entry.description, 300),
    items.join('\n'),
  ]);
}

function shownOfRun(run: RunEntry): unknown {
  const { place, agent, events, openEvents, writableScopes, secrets, access } = run;
  const owner = place.kind === 'hook' ? place.owner : undefined;
  return [nameOfRun(run), owner, agent, events, openEvents, writableScopes, secrets, shownOfAccess(access)];
}

function runSection(run: RunEntry): string {
  const who = `${OPENINGS.run}${agentText(run.agent, run.vendor.title)} with nobody to ask.`;
  return [
    `### ${capitalized(runTitle(run.place))}${underEngines(run)}`,
    joinedBy(' ', [who, startersText(run), ...handedTexts(run.place.kind, run)]),
    accessList(run).join('\n'),
  ].join('\n\n');
}

function launchItem(launch: LaunchEntry): string {
  const { name, target, origin } = launch;
  const title = joinedBy(' ', [`**${capitalized(launchNoun(launch))}**`, name && code(name), occasionOf(launch)]);
  return `- ${title}: ${code(target, 300)}, from ${code(origin.position.path)}.`;
}

const grantItem = ({ path, holds, allowedBy }: GrantEntry) =>
  `${OPENINGS.approves} ${code(path)}, ${say(holds)}: ${linesText(allowedBy)}.`;

export function inventoryMarkdown(inventory: Inventory): string {
  const { vendors, agents, runs, delegations, launches, grants } = inventory;
  const blocks = [
    `# ${titleOf(vendors)}`,
    isEmptyInventory(inventory) ? `${OPENINGS.noAgent}agent.` : matrixOf(inventory, code),
  ];
  if (agents.length > 0) {
    blocks.push(HEADINGS.delegation, delegationText(delegations));
    blocks.push(HEADINGS.agents, ...foldEngines(agents, shownOfAgent).map(agentSection));
  }
  if (runs.length > 0) blocks.push(HEADINGS.runs, ...foldEngines(runs, shownOfRun).map(runSection));
  if (grants.length > 0) blocks.push(HEADINGS.grants, grants.map(grantItem).join('\n'));
  const shared = launches.filter(({ agent }) => agent === undefined);
  if (shared.length > 0) blocks.push(HEADINGS.launches, shared.map(launchItem).join('\n'));
  return blocks.join('\n\n');
}
