import { hiddenSpans, redact, redactWords } from '../secrets/masking.js';
import { isSecretName } from '../secrets/names.js';
import { shifted, type Span, spansOf } from '../secrets/spans.js';
import { isBracketed } from './layout.js';
import type { Document, Node } from './node.js';

// A file's text as it may be shown.

/** Keys whose values are handed to a program. Only their start counts, so that a misspelt one is hidden too. */
const PRIVATE_KEY = /^(env|header|oauth$|secret|credential|var(iable)?s$)/i;
const UP_TO_KEY = /^[\s\uFEFF{[,/#*-]*["']?[\w.$@/-]+["']?\s*(?::(?=[\s"'[{]|$)|=)/;

/** For text that was not parsed: each line after its key, or the whole line if it has none. */
const pastKeys = (text: string, [from, to]: Span): Span[] =>
  [...text.slice(from, to).matchAll(/[^\r\n]+/g)].map(({ 0: line, index }) => [
    from + index + (UP_TO_KEY.exec(line)?.[0].length ?? 0),
    from + index + line.length,
  ]);

const isScalar = ({ value }: Node) => typeof value !== 'object';

function privateValues(node: Node, isPrivate = false): Node[] {
  const isHidden = isPrivate || (node.parent?.isObject === true && PRIVATE_KEY.test(node.name));
  if (isScalar(node)) {
    const isNamed = typeof node.value !== 'boolean' && isSecretName(node.field);
    return isHidden || isNamed || redact(node.text) !== node.text ? [node] : [];
  }
  const words = [node.parent?.get('command')?.text ?? '', ...node.items.map(({ spelling }) => spelling)];
  const shown = node.key === 'args' || node.key === 'command' ? redactWords(words) : words;
  return node.children.flatMap((child, at) => privateValues(child, isHidden || shown[at + 1] !== words[at + 1]));
}

/** Where a node's key stands, and its value unless other nodes make that up. */
function ownSpans(node: Node): Span[] {
  const key: Span = [node.keyStart, node.keyEnd];
  if (node.alias) return [key, node.alias];
  return node.children.length === 0 && !isBracketed(node) ? [key, [node.start, node.end]] : [key];
}

const COMMENT = /(?:#|\/\/).*|\/\*[^]*?\*\//dg;

/** Comments are looked for only between keys and values, so a `#` in a string is none. */
export function commentsIn({ root, file: { text }, end = text.length }: Document): Span[] {
  const taken = (root?.descendants() ?? []).flatMap(ownSpans).sort((a, b) => a[0] - b[0]);
  taken.push([end, end]);
  const comments: Span[] = [];
  let from = 0;
  for (const [start, stop] of taken) {
    if (start > from) comments.push(...shifted(spansOf(text.slice(from, start), COMMENT), from));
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
  const inDocument = document ? hiddenInDocument(document) : [];
  for (const [start, end] of [...inDocument, ...hiddenSpans(text)])
    for (let at = start; at < end; at++) if (!'" \r\n'.includes(units[at] ?? '')) units[at] = '*';
  return units.join('');
}
