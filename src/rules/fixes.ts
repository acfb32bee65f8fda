import type { Origin } from '../common/origin.js';
import { renameKey, replaceValue } from '../syntax/edit.js';
import type { Node } from '../syntax/node.js';
import type { Tree } from '../tree/tree.js';
import { code } from '../wording/quote.js';
import type { Fix } from './rule.js';

export const rewriting = (node: Node, text: string): Fix => ({
  title: `Write ${code(text)}`,
  edit: replaceValue(node, text),
});

export const renaming = (node: Node, text: string): Fix => ({
  title: `Rename it to ${code(text)}`,
  edit: renameKey(node, text),
});

/** For a command in a script or a workflow, which has no node. Replaces the first match from the command's line on. */
export function replacingInCommand(
  tree: Tree,
  { position }: Origin,
  old: RegExp,
  text: string,
  title: string,
): Fix | undefined {
  const content = tree.content(position.path);
  if (!('text' in content)) return undefined;
  const rest = content.text
    .split('\n')
    .slice(position.line - 1)
    .join('\n');
  const match = old.exec(rest);
  if (!match) return undefined;
  const start = content.text.length - rest.length + match.index;
  return { title, edit: { start, end: start + match[0].length, text } };
}
