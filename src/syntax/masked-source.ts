import { hiddenSpans, redact, redactWords, type Span } from '../secrets/masking.js';
import { isSecretName } from '../secrets/secrets.js';
import { isBracketed } from './layout.js';
import type { Document, Node } from './node.js';

// A file's text as it may be shown.

/** Whatever a program is handed, however the key is misspelt. */
const HANDED_ON = /^(env|header|oauth$|secret|credential|var(iable)?s$)/i;
const UP_TO_KEY = /^[\s\uFEFF{[,/#*-]*["']?[\w.$@/-]+["']?\s*(?::(?=[\s"'[{]|$)|=)/;

/** Of text that was not parsed, all that follows a key. A line with no key may be anything. */
const pastKeys = (text: string, [from, to]: Span): Span[] =>
  [...text.slice(from, to).matchAll(/[^\r\n]+/g)].map(({ 0: line, index }) => [
    from + index + (UP_TO_KEY.exec(line)?.[0].length ?? 0),
    from + index + line.length,
  ]);

const isScalar = ({ value }: Node) => typeof value !== 'object';

function privateValues(node: Node, isPrivate = false): Node[] {
  const isHidden = isPrivate || (node.parent?.isObject === true && HANDED_ON.test(node.name));
  if (isScalar(node)) {
    const isNamed = typeof node.value !== 'boolean' && isSecretName(node.field);
    return isHidden || isNamed || redact(node.text) !== node.text ? [node] : [];
  }
  const words = [node.parent?.get('command')?.text ?? '', ...node.items.map(({ spelling }) => spelling)];
  const shown = node.key === 'args' || node.key === 'command' ? redactWords(words) : words;
  return node.children.flatMap((child, at) => privateValues(child, isHidden || shown[at + 1] !== words[at + 1]));
}

/** The text between keys and values that is more than punctuation. */
export function commentsIn({ root, file: { text }, end = text.length }: Document): Span[] {
  const taken = (root?.descendants() ?? []).flatMap((node): Span[] => [
    [node.keyStart, node.keyEnd],
    ...(node.alias
      ? [node.alias]
      : node.children.length === 0 && !isBracketed(node)
        ? [[node.start, node.end] as Span]
        : []),
  ]);
  const comments: Span[] = [];
  let from = 0;
  for (const [start, stop] of [...taken.sort((a, b) => a[0] - b[0]), [end, end] as Span]) {
    for (const { 0: comment, index } of text.slice(from, Math.max(from, start)).matchAll(/(?:#|\/\/).*|\/\*[^]*?\*\//g))
      comments.push([from + index, from + index + comment.length]);
    from = Math.max(from, stop);
  }
  return comments;
}

function hiddenInDocument(document: Document): Span[] {
  const { root, error, file, end = file.text.length } = document;
  if (error || !root) return pastKeys(file.text, [0, end]);
  return [
    ...privateValues(root).map(({ start, end: stop }): Span => [start, stop]),
    ...commentsIn(document).flatMap((comment) =>
      /[:="]/.test(file.text.slice(...comment)) ? pastKeys(file.text, comment) : [],
    ),
  ];
}

/** Each hidden character becomes a `*`, so that positions still hold. */
export function maskedSource(text: string, document: Document | undefined): string {
  const units = text.split('');
  for (const [start, end] of [...(document ? hiddenInDocument(document) : []), ...hiddenSpans(text)])
    for (let at = start; at < end; at++) if (!'" \r\n'.includes(units[at] ?? '')) units[at] = '*';
  return units.join('');
}
