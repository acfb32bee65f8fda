import { isSecretName, type Secret, secretsIn } from '../common/secrets.js';
import type { Document, Node } from './node.js';

/** What a string is the value of: its key, or the option before it among `args`. */
function labelOf(node: Node): string {
  const option = typeof node.key === 'number' ? node.parent?.children[node.key - 1]?.text : undefined;
  return typeof node.key === 'string' ? node.key : option && /^--[\w-]+$/.test(option) ? option : '';
}

const stringsIn = (document: Document | undefined) =>
  document?.root?.descendants().filter(({ text }) => text !== '') ?? [];

export function secretValues(document: Document | undefined): { node: Node; label: string; secret: Secret }[] {
  return stringsIn(document).flatMap((node) => {
    const label = labelOf(node);
    return secretsIn(node.text, isSecretName(label) ? label : '').map((secret) => ({ node, label, secret }));
  });
}

/** The ranges of a file's text that must not be shown: its secrets, and every variable's and header's value. */
export function privateRanges(document: Document | undefined): [start: number, end: number][] {
  const passedOn = stringsIn(document).filter(({ parent }) => parent?.key === 'env' || parent?.key === 'headers');
  return [...passedOn, ...secretValues(document).map(({ node }) => node)].map(({ start, end }) => [start, end]);
}
