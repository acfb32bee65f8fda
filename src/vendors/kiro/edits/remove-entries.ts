import { unique } from '../../../common/collections.js';
import type { Node } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';

/**
 * Takes entries out of an agent's lists. A rule whose `match` is empty covers everything, so a rule goes with its last
 * pattern. `entries` are nodes of the file as it was read: since then, lists may only have grown at their ends.
 */
export function removeEntries(file: Rewriter, entries: Node[]): void {
  const removed = new Set(entries);
  const isEmptied = (list: Node) =>
    list.items.every((item) => removed.has(item)) && file.nodeAt(list.keys)?.items.length === list.items.length;
  const nodes = entries.map((entry) => {
    const list = entry.parent;
    return list?.key === 'match' && list.parent && isEmptied(list) ? list.parent : entry;
  });
  // From the end of the file, so that no removal changes the keys of the next.
  for (const { keys } of unique(nodes).sort((a, b) => b.start - a.start)) file.delete(keys);
}
