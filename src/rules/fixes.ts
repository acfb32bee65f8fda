import { renameKey, replaceValue } from '../syntax/edit.js';
import type { Node } from '../syntax/node.js';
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
