// The inventory on one screen, or one of its lists in full.
import type { OrganisationReport, RepositoryRecord } from '../../tools/organisation/record.js';
import { counted } from '../../wording/quote.js';
import type { Paint } from '../text.js';
import { inColumns, WIDTH, wrapped } from './columns.js';
import { LISTS, repositoriesText } from './lists.js';
import { type Section, SECTIONS } from './sections.js';

type Budget = Partial<Record<Section, number>>;

/** How many rows each list gets. */
const OVERVIEW: Budget = { errors: 2, agents: 8, servers: 5, unchecked: 3, breaches: 3, unloaded: 2 };
const ANSWER: Budget = { errors: 2, agents: 25, breaches: 3, unloaded: 2 };

function headline({ repositories, shard, can }: OrganisationReport): string {
  const total = (itemsOf: (record: RepositoryRecord) => unknown[]) => repositories.flatMap(itemsOf).length;
  const part = shard ? `Shard ${shard.index} of ${shard.count}: ` : '';
  const [agents, runs] = [total((record) => record.agents), total((record) => record.runs)];
  const found = `${counted(agents, 'agent')} and ${counted(runs, 'unattended run')}`;
  return `${part}${repositoriesText(repositories.length)} as last committed, with ${found}${can === null ? '' : ' that match'}.`;
}

function listText(report: OrganisationReport, section: Section, most: number, paint: Paint): string[] {
  const isWhole = most === Infinity;
  const list = LISTS[section](report, isWhole);
  if (!list) return [];
  const { title, header, rows } = list;
  if (rows.length === 0) return [paint('bold', `${title}.`)];
  const shown = [...(header ? [header] : []), ...rows.slice(0, most)];
  const lines = inColumns(shown, isWhole ? Infinity : WIDTH);
  const isCut = inColumns(shown, Infinity).some((line) => line.length > WIDTH);
  const hint = `Add --show ${section} to see all.`;
  if (rows.length > most) lines.push(paint('dim', `  ${counted(rows.length - most, 'more row')}. ${hint}`));
  else if (isCut && !isWhole) lines.push(paint('dim', `  ${hint}`));
  return [[paint('bold', `${title}:`), ...lines].join('\n')];
}

export function organisationText(report: OrganisationReport, section: Section | undefined, paint: Paint): string {
  const usual = report.can === null ? OVERVIEW : ANSWER;
  // What could not be read bears on every answer.
  const budget: Budget = section ? { errors: 2, [section]: Infinity } : usual;
  const lists = SECTIONS.flatMap((name) => (budget[name] ? listText(report, name, budget[name], paint) : []));
  return [
    headline(report),
    ...report.caveats.map(wrapped),
    ...(section && lists.length === 0 ? ['That list is empty.'] : lists),
  ].join('\n\n');
}
