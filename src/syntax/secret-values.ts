import { type Secret, secretsIn } from '../secrets/secrets.js';
import type { Document, Node } from './node.js';

/** What a string is the value of: its key, or the option before it among `args`. */
function labelOf(node: Node): string {
  if (typeof node.key === 'string') return node.key;
  const before = node.parent?.children[node.key - 1]?.text ?? '';
  return /^--[\w-]+$/.test(before) ? before : '';
}

export function secretValues(document: Document | undefined): { node: Node; label: string; secret: Secret }[] {
  return (document?.root?.descendants() ?? []).flatMap((node) => {
    if (node.text === '') return [];
    const label = labelOf(node);
    return secretsIn(node.text, label).map((secret) => ({ node, label, secret }));
  });
}
