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

export const Place = ({ text }: { text: string }) => (text === '' ? null : <span class="place">{text}</span>);
