import { unique } from '../../../common/collections.js';
import { END } from '../../../syntax/edit.js';
import type { Node } from '../../../syntax/node.js';
import type { Rewriter } from '../../../syntax/rewrite.js';
import { RULES_KEYS } from '../engines/lists.js';

const KEYS_OF_A_RULE = ['capability', 'match', 'exclude', 'effect'];

/** Kiro ignores this key, as it does those that are kept under it. */
const NOTES_KEYS = [...RULES_KEYS.slice(0, -1), 'notesOfRemovedRules'];

/** A key that Kiro does not know is its author's note. It moves to the rule that replaces its own, or else aside. */
function keepNotes(file: Rewriter, rule: Node): void {
  const notes = rule.members.filter(({ name }) => !KEYS_OF_A_RULE.includes(name));
  if (notes.length === 0) return;
  const addedRules = file.nodeAt(RULES_KEYS)?.items.slice(rule.parent?.items.length) ?? [];
  const heir = addedRules.find(
    (added) =>
      ['capability', 'effect'].every((key) => added.get(key)?.text === rule.get(key)?.text) &&
      !notes.some(({ name }) => added.get(name)),
  );
  if (heir) for (const { name, value } of notes) file.set([...heir.keys, name], value);
  else {
    const kept = Object.fromEntries(notes.map(({ name, value }) => [name, value]));
    file.set([...NOTES_KEYS, END], { capability: rule.get('capability')?.text, ...kept });
  }
}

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
  for (const node of unique(nodes)) keepNotes(file, node);
  // From the end of the file, so that no removal changes the keys of the next.
  for (const { keys } of unique(nodes).sort((a, b) => b.start - a.start)) file.delete(keys);
}
