// The lists of the inventory's text.
import { groupBy, unique } from '../../common/collections.js';
import { severityRank } from '../../model/severity.js';
import { code, counted } from '../../wording/quote.js';
import { actorsIn, agentList, worstFirst } from './agent-list.js';
import { inEach, type MakeList, namesText, repositoriesText } from './list.js';
import type { Section } from './sections.js';
import { groupServers, serverText, sourceWord } from './words.js';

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
    title: `${counted(groups.length, 'MCP server')} in use, ${unpinned} unpinned${unpinned > 0 ? ' (downloaded at whichever version is newest)' : ''}`,
    header: ['source', 'server', 'used in'],
    rows: groups.map(({ server, names }) => [
      sourceWord(server),
      serverText(server),
      namesText(names, repositoriesText(names.length)),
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
  if (missing.length === 0) return { title: 'A workflow runs agent-fence in every repository that was read', rows: [] };
  const noAgent = can === null ? 'no agent' : 'no such agent';
  return {
    title: `No workflow runs agent-fence in ${missing.length} of ${repositoriesText(read.length)} (\`agent-fence init\` adds one)`,
    header: ['risk', 'repository', 'has'],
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
    : {
        title: `${counted(rows.length, 'file')} could not be loaded or judged, so this report may miss what agents can do`,
        rows,
      };
};

const errors: MakeList = ({ repositories }) => {
  const rows = repositories.flatMap(({ name, error }) => (error === null ? [] : [[name, error]]));
  return rows.length === 0
    ? undefined
    : { title: `${repositoriesText(rows.length)} could not be read`, rows, isProse: true };
};

export const LISTS: Record<Section, MakeList> = { errors, agents: agentList, servers, unchecked, breaches, unloaded };
