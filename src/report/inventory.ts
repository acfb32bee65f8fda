import { markdownTable } from 'markdown-table';
import { groupBy, unique, uniqueBy } from '../common/collections.js';
import type { Written } from '../common/origin.js';
import { baseName } from '../common/paths.js';
import {
  type AgentEntry,
  type Cell,
  type Cells,
  type Column,
  COLUMNS,
  type Inventory,
  type LaunchEntry,
  type RunEntry,
} from '../tools/inventory/inventory.js';
import { runJson } from './json-report.js';
import { capitalized, code, codes, listed, printable } from './quote.js';
import { TRIGGER_WORDS } from './wording/kiro.js';
import { agentText, labelOfSource, launchNoun, runTitle, startersText } from './wording/terms.js';

export const COLUMN_NAMES = Object.keys(COLUMNS) as Column[];

const LEGEND =
  'What runs without asking: `all` (but for any denies), the `workspace`, or `some`. `model` leaves it to a model, `asks` always asks, `no` has no tool or is refused, and `shell` has no need of the tool, since its commands can do anything.';

export const nameOfAgent = ({ workspace, agent }: AgentEntry) => (workspace === '' ? agent : `${agent} (${workspace})`);

/** Engines under which something comes out alike share one entry. */
function mergeEngines<T extends { engines: string[] }>(entries: T[], view: (entry: T) => unknown): T[] {
  const groups = groupBy(entries, (entry) => JSON.stringify(view({ ...entry, engines: [] })));
  return [...groups.values()].map((group) => ({
    ...group[0],
    engines: unique(group.flatMap(({ engines }) => engines)),
  }));
}

const extentsOf = (access: Cells) =>
  COLUMN_NAMES.map((name) => (access[name].throughShell ? 'shell' : access[name].extent));

export const nameOfRun = ({ place }: RunEntry) =>
  place.kind === 'hook'
    ? `hook ${place.launch.name}`
    : `${baseName(place.workflow)} ${place.kind === 'job' ? place.job : place.step}`.trim();

/** Agents and runs against capabilities. `quote` makes a name safe for where the tables go. */
export function matrixOf({ agents, runs }: Inventory, quote: (name: string) => string = printable): string {
  const cell = (name: string) => quote(name).replaceAll('|', '\\|');
  const ofAgent = (entry: AgentEntry) => [
    cell(nameOfAgent(entry)),
    entry.engines.join(' '),
    entry.roles.map(cell).join(' '),
    ...extentsOf(entry.access),
  ];
  const ofRun = (entry: RunEntry) => [
    cell(nameOfRun(entry)),
    entry.engines.join(' '),
    entry.agent === undefined ? '' : cell(entry.agent),
    entry.openEvents.length > 0 ? 'anyone' : entry.events.map(cell).join(' '),
    ...extentsOf(entry.access),
  ];
  const tables = [
    [['agent', 'engine', 'role', ...COLUMN_NAMES], ...mergeEngines(agents, ofAgent).map(ofAgent)],
    [['unattended run', 'engine', 'agent', 'started by', ...COLUMN_NAMES], ...mergeEngines(runs, ofRun).map(ofRun)],
  ];
  const doubts = runs
    .filter(({ isResolved }) => !isResolved)
    .map((run) => `${code(nameOfRun(run))} may be able to do more: not all of its flags are known.`);
  return [
    ...tables.filter((rows) => rows.length > 1).map((rows) => markdownTable(rows)),
    LEGEND,
    ...unique(doubts),
  ].join('\n\n');
}

export const VERBS: Record<Column, [can: string, everything: string]> = {
  read: ['read files', 'any file on the machine'],
  write: ['write files', 'any file on the machine'],
  shell: ['run commands', 'any command'],
  aws: ['call AWS', 'any call'],
  mcp: ['call MCP tools', 'any tool'],
  fetch: ['fetch URLs', 'any URL'],
  search: ['search the web', 'any search'],
  delegate: ['start other agents', 'any agent'],
};

/** "`a` in `list`" and "`b` in `list`" read better as "`a` and `b`". */
const patternsIn = (sources: Written[]) =>
  listed(
    sources.map((source) =>
      source.pattern !== undefined && source.kind !== 'setting' && source.kind !== 'read-only'
        ? code(source.pattern)
        : labelOfSource(source),
    ),
    12,
  );

function wordsFor(column: Column, { extent, allowedBy, deniedBy, alwaysAskedBy, asks }: Cell): string {
  const [can, everything] = VERBS[column];
  const free = {
    all: everything,
    workspace: 'the workspace',
    some: patternsIn(allowedBy) || "what Kiro's defaults allow",
  };
  const sentences = [
    extent in free
      ? `Without asking: ${free[extent as keyof typeof free]}.`
      : extent === 'model'
        ? 'A model decides.'
        : 'Always asks first.',
    deniedBy.length > 0 ? `Refused: ${patternsIn(deniedBy)}.` : '',
    alwaysAskedBy.length > 0 ? `Always asks: ${patternsIn(alwaysAskedBy)}.` : '',
    asks && extent in free && extent !== 'all' ? 'Anything else asks.' : '',
  ];
  return `- **Can ${can}.** ${sentences.filter(Boolean).join(' ')}`;
}

function accessLines(access: Cells): string[] {
  const lacking = COLUMN_NAMES.filter((name) => access[name].extent === 'no');
  const cannot = listed(
    lacking.map((name) => VERBS[name][0]),
    Infinity,
    'or',
  );
  const reached = COLUMN_NAMES.filter((name) => access[name].throughShell).map((name) => VERBS[name][0]);
  // A command can do what a missing tool would.
  const lack = access.shell.extent === 'no' ? '**Cannot**' : '**Has no tool** to';
  return [
    ...COLUMN_NAMES.filter((name) => !lacking.includes(name)).map((name) => wordsFor(name, access[name])),
    ...(lacking.length > 0 ? [`- ${lack} ${cannot}.`] : []),
    ...(reached.length > 0
      ? [`- **Can still ${listed(reached)}** without asking, by a command. The limits above do not apply to commands.`]
      : []),
  ];
}

function sectionOf(entry: AgentEntry): string {
  const starts = entry.starts.length > 0 ? [`- **Starts by itself:** ${codes(entry.starts, 12)}.`] : [];
  return [
    `### ${code(nameOfAgent(entry))} under ${listed(entry.engines)}`,
    ...(entry.description === '' ? [] : [code(entry.description, 300)]),
    [...accessLines(entry.access), ...starts].join('\n'),
  ].join('\n\n');
}

function tokenText({ place, writableScopes: scopes }: RunEntry): string {
  if (place.kind !== 'job') return '';
  if (!scopes) return "The repository's settings decide what its token may write.";
  return scopes.length === 0
    ? 'Its token writes nothing.'
    : `Its token writes ${scopes.includes('*') ? 'everything' : codes(scopes, 20)}.`;
}

function sectionOfRun(entry: RunEntry): string {
  const sentences = [
    `It runs ${agentText(entry.agent)} with nobody to ask.`,
    startersText(entry),
    tokenText(entry),
    entry.secrets.length > 0
      ? `Its job holds the secret${entry.secrets.length > 1 ? 's' : ''} ${codes(entry.secrets, 20)}.`
      : '',
  ];
  return [
    `### ${capitalized(runTitle(entry.place))} under ${listed(entry.engines)}`,
    sentences.filter(Boolean).join(' '),
    accessLines(entry.access).join('\n'),
  ].join('\n\n');
}

function graphOf(entries: AgentEntry[]): string {
  const edges = entries.flatMap((entry) =>
    entry.delegates.map(({ agent, asks }) => ({
      from: nameOfAgent(entry),
      to: nameOfAgent({ ...entry, agent }),
      asks,
    })),
  );
  if (edges.length === 0) return 'No agent can start another of these.';
  const names = unique(edges.flatMap(({ from, to }) => [from, to]));
  const label = (name: string) => name.replace(/[^\w ./-]/gu, (character) => `#${character.codePointAt(0) ?? 0};`);
  const links = uniqueBy(
    edges.toSorted((a, b) => Number(a.asks) - Number(b.asks)),
    ({ from, to }) => `${from}\0${to}`,
  );
  return [
    'A solid arrow starts the agent without asking, and a dotted one asks first.\n\n```mermaid\nflowchart LR',
    ...names.map((name, index) => `  a${index}["${label(name)}"]`),
    ...links.map(({ from, to, asks }) => `  a${names.indexOf(from)} ${asks ? '-.->' : '-->'} a${names.indexOf(to)}`),
    '```',
  ].join('\n');
}

export function occasionOf({ hook }: LaunchEntry): string {
  if (!hook) return '';
  const matching = /^\*?$/.test(hook.matcherText) ? '' : ` that matches ${code(hook.matcherText)}`;
  const doubt = hook.isSure ? '' : ', if Kiro still runs its format';
  return (TRIGGER_WORDS[hook.trigger] ?? `on ${code(hook.trigger)}`) + matching + doubt;
}

function lineOfLaunch(launch: LaunchEntry): string {
  const { name, target, origin } = launch;
  const title = [`**${capitalized(launchNoun(launch))}**`, name && code(name), occasionOf(launch)]
    .filter(Boolean)
    .join(' ');
  return `- ${title}: ${code(target, 300)}, from ${code(origin.position.path)}.`;
}

export const isEmptyInventory = ({ agents, runs }: Inventory): boolean => agents.length + runs.length === 0;

export function inventoryMarkdown(inventory: Inventory): string {
  const { agents, runs } = inventory;
  const shared = inventory.launches.filter(({ agent }) => agent === undefined);
  const body = [
    isEmptyInventory(inventory) ? 'This repository has no Kiro agent.' : matrixOf(inventory, code),
    ...(agents.length > 0
      ? ['## Delegation', graphOf(agents), '## Agents', ...mergeEngines(agents, sectionOf).map(sectionOf)]
      : []),
    ...(runs.length > 0 ? ['## Unattended runs', ...mergeEngines(runs, sectionOfRun).map(sectionOfRun)] : []),
    ...(shared.length > 0 ? ['## Hooks and servers', shared.map(lineOfLaunch).join('\n')] : []),
  ];
  return ['# What our Kiro agents may do', ...body].join('\n\n');
}

function cellsJson(access: Cells) {
  const labels = (sources: Written[]) => sources.map((source) => labelOfSource(source));
  const cells = Object.entries(access).map(([column, cell]): [string, object] => [
    column,
    {
      ...cell,
      risk: cell.risk?.severity ?? null,
      allowedBy: labels(cell.allowedBy),
      deniedBy: labels(cell.deniedBy),
      alwaysAskedBy: labels(cell.alwaysAskedBy),
    },
  ]);
  return Object.fromEntries(cells);
}

export const inventoryJson = ({ agents, runs }: Inventory) => ({
  agents: agents.map((entry) => ({ ...entry, access: cellsJson(entry.access) })),
  runs: runs.map((entry) => ({
    workspace: entry.workspace,
    ...runJson(entry),
    engines: entry.engines,
    writableScopes: entry.writableScopes ?? null,
    secrets: entry.secrets,
    resolved: entry.isResolved,
    access: cellsJson(entry.access),
  })),
});
