import { markdownTable } from 'markdown-table';
import { groupBy, unique, uniqueBy } from '../core/common/collections.js';
import type { Written } from '../core/common/origin.js';
import { type Cell, type Column, COLUMNS, type InventoryEntry } from '../review/inventory.js';
import { code, codes, listed, printable } from './quote.js';
import { labelOfSource } from './wording/terms.js';

const NAMES = Object.keys(COLUMNS) as Column[];

const LEGEND =
  'What runs without asking: `all` (but for any denies), the `workspace`, or `some`. `model` leaves it to a model, `asks` always asks, and `no` is not possible.';

const nameOf = ({ workspace, agent }: InventoryEntry) => (workspace === '' ? agent : `${agent} (${workspace})`);

/** Engines under which an agent comes out alike share one entry. */
function mergeEngines(entries: InventoryEntry[], view: (entry: InventoryEntry) => string): InventoryEntry[] {
  const groups = groupBy(entries, (entry) => `${nameOf(entry)}\0${view(entry)}`);
  return [...groups.values()].map((group) => ({ ...group[0], engines: group.flatMap(({ engines }) => engines) }));
}

/** Agents against capabilities. `quote` makes a name safe for where the table goes. */
export function matrixOf(entries: InventoryEntry[], quote: (name: string) => string = printable): string {
  const cell = (name: string) => quote(name).replaceAll('|', '\\|');
  const rows = mergeEngines(entries, ({ access }) => NAMES.map((name) => access[name].extent).join()).map((entry) => [
    cell(nameOf(entry)),
    entry.engines.join(' '),
    entry.roles.map(cell).join(' '),
    ...NAMES.map((name) => entry.access[name].extent),
  ]);
  return `${markdownTable([['agent', 'engine', 'role', ...NAMES], ...rows])}\n\n${LEGEND}`;
}

const VERBS: Record<Column, [can: string, everything: string]> = {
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

function sectionOf(entry: InventoryEntry): string {
  const lacking = NAMES.filter((name) => entry.access[name].extent === 'no');
  const lines = [
    ...NAMES.filter((name) => !lacking.includes(name)).map((name) => wordsFor(name, entry.access[name])),
    ...(lacking.length > 0
      ? [
          `- **Cannot** ${listed(
            lacking.map((name) => VERBS[name][0]),
            Infinity,
            'or',
          )}.`,
        ]
      : []),
    ...(entry.starts.length > 0 ? [`- **Starts by itself:** ${codes(entry.starts, 12)}.`] : []),
  ];
  return [
    `### ${code(nameOf(entry))} under ${listed(entry.engines)}`,
    ...(entry.description === '' ? [] : [code(entry.description, 300)]),
    lines.join('\n'),
  ].join('\n\n');
}

function graphOf(entries: InventoryEntry[]): string {
  const edges = entries.flatMap((entry) =>
    entry.delegates.map(({ agent, asks }) => ({ from: nameOf(entry), to: nameOf({ ...entry, agent }), asks })),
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

export const GENERATED_NOTICE = '<!-- Written by `agent-fence docs`. Run that again instead of editing this file. -->';

export function inventoryMarkdown(entries: InventoryEntry[]): string {
  const body =
    entries.length > 0
      ? [
          matrixOf(entries, code),
          '## Delegation',
          graphOf(entries),
          '## Agents',
          ...mergeEngines(entries, (entry) => sectionOf({ ...entry, engines: [] })).map(sectionOf),
        ]
      : ['This repository has no Kiro agent.'];
  return `${[GENERATED_NOTICE, '# What our Kiro agents may do', ...body].join('\n\n')}\n`;
}

export function inventoryJson(entry: InventoryEntry) {
  const labels = (sources: Written[]) => sources.map((source) => labelOfSource(source));
  const cells = Object.entries(entry.access).map(([column, cell]): [string, object] => [
    column,
    {
      ...cell,
      allowedBy: labels(cell.allowedBy),
      deniedBy: labels(cell.deniedBy),
      alwaysAskedBy: labels(cell.alwaysAskedBy),
    },
  ]);
  return { ...entry, access: Object.fromEntries(cells) };
}
