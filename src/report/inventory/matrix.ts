// Agents and runs against capabilities, as tables that read as text and as Markdown.
import { markdownTable } from 'markdown-table';
import { unique } from '../../common/collections.js';
import { type Cells, COLUMN_NAMES } from '../../tools/inventory/cells.js';
import { foldEngines } from '../../tools/inventory/fold-engines.js';
import { type Inventory, keyOfAgent, type RunEntry } from '../../tools/inventory/inventory.js';
import { code, printable } from '../../wording/quote.js';
import { tableRow } from '../markdown-parts.js';
import { OPENINGS } from './openings.js';
import { nameOfAgent, nameOfRun } from './words.js';

const LEGEND = `${OPENINGS.legend} is \`all\` (everything that no rule denies), \`workspace\` (only files in the workspace) or \`some\` (what a rule or a default allows). \`shell\` means that the agent can do it through commands, since it can run any program. \`asks\` means that a person is always asked, \`model\` that a model decides, and \`no\` that the agent has no such tool or is refused.`;

const extentsOf = (access: Cells) =>
  COLUMN_NAMES.map((column) => (access[column].throughShell ? 'shell' : access[column].extent));

const isOpenToAnyone = ({ openEvents }: RunEntry) => openEvents.length > 0;

const tableOf = (headings: string[], rows: string[][]) =>
  rows.length > 0 ? [markdownTable([[...headings, ...COLUMN_NAMES], ...rows.map(tableRow)])] : [];

/** `quote` makes a name safe for where the tables go. */
export function matrixOf({ agents, runs }: Inventory, quote: (name: string) => string = printable): string {
  const agentRows = foldEngines(agents, (entry) => [keyOfAgent(entry), extentsOf(entry.access)]).map((entry) => [
    quote(nameOfAgent(entry)),
    entry.engines.join(' '),
    entry.roles.map((name) => quote(name)).join(' '),
    ...extentsOf(entry.access),
  ]);
  const shownOfRun = (run: RunEntry) => [
    nameOfRun(run),
    run.agent,
    isOpenToAnyone(run) || run.events,
    extentsOf(run.access),
  ];
  const runRows = foldEngines(runs, shownOfRun).map((run) => [
    quote(nameOfRun(run)),
    run.engines.join(' '),
    run.agent === undefined ? '' : quote(run.agent),
    isOpenToAnyone(run) ? 'anyone' : run.events.map((name) => quote(name)).join(' '),
    ...extentsOf(run.access),
  ]);
  const unresolved = unique(runs.filter(({ isResolved }) => !isResolved).map(nameOfRun));
  return [
    ...tableOf(['agent', 'engine', 'role'], agentRows),
    ...tableOf(['unattended run', 'engine', 'agent', 'started by'], runRows),
    LEGEND,
    ...unresolved.map((name) => `${code(name)} may be able to do more: not all of its flags are known.`),
  ].join('\n\n');
}
