// The inventory on one screen, or one of its lists in full.
import type { OrganisationReport, RepositoryRecord } from '../../tools/organisation/record.js';
import { counted } from '../../wording/quote.js';
import type { Paint } from '../text.js';
import { inColumns, inFittedColumns, wrapped } from './columns.js';
import { type List, repositoriesText } from './list.js';
import { LISTS } from './lists.js';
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

const MOST_PROSE_LINES = 3;

function layOut({ header, rows, isProse }: List, most: number): { lines: string[]; isCut: boolean } {
  const shown = [...(header ? [header] : []), ...rows.slice(0, most)];
  if (!isProse) return most === Infinity ? { lines: inColumns(shown), isCut: false } : inFittedColumns(shown);
  const paragraphs = shown.map((row) => wrapped(row.join(': '), '  '));
  const lines = paragraphs.flatMap((paragraph) =>
    most === Infinity ? paragraph : paragraph.slice(0, MOST_PROSE_LINES),
  );
  return { lines, isCut: lines.length < paragraphs.flat().length };
}

function listText(report: OrganisationReport, section: Section, most: number, paint: Paint): string[] {
  const list = LISTS[section](report, most === Infinity);
  if (!list) return [];
  const { title, rows } = list;
  const heading = paint('bold', wrapped(`${title}${rows.length > 0 ? ':' : '.'}`).join('\n'));
  if (rows.length === 0) return [heading];
  const { lines, isCut } = layOut(list, most);
  const more = rows.length > most ? `${counted(rows.length - most, 'more row')}. ` : '';
  const hint = more !== '' || isCut ? [paint('dim', `  ${more}Add --show ${section} to see all.`)] : [];
  return [[heading, ...lines, ...hint].join('\n')];
}

export function organisationText(report: OrganisationReport, section: Section | undefined, paint: Paint): string {
  const usual = report.can === null ? OVERVIEW : ANSWER;
  // What could not be read bears on every answer.
  const budget: Budget = section ? { errors: 2, [section]: Infinity } : usual;
  const lists = SECTIONS.flatMap((name) => (budget[name] ? listText(report, name, budget[name], paint) : []));
  return [
    ...[headline(report), ...report.caveats].map((text) => wrapped(text).join('\n')),
    ...(section && lists.length === 0 ? ['That list is empty.'] : lists),
  ].join('\n\n');
}
