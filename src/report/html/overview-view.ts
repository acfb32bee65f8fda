import { originOf } from '../../model/clauses.js';
import type { AgentSource, Workspace } from '../../model/model.js';
import { groupBy, unique, uniqueBy } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import { type Origin, placeless, type Written } from '../../common/origin.js';
import type { Revision } from '../../review/analysis.js';
import {
  type AgentEntry,
  type Cell,
  type Cells,
  type Column,
  type Extent,
  inventoryOf,
} from '../../tools/inventory/inventory.js';
import type { Report } from '../../review/report.js';
import type { Level } from '../../rules/catalogue.js';
import type { Finding } from '../../rules/lint.js';
import { COLUMN_NAMES, nameOfAgent, nameOfRun, occasionOf, VERBS } from '../inventory.js';
import { colophon } from '../phrases.js';
import { capitalized, code, codes, listed, printable } from '../quote.js';
import { flawText, say, sentence } from '../wording/say.js';
import { agentText, labelOfSource, launchNoun, RISK_WORDS, startersText } from '../wording/terms.js';

// The overview as plain data with all of its words. Sentences quote users' text in backticks.

export type Tone = 'critical' | 'high' | 'free' | 'asks' | 'none';

export interface CellView {
  label: string;
  tone: Tone;
  title: string;
  sentences: string[];
  rules: { effect: string; text: string; place: string }[];
}

export interface RowView {
  name: string;
  /** The file to edit. A run has none. */
  path: string | undefined;
  notes: string[];
  cells: CellView[];
}

export interface FindingView {
  level: Level;
  rule: string;
  message: string;
  place: string;
}

/** Agents that can start the same others. */
export interface StartersView {
  names: string[];
  starts: { name: string; asks: boolean }[];
}

export interface OverviewView {
  repository: string;
  columns: string[];
  agents: RowView[];
  runs: RowView[];
  unloaded: { name: string; path: string; cause: string }[];
  delegation: StartersView[];
  launches: { kind: string; name: string; owner: string; occasion: string; target: string; place: string }[];
  protections: { text: string; isOn: boolean; place: string }[];
  findings: FindingView[];
  colophon: string;
}

const LABELS: Record<Extent, string> = {
  all: 'all',
  workspace: 'workspace',
  some: 'some',
  model: 'a model',
  asks: 'asks',
  no: 'no',
};
const placeOf = ({ position: { path, line } }: Origin) => printable(`${path}:${line}`);

function toneOf({ risk, extent, throughShell }: Cell): Tone {
  if (risk) return risk.severity === 'critical' ? 'critical' : 'high';
  if (throughShell || extent === 'all') return 'high';
  return extent === 'no' ? 'none' : extent === 'asks' ? 'asks' : 'free';
}

function cellView(name: string, column: Column, cell: Cell): CellView {
  const { extent, risk, throughShell, asks } = cell;
  const [can, everything] = VERBS[column];
  const extents: Record<Extent, string> = {
    all: `Without asking: ${everything}.`,
    workspace: 'Without asking: the workspace.',
    some:
      cell.allowedBy.length > 0
        ? 'Without asking: what these rules allow.'
        : "Without asking: what Kiro's defaults allow.",
    model: 'A model decides.',
    asks: 'It always asks first.',
    no: 'It has no tool for this, or is always refused.',
  };
  const rules = (effect: string, sources: Written[]) =>
    sources.map((source) => ({ effect, text: labelOfSource(source), place: placeOf(source) }));
  return {
    label: throughShell ? 'by shell' : LABELS[extent],
    // A search reaches nothing of the machine.
    tone: column === 'search' && extent === 'all' ? 'free' : toneOf(cell),
    title: `Can ${code(name)} ${can}?`,
    sentences: [
      extents[extent],
      ...(asks && extent !== 'asks' ? ['Anything else asks.'] : []),
      ...(risk ? [`${capitalized(risk.severity)} risk: it can ${RISK_WORDS[risk.name]}.`] : []),
      ...(throughShell ? ['It can run any command, so these limits do not hold it.'] : []),
    ],
    rules: [...rules('allow', cell.allowedBy), ...rules('ask', cell.alwaysAskedBy), ...rules('deny', cell.deniedBy)],
  };
}

const cellsOf = (name: string, access: Cells) => COLUMN_NAMES.map((column) => cellView(name, column, access[column]));
const extentsIn = ({ access }: { access: Cells }) =>
  COLUMN_NAMES.map((column) => [toneOf(access[column]), access[column].extent]);

/** Engines under which an entry looks alike share one row, whose cells hold the rules of them all. */
function rowsOf<Entry extends { engines: string[]; access: Cells }>(
  entries: Entry[],
  identityOf: (entry: Entry) => unknown,
): Entry[] {
  return [...groupBy(entries, (entry) => canonical([identityOf(entry), extentsIn(entry)])).values()].map((group) => {
    const [first] = group;
    const cells = COLUMN_NAMES.map((column): [Column, Cell] => {
      const all = (key: 'allowedBy' | 'deniedBy' | 'alwaysAskedBy') =>
        uniqueBy(
          group.flatMap(({ access }) => access[column][key]),
          placeless,
        );
      return [
        column,
        {
          ...first.access[column],
          allowedBy: all('allowedBy'),
          deniedBy: all('deniedBy'),
          alwaysAskedBy: all('alwaysAskedBy'),
        },
      ];
    });
    return {
      ...first,
      engines: unique(group.flatMap(({ engines }) => engines)),
      access: Object.fromEntries(cells) as Cells,
    };
  });
}

const MOST_STARTERS_APART = 30;

function delegationOf(agents: AgentEntry[]): StartersView[] {
  const starters = [...groupBy(agents, nameOfAgent)].flatMap(([name, versions]) => {
    const all = versions.flatMap((entry) =>
      entry.delegates.map(({ agent, asks }) => ({ name: printable(nameOfAgent({ ...entry, agent })), asks })),
    );
    const starts = [...groupBy(all, (item) => item.name).values()].map(
      (group) => group.find(({ asks }) => !asks) ?? group[0],
    );
    const peers = unique(
      agents.filter(({ workspace }) => workspace === versions[0].workspace).map(({ agent }) => agent),
    );
    const startsAll =
      starts.length > 2 && starts.length === peers.length - 1 && unique(starts.map(({ asks }) => asks)).length === 1;
    return starts.length === 0
      ? []
      : {
          name: printable(name),
          starts: startsAll ? [{ name: 'every other agent', asks: starts.some(({ asks }) => asks) }] : starts,
        };
  });
  const isCrowded = starters.length > MOST_STARTERS_APART;
  return [...groupBy(starters, ({ name, starts }) => (isCrowded ? canonical(starts) : name)).values()].map((group) => ({
    names: group.map(({ name }) => name),
    starts: group[0].starts,
  }));
}

function protectionsOf(workspace: Workspace): OverviewView['protections'] {
  const where = workspace.root === '' ? '' : ` In ${code(workspace.root)}.`;
  const switches = workspace.switches.filter(({ isProtection, isWritten }) => isProtection && isWritten);
  const hidden = workspace.hidden().flatMap((item) => (item.decision === 'deny' ? (originOf(item) ?? []) : []));
  const isRoot = workspace.root === '';
  return [
    ...switches.map(({ state, rank, origin }) => ({
      text: sentence(state) + where,
      isOn: rank === 0,
      place: placeOf(origin),
    })),
    ...(isRoot && !switches.some(({ topic }) => topic === 'sandbox')
      ? [{ text: 'The repository does not turn the sandbox on.', isOn: false, place: '' }]
      : []),
    ...[...groupBy(hidden, ({ position }) => position.path)].map(([path, lines]) => ({
      text: `Hidden from agents: ${codes(
        lines.map(({ pattern = '' }) => pattern),
        30,
      )}.`,
      isOn: true,
      place: printable(path),
    })),
    ...(isRoot && hidden.length === 0 ? [{ text: 'No file is hidden from agents.', isOn: false, place: '' }] : []),
  ];
}

export const findingView = ({ level, rule, fact, origin }: Finding): FindingView => ({
  level,
  rule,
  message: say(fact),
  place: placeOf(origin),
});

/** Why no engine loads a file. */
export function causeOfUnloaded({ rosters }: Workspace, { file }: AgentSource): string {
  const flaw = rosters.map(({ refused }) => refused.get(file.name)).find(Boolean);
  return flaw
    ? `${flawText(flaw)} See line ${flaw.origin.position.line}.`
    : sentence(file.unreadable ?? { kind: 'not-loaded' });
}

export function overviewView(repository: string, { workspaces, ownPolicy }: Revision, report: Report): OverviewView {
  const { agents, runs, launches } = inventoryOf(workspaces, ownPolicy.roles);
  return {
    repository: printable(repository),
    columns: COLUMN_NAMES,
    agents: rowsOf(agents, ({ workspace, path }) => [workspace, path]).map((entry) => ({
      name: printable(nameOfAgent(entry)),
      path: entry.path,
      notes: [entry.engines.join(' '), ...entry.roles.map((role) => `role ${printable(role)}`)],
      cells: cellsOf(entry.agent, entry.access),
    })),
    runs: rowsOf(runs, ({ place, agent }) => [place, agent]).map((entry) => ({
      name: printable(nameOfRun(entry)),
      path: undefined,
      notes: [
        entry.engines.join(' '),
        `runs ${agentText(entry.agent)}`,
        startersText(entry),
        entry.isResolved ? '' : 'It may be able to do more.',
      ].filter(Boolean),
      cells: cellsOf(nameOfRun(entry), entry.access),
    })),
    unloaded: workspaces.flatMap((workspace) =>
      workspace.agentFiles
        .filter(({ file, loads }) => !loads && (file.document ?? file.unreadable))
        .map((source) => ({
          name: printable(source.file.source.path),
          path: source.file.source.path,
          cause: causeOfUnloaded(workspace, source),
        })),
    ),
    delegation: delegationOf(agents),
    launches: [
      ...groupBy(launches, ({ topic, name, target, hook }) => canonical([topic, name, target, hook])).values(),
    ].map((group) => {
      const [launch] = group;
      const owners = unique(group.map(({ agent }) => (agent === undefined ? 'the workspace' : code(agent))));
      return {
        ...{ kind: capitalized(launchNoun(launch)), name: printable(launch.name), owner: listed(owners, 3) },
        ...{ occasion: occasionOf(launch), target: code(launch.target, 300), place: placeOf(launch.origin) },
      };
    }),
    protections: workspaces.flatMap(protectionsOf),
    findings: report.findings.map(findingView),
    colophon: colophon(report),
  };
}
