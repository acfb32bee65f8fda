import type { ComponentChild } from 'preact';

const CODE_SPAN = /(?<!`)(`+)(?!`)(.*?[^`])\1(?!`)/g;

/** A sentence of a report. What it quotes becomes code, and all of it stays text. */
export function Prose({ text }: { text: string }) {
  const pieces: ComponentChild[] = [];
  let copied = 0;
  for (const { 0: span, 1: fence, 2: quoted = '', index } of text.matchAll(CODE_SPAN)) {
    // A longer fence has a space on each side of what it quotes.
    pieces.push(text.slice(copied, index), <code>{fence === '`' ? quoted : quoted.slice(1, -1)}</code>);
    copied = index + span.length;
  }
  return <>{[...pieces, text.slice(copied)]}</>;
}

/** A narrow column may break it before the file's name or its line, which is better than inside the number. */
export function Place({ text }: { text: string }) {
  if (text === '') return null;
  const [first, ...rest] = text.split(/(?<=\/)(?=[^/]*$)|(?=:\d+$)/);
  return <span class="place">{[first, ...rest.flatMap((part) => [<wbr />, part])]}</span>;
}
