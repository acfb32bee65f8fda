// The lists of the inventory's text, each with its worst row first.
import { groupBy, unique } from '../../common/collections.js';
import { severityRank } from '../../model/severity.js';
import {
  type Actor,
  type OrganisationReport,
  type Power,
  POWERS,
  type RepositoryRecord,
  type Route,
  type ServerRecord,
} from '../../tools/organisation/record.js';
import { code, counted, listed } from '../../wording/quote.js';
import type { Section } from './sections.js';

export interface List {
  title: string;
  header?: string[];
  rows: string[][];
}

/** With `isWhole`, no row stands for several. */
type MakeList = (report: OrganisationReport, isWhole: boolean) => List | undefined;

export const repositoriesText = (count: number): string => counted(count, 'repository', 'repositories');

export const POWER_WORDS: Record<Power, { heading: string; verb: string }> = {
  'any-command': { heading: 'any command', verb: 'run any command' },
  push: { heading: 'push', verb: 'push' },
  secrets: { heading: 'secrets', verb: 'read secrets' },
};

export const inEach = <T>({ repositories }: OrganisationReport, itemsOf: (record: RepositoryRecord) => T[]) =>
  repositories.flatMap((record) => itemsOf(record).map((item) => ({ ...item, repository: record.name })));

type Named = Actor & { label: string; isOpen: boolean };

const actorsIn = ({ agents, runs }: RepositoryRecord): Named[] => [
  ...runs.map((run) => ({ ...run, label: `run ${run.name}`, isOpen: run.openEvents.length > 0 })),
  ...agents.map((agent) => ({
    ...agent,
    label: agent.workspace === '' ? agent.id : `${agent.id} (${agent.workspace})`,
    isOpen: false,
  })),
];

const certainPowers = ({ powers }: Actor) => POWERS.filter((power) => powers[power]?.certain).length;

const worstFirst = (a: Named, b: Named) =>
  Number(b.can?.certain ?? true) - Number(a.can?.certain ?? true) ||
  severityRank(b.risk) - severityRank(a.risk) ||
  certainPowers(b) - certainPowers(a) ||
  Number(b.isOpen) - Number(a.isOpen);

function markOf(route: Route | null): string {
  if (!route) return '-';
  return route.certain ? 'yes' : '?';
}

function powersTitle(actors: Actor[]): string {
  const counts = POWERS.map(
    (power) => `${actors.filter(({ powers }) => powers[power]?.certain).length} can ${POWER_WORDS[power].verb}`,
  );
  return `Without asking, ${listed(counts)}`;
}

/** What `--can` asked. It completes "can …". */
export function deedOf(can: string, most?: number): string {
  const power = POWERS.find((name) => name === can);
  return power ? POWER_WORDS[power].verb : `do ${code(can, most)}`;
}

function answerTitle(can: string, actors: Actor[]): string {
  const unknown = actors.filter((actor) => actor.can?.certain === false).length;

  return `Without asking, ${actors.length - unknown} can ${deedOf(can, 40)}${unknown > 0 ? `, and for ${unknown} it is unknown` : ''}`;
}

const agents: MakeList = (report, isWhole) => {
  const actors = inEach(report, actorsIn).sort(worstFirst);
  const { can } = report;
  if (can === null && actors.length === 0) return undefined;
  const cellsOf = (actor: Actor) =>
    actor.can
      ? [`${actor.can.certain ? '' : 'unknown: '}${actor.can.how}`]
      : [...POWERS.map((power) => markOf(actor.powers[power])), ...(isWhole ? [`can ${actor.reason}`] : [])];
  const placeOf = ({ can: route, path, line }: Actor) =>
    route?.path ? `${route.path}:${route.line}` : `${path}:${line}`;
  const alike = groupBy(actors, (actor) =>
    isWhole ? actor : JSON.stringify([actor.repository, actor.risk, cellsOf(actor)]),
  );
  const headings =
    can === null ? [...POWERS.map((power) => POWER_WORDS[power].heading), ...(isWhole ? ['why'] : [])] : ['how'];
  return {
    title: can === null ? powersTitle(actors) : answerTitle(can, actors),
    header: ['risk', 'repository', 'agent or run', ...headings, ...(isWhole ? ['where'] : [])],
    rows: [...alike.values()].map(([first, ...others]) => [
      first.risk,
      first.repository,
      others.length > 0
        ? `${others.length + 1}: ${[first, ...others].map(({ label }) => label).join(', ')}`
        : first.label,
      ...cellsOf(first),
      ...(isWhole ? [placeOf(first)] : []),
    ]),
  };
};

const KIND_WORDS: Record<ServerRecord['kind'], string> = {
  package: 'pinned',
  git: 'pinned',
  remote: 'remote',
  program: 'program',
  own: 'own code',
};

export const serverText = (server: ServerRecord) =>
  server.package === null ? (server.url ?? server.target) : `${server.package} ${server.version ?? ''}`.trim();

export const sourceWord = ({ pinned, kind }: ServerRecord): string =>
  pinned === false ? 'unpinned' : KIND_WORDS[kind];

export const groupServers = <T extends ServerRecord>(uses: T[]) => [
  ...groupBy(uses, (server) => `${server.kind} ${serverText(server)}`).values(),
];

const servers: MakeList = (report) => {
  const uses = inEach(report, (record) => record.servers);
  if (uses.length === 0) return { title: 'No MCP server is in use', rows: [] };
  const groups = groupServers(uses)
    .map((group) => ({
      server: group[0],
      isUnpinned: group[0].pinned === false,
      names: unique(group.map(({ repository }) => repository)),
    }))
    .sort((a, b) => Number(b.isUnpinned) - Number(a.isUnpinned) || b.names.length - a.names.length);
  const unpinned = groups.filter(({ isUnpinned }) => isUnpinned).length;
  return {
    title: `${counted(groups.length, 'MCP server')} in use, ${unpinned} unpinned`,
    header: ['source', 'server', 'repositories'],
    rows: groups.map(({ server, names }) => [
      sourceWord(server),
      serverText(server),
      `${names.length > 1 ? `${names.length}: ` : ''}${names.join(', ')}`,
    ]),
  };
};

const unchecked: MakeList = ({ repositories, can }) => {
  const read = repositories.filter(({ error }) => error === null);
  const missing = read
    .filter(({ gate }) => !gate)
    .map((record) => ({ record, worst: actorsIn(record).sort(worstFirst)[0] }))
    .sort((a, b) => severityRank(b.worst?.risk) - severityRank(a.worst?.risk));
  if (read.length === 0) return undefined;
  if (missing.length === 0) return { title: 'A workflow runs the check in every repository that was read', rows: [] };
  const noAgent = can === null ? 'no agent' : 'no such agent';
  return {
    title: `No workflow runs the check in ${missing.length} of ${repositoriesText(read.length)}`,
    rows: missing.map(({ record: { name, agents, runs }, worst }) => [
      worst?.risk ?? '-',
      name,
      worst ? `${counted(agents.length, 'agent')}, ${counted(runs.length, 'run')}` : noAgent,
    ]),
  };
};

const breaches: MakeList = (report, isWhole) => {
  if (!report.orgPolicy) return undefined;
  const broken = report.repositories.filter((record) => record.breaches.length > 0);
  const policy = code(report.orgPolicy.name, 40);
  if (broken.length === 0) return { title: `Nothing breaks ${policy}`, rows: [] };
  const all = inEach(report, (record) => record.breaches);
  const counts = broken
    .sort((a, b) => b.breaches.length - a.breaches.length)
    .map(({ name, breaches }) => [
      name,
      [...groupBy(breaches, ({ rule }) => rule)].map(([rule, { length }]) => `${length} ${rule}`).join(', '),
    ]);
  return {
    title: `${counted(all.length, 'error')} under ${policy}, in ${repositoriesText(broken.length)}`,
    rows: isWhole
      ? all.map(({ repository, rule, path, line, message }) => [repository, rule, `${path}:${line}: ${message}`])
      : counts,
  };
};

const unloaded: MakeList = (report) => {
  const rows = inEach(report, (record) => record.unloaded).map(({ repository, path, reason }) => [
    repository,
    path,
    reason,
  ]);
  return rows.length === 0
    ? undefined
    : { title: `${counted(rows.length, 'file')} could not be loaded or judged, and may hold more`, rows };
};

const errors: MakeList = ({ repositories }) => {
  const rows = repositories.flatMap(({ name, error }) => (error === null ? [] : [[name, error]]));
  return rows.length === 0 ? undefined : { title: `${repositoriesText(rows.length)} could not be read`, rows };
};

export const LISTS: Record<Section, MakeList> = { errors, agents, servers, unchecked, breaches, unloaded };
