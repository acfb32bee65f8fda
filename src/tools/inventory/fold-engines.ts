import { groupBy, type NonEmpty, unique, uniqueBy } from '../../common/collections.js';
import { placeless } from '../../common/origin.js';
import { type Cell, mapColumns } from './cells.js';
import type { AccessEntry } from './inventory.js';

function joined<Entry extends AccessEntry>(entries: NonEmpty<Entry>): Entry {
  const [first] = entries;
  if (entries.length === 1) return first;
  const access = mapColumns((column): Cell => {
    const linesOf = (list: 'allowedBy' | 'deniedBy' | 'alwaysAskedBy') =>
      uniqueBy(
        entries.flatMap((entry) => entry.access[column][list]),
        placeless,
      );
    return {
      ...first.access[column],
      allowedBy: linesOf('allowedBy'),
      deniedBy: linesOf('deniedBy'),
      alwaysAskedBy: linesOf('alwaysAskedBy'),
    };
  });
  return { ...first, engines: unique(entries.flatMap(({ engines }) => engines)), access };
}

/**
 * Joins the entries that an output would show alike but for their engine. `shownOf` gives the data that the output
 * shows. A joined entry has the engines and the rules of them all.
 */
export function foldEngines<Entry extends AccessEntry>(entries: Entry[], shownOf: (entry: Entry) => unknown): Entry[] {
  const groups = groupBy(entries, (entry) => JSON.stringify([entry.vendor.id, shownOf(entry)]));
  return [...groups.values()].map(joined);
}
