import { code } from '../../core/common/text.js';
import { remove } from '../../core/syntax/edit.js';
import { overridden } from '../../core/syntax/node.js';
import type { Lint } from '../../rules/lint.js';

export const duplicateKey: Lint = {
  id: 'duplicate-key',
  level: 'error',
  summary: 'A key is given twice, so a reader and Kiro may see different values.',
  file: ({ document, kind }) =>
    (document?.root ? overridden(document.root) : [])
      .filter((node) => kind !== 'editor' || node.name.startsWith('kiroAgent'))
      .map((node) => ({
        origin: { position: (node.parent?.get(node.key) ?? node).keyPosition, label: code(node.name), list: '' },
        key: node.keys.filter((key) => typeof key === 'string').join('.'),
        message: `${code(node.name)} is already given on line ${node.keyPosition.line}. Kiro refuses the file or keeps only the last one, depending on the client. Keep one.`,
        fix: { title: 'Remove the earlier one', edit: remove(node) },
      })),
};
