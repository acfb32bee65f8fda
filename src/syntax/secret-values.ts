import { type Secret, secretsIn } from '../secrets/secrets.js';
import type { Document, Node } from './node.js';

/** What a string is the value of: its key, or the option before it among `args`. */
function labelOf(node: Node): string {
  if (typeof node.key === 'string') return node.key;
  const before = node.parent?.children[node.key - 1]?.text ?? '';
  return /^--[\w-]+$/.test(before) ? before : '';
}

export function secretValues(document: Document | undefined): { node: Node; label: string; secret: Secret }[] {
  const found = [];
  for (const node of document?.root?.descendants() ?? []) {
    if (node.text === '') continue;
    const label = labelOf(node);
    for (const secret of secretsIn(node.text, label)) found.push({ node, label, secret });
  }
  return found;
}
