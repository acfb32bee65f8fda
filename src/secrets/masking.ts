// Shows a text with `***` in place of what may be a secret.
import { secretStarts } from './command-words.js';
import { guesses, possibleSecretsIn, type Secret, tokensIn } from './secrets.js';
import type { Span } from './spans.js';

export const MASK = '***';

const spanOfSecret = ({ start, value }: Secret): Span => [start, start + value.length];

/** Values that are no secret whatever their label, as in `id-token: write`. */
const SWITCHES = ['read', 'write', 'none', 'true', 'false', 'inherit'];

/** The parts of a text that must not be shown. */
export const hiddenSpans = (text: string): Span[] =>
  possibleSecretsIn(text)
    .filter(({ value }) => !SWITCHES.includes(value))
    .map(spanOfSecret);

/** Spans that overlap or touch become one mask. */
function masked(text: string, spans: Span[]): string {
  let shown = '';
  let hiddenUpTo: number | undefined;
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (hiddenUpTo === undefined || start > hiddenUpTo) shown += `${text.slice(hiddenUpTo, start)}${MASK}`;
    hiddenUpTo = Math.max(hiddenUpTo ?? 0, end);
  }
  return shown + text.slice(hiddenUpTo);
}

/** A text, a URL or a command line as it may be shown. */
export const redact = (text: string): string => masked(text, hiddenSpans(text));

/** The same for a command that is already split into words. */
export function redactWords(words: readonly string[]): string[] {
  const starts = secretStarts(words);
  return words.map((word, at) => {
    const start = starts[at];
    const byPlace = start === undefined ? [] : guesses(word, [[start, word.length]]);
    return masked(word, [...hiddenSpans(word), ...byPlace.map(spanOfSecret)]);
  });
}

/** Tells a token from a name such as `sk-learn-and-friends-tutorial`. */
const LOOKS_RANDOM = /\d|[a-z][A-Z]|^A[KS]IA/;

/** Hides only tokens of a known format, which is safe for paths and names too. */
export function redactTokens(text: string): string {
  const tokens = tokensIn(text);
  if (tokens.length === 0) return text;
  return masked(text, tokens.filter(({ value }) => LOOKS_RANDOM.test(value)).map(spanOfSecret));
}

/** The name of an agent, a hook or a server may be any text. One plain word is hidden only if it is a known token. */
export const redactName = (name: string): string => (/[\s=:]/.test(name) ? redact(name) : redactTokens(name));
