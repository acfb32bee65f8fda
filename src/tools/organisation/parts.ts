// Splits an inventory into shards, and puts such parts together again.
import { byText, groupBy, type NonEmpty, unique } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { UserError } from '../../common/errors.js';
import { baseName, foldCase } from '../../common/paths.js';
import { code, codes, listed } from '../../wording/quote.js';
import type { OrganisationReport, RepositoryRecord, Shard } from './record.js';

const MOST_SHARDS = 1_000;

export function parseShard(text: string): Shard {
  const [, index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new UserError(
    `--shard takes I/N, with I from 1 to N and N up to ${MOST_SHARDS}, as in 2/4. ${code(text)} is not that.`,
  );
}

/** By the name's last part alone, so that no other repository's coming or going moves one. */
export const isInShard = (name: string, { index, count }: Shard): boolean =>
  Number.parseInt(digest(foldCase(baseName(name))).slice(0, 8), 16) % count === index - 1;

/** Sorts them, and names each folder by as many of its last parts as tell it from the others. */
export function namedApart(records: readonly RepositoryRecord[]): RepositoryRecord[] {
  const entries = records.map((record) => {
    const parts = record.folder?.split('/') ?? [];
    return { record, name: parts.pop() ?? record.name, parts };
  });
  for (;;) {
    const alike = [...groupBy(entries, ({ name }) => name).values()].filter((group) => group.length > 1).flat();
    const longer = alike.filter(({ parts }) => parts.length > 0);
    if (longer.length === 0) break;
    for (const entry of longer) entry.name = `${entry.parts.pop() ?? ''}/${entry.name}`;
  }
  return entries.map(({ record, name }) => ({ ...record, name })).sort((a, b) => byText(a.name, b.name));
}

export interface Part {
  file: string;
  report: OrganisationReport;
}

function refuseOtherOptions([first, ...rest]: NonEmpty<Part>): void {
  const options: Record<string, (report: OrganisationReport) => unknown> = {
    '--can': ({ can }) => can,
    '--org-policy': ({ orgPolicy }) => orgPolicy?.digest,
  };
  for (const [option, valueOf] of Object.entries(options)) {
    const other = rest.find(({ report }) => valueOf(report) !== valueOf(first.report));
    if (other)
      throw new UserError(`${code(first.file)} and ${code(other.file)} were not made with the same ${option}.`);
  }
}

/** `parts` are of the same repositories, and split in the same way. */
function refuseGaps(parts: NonEmpty<Part>): void {
  const count = parts[0].report.shard?.count ?? 1;
  const byIndex = groupBy(parts, ({ report }) => report.shard?.index ?? 1);
  const filesOf = (some: Part[]) => codes(some.map(({ file }) => file));
  const doubled = [...byIndex.values()].find((same) => same.length > 1);
  if (doubled) throw new UserError(`${filesOf(doubled)} are the same part. Give each part once.`);
  const missing = Array.from({ length: count }, (_, at) => at + 1).filter((index) => !byIndex.has(index));
  if (missing.length === 0) return;
  const shards = missing.map((index) => `${index}/${count}`);
  throw new UserError(
    `The inventory would not be whole: it lacks shard ${listed(shards, 5)} of the run that made ${filesOf(parts)}. All parts of a run must name the same repositories and the same N.`,
  );
}

function refuseRepeats(parts: Part[]): void {
  const found = parts.flatMap(({ file, report }) => report.repositories.map((record) => ({ file, record })));
  const groups = groupBy(found, ({ record }) => JSON.stringify(record.folder ?? [record.name]));
  const repeated = [...groups.values()].find((group) => group.length > 1);
  if (repeated)
    throw new UserError(`${code(repeated[0].record.name)} is in each of ${codes(repeated.map(({ file }) => file))}.`);
}

/** Takes every shard of one run or of several, and whole reports about other repositories. */
export function mergeParts(parts: NonEmpty<Part>): OrganisationReport {
  refuseOtherOptions(parts);
  const shards = parts.filter(({ report }) => report.shard !== null);
  for (const run of groupBy(shards, ({ report }) => `${report.selection} ${report.shard?.count ?? 1}`).values())
    refuseGaps(run);
  refuseRepeats(parts);
  const [{ report: first }] = parts;
  const selections = unique(parts.map(({ report }) => report.selection)).sort();
  return {
    ...first,
    selection: selections.length > 1 ? digest(selections) : first.selection,
    shard: null,
    caveats: unique(parts.flatMap(({ report }) => report.caveats)),
    repositories: namedApart(parts.flatMap(({ report }) => report.repositories)),
  };
}
