import { remove } from '../syntax/edit.js';
import { keyOrigin, type Node, overridden } from '../syntax/node.js';
import { code } from '../wording/quote.js';
import { keyPathOf } from './key-path.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  repeated: ({ key, line }: { key: string; line: number }, { vendor }) =>
    `${code(key)} is already given on line ${line}. ${vendor} keeps only the last one, or refuses the file. Keep one.`,
});

export const hitOfOverridden = (node: Node): Hit => ({
  origin: keyOrigin(node.parent?.get(node.key) ?? node),
  key: keyPathOf(node),
  message: messages.repeated({ key: node.name, line: node.keyPosition.line }),
  fix: { title: 'Remove the earlier one', edit: remove(node) },
});

export const duplicateKey = {
  id: 'duplicate-key',
  level: 'error',
  summary: 'A key is given twice, so a reviewer and the agent tool may see different values.',
  check: { file: ({ document }) => (document?.root ? overridden(document.root).map(hitOfOverridden) : []) },
} satisfies Rule;
