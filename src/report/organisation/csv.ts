// The inventory as one table, which a spreadsheet can filter by `type`.
import { COLUMN_NAMES } from '../../tools/inventory/cells.js';
import {
  type Actor,
  type OrganisationReport,
  POWERS,
  type RepositoryRecord,
  type Route,
} from '../../tools/organisation/record.js';
import { type Cell, toCsv } from '../csv.js';
import type { Section } from './sections.js';

const HEADER = [
  ...([
    'repository',
    'type',
    'name',
    'vendor',
    'workspace',
    'agent',
    'risk',
    'detail',
    ...POWERS,
    'can',
    'how',
  ] as const),
  ...COLUMN_NAMES,
  ...(['roles', 'events', 'open events', 'package', 'version', 'url', 'pinned'] as const),
  ...(['path', 'line', 'gate', 'commit'] as const),
];

type Row = Partial<Record<(typeof HEADER)[number], Cell>> & { type: string };

function answerText(route: Route | null): string {
  if (!route) return 'no';
  return route.certain ? 'yes' : 'unknown';
}

const actorCells = ({ vendor, workspace, path, line, risk, reason, access, powers, can }: Actor) => ({
  ...{ vendor, workspace, path, line, risk, detail: `can ${reason}`, ...access },
  ...Object.fromEntries(POWERS.map((power) => [power, answerText(powers[power])])),
  ...(can && { can: answerText(can), how: can.how }),
});

const repositoryRow = ({ error }: RepositoryRecord): Row => ({
  type: error === null ? 'repository' : 'error',
  detail: error,
});

const ROWS: Record<Section, (record: RepositoryRecord) => Row[]> = {
  errors: (record) => (record.error === null ? [] : [repositoryRow(record)]),
  unchecked: (record) => (record.gate ? [] : [repositoryRow(record)]),
  agents: ({ agents, runs }) => [
    ...agents.map((agent) => ({ type: 'agent', name: agent.id, roles: agent.roles.join(' '), ...actorCells(agent) })),
    ...runs.map((run) => ({
      type: 'run',
      name: run.name,
      agent: run.agent,
      events: run.events.join(' '),
      'open events': run.openEvents.join(' '),
      ...actorCells(run),
    })),
  ],
  servers: ({ servers }) => servers.map((server) => ({ ...server, type: 'server', detail: server.target })),
  breaches: ({ breaches }) =>
    breaches.map((breach) => ({ ...breach, type: 'breach', name: breach.rule, detail: breach.message })),
  unloaded: ({ unloaded }) => unloaded.map(({ path, reason }) => ({ type: 'unloaded', path, detail: reason })),
};

/** What could not be read bears on every list. */
const sectionRows = (section: Section) => (record: RepositoryRecord) =>
  ROWS[record.error === null ? section : 'errors'](record);

const allRows = (record: RepositoryRecord): Row[] => [
  repositoryRow(record),
  ...ROWS.agents(record),
  ...ROWS.servers(record),
  ...record.hooks.map((hook) => ({ ...hook, type: 'hook', events: hook.trigger, detail: hook.target })),
  ...ROWS.breaches(record),
  ...ROWS.unloaded(record),
];

export function organisationCsv({ repositories, caveats }: OrganisationReport, section?: Section): string {
  const rows = repositories.flatMap((record) => {
    const { name, gate, commit, error } = record;
    const shared = { repository: name, gate: error === null ? gate : null, commit };
    return (section ? sectionRows(section) : allRows)(record).map((row): Row => ({ ...row, ...shared }));
  });
  return toCsv(
    HEADER,
    [...caveats.map((detail): Row => ({ type: 'caveat', detail })), ...rows].map((row) =>
      HEADER.map((column) => row[column]),
    ),
  );
}
