import { groupBy, type NonEmpty } from '../common/collections.js';

/** So few read better apart. */
const MOST_UNFOLDED = 3;

export interface Folding<T> {
  /** Equal for items that one row can stand for. */
  kindOf: (item: T) => string;
  /** Whether an item can be told in a short line under another. */
  canFold?: (item: T) => boolean;
  /** The rows of a kind that is not folded. */
  apart: (items: T[]) => NonEmpty<T>[];
}

/** Makes one row of many items of a kind. Each row stands in the place of its first item. */
export function foldGroups<T>(items: T[], { kindOf, canFold = () => true, apart }: Folding<T>): NonEmpty<T>[] {
  const rows = [...groupBy(items, kindOf).values()].flatMap((group) =>
    group.length > MOST_UNFOLDED && group.every(canFold) ? [group] : apart(group),
  );
  const places = new Map(items.map((item, place) => [item, place]));
  return rows.sort(([a], [b]) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}
