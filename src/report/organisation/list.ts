import type { OrganisationReport, RepositoryRecord } from '../../tools/organisation/record.js';
import { counted } from '../../wording/quote.js';

/** A list of the inventory's text, with its worst row first. */
export interface List {
  title: string;
  header?: string[];
  rows: string[][];
  /** Whether its rows are sentences, which are wrapped and not cut. */
  isProse?: boolean;
}

/** With `isWhole`, no row stands for several. */
export type MakeList = (report: OrganisationReport, isWhole: boolean) => List | undefined;

export const repositoriesText = (count: number): string => counted(count, 'repository', 'repositories');

/** "a", or "3 agents: a, b, c", which still tells how many once it is cut. */
export const namesText = (names: readonly string[], tally: string): string =>
  `${names.length > 1 ? `${tally}: ` : ''}${names.join(', ')}`;

export const inEach = <T>({ repositories }: OrganisationReport, itemsOf: (record: RepositoryRecord) => T[]) =>
  repositories.flatMap((record) => itemsOf(record).map((item) => ({ ...item, repository: record.name })));
