import { remove } from '../../../syntax/edit.js';
import { keyOrigin, overridden } from '../../../syntax/node.js';
import type { KiroLint } from './kiro-lint.js';

export const duplicateKey: KiroLint = {
  id: 'duplicate-key',
  file: ({ document, kind }) =>
    (document?.root ? overridden(document.root) : [])
      .filter((node) => kind !== 'editor' || node.name.startsWith('kiroAgent'))
      .map((node) => ({
        origin: keyOrigin(node.parent?.get(node.key) ?? node),
        key: node.keys.filter((key) => typeof key === 'string').join('.'),
        fact: { kind: 'repeated-key', key: node.name, line: node.keyPosition.line },
        fix: { title: { kind: 'remove-earlier' }, edit: remove(node) },
      })),
};
