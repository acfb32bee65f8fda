// The permission rules of a file as they are written, with those that Claude Code skips.
import { memoizeWeakly } from '../../../common/collections.js';
import type { ConfigFile } from '../../../model/config-file.js';
import { rewriting } from '../../../rules/fixes.js';
import type { Message } from '../../../rules/message.js';
import type { Fix, Hit } from '../../../rules/rule.js';
import { type Node, strings, written } from '../../../syntax/node.js';
import { type List, LISTS, type Rule, rulesFrom, rulesInField } from '../permissions/rules.js';

export interface Entry {
  list: List;
  text: string;
  /** In front matter, one node may hold several entries. */
  node: Node;
  /** Undefined if it is malformed. */
  rule: Rule | undefined;
}

const entryOf = (list: List, text: string, node: Node): Entry => ({
  list,
  text,
  node,
  rule: rulesFrom(list, text, written(node))[0],
});

export const entriesIn = memoizeWeakly(({ kind, loaded }: ConfigFile): Entry[] => {
  if (kind === 'skill') return rulesInField(loaded?.get('allowed-tools')).map((item) => entryOf('allow', ...item));
  const permissions = kind === 'settings' ? loaded?.get('permissions') : undefined;
  return LISTS.flatMap((list) => strings(permissions?.get(list)).map((node) => entryOf(list, node.text, node)));
});

export const hitOfEntry = ({ node, list, text }: Entry, message: Message): Hit => ({
  origin: node,
  key: `${list} ${text}`,
  idle: text,
  message,
});

/** A mended allow grants more than the broken one did, so only a restriction has a fix. */
export const mending = ({ list, node }: Entry, text: string | undefined): Fix | undefined =>
  list === 'allow' || text === undefined ? undefined : rewriting(node, text);
