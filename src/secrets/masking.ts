import { chunks } from '../common/collections.js';
import { secretStarts } from './secret-words.js';
import { isSecretName, looksLikePassword, secretsIn, tokensIn } from './secrets.js';

// Hides what may be a secret. It hides more than `secretsIn` reports, since a wrong guess costs less here.

export type Span = [start: number, end: number];

const shifted = (spans: Span[], by: number) => spans.map(([start, end]): Span => [start + by, end + by]);

const spanOf = (match: RegExpExecArray): Span => match.indices?.findLast(Boolean) ?? [0, 0];

/** These name a secret without holding it. */
const REFERENCE =
  /\$\{\{[^{}]*\}\}|\$\{(?:env:)?\w+\}|\$\([^()]*\)|(?<=^["']?|[:\s])(?:\$[A-Z_][A-Z\d_]*\b|%[A-Z_]+%)|^op:\/\/.*/g;

/** The parts of a span that are written out. */
function literalParts(text: string, [start, end]: Span): Span[] {
  const cuts = [...text.slice(start, end).matchAll(REFERENCE)].flatMap(({ 0: found, index }) => [
    start + index,
    start + index + found.length,
  ]);
  return (chunks([start, ...cuts, end], 2) as Span[]).filter((part) => /[\p{L}\p{N}]/u.test(text.slice(...part)));
}

/** Up to the last `@` before the path. A password may hold `/`, which a port is told from by its digits. */
const URL_USER = /:\\?\/\\?\/([^\s/:"']{0,300}:(?!\d+(?:[/?#]|$))[^\s"']{0,300}|[^\s/"']{1,300})@/dg;
/** As in `user:password@tcp(host)/db`. */
const BARE_USER = /(?<![^\s"'=])[\w.-]{1,60}:(?!\/\/)([^\s"'/]{1,200})@(?=(?:tcp|unix)\(|[\w.-]+[:/]|[\w-]+\.[a-z])/dg;
const URL_TAIL = /(?::\\?\/\\?\/|(?<![\w.-])[\w-]{1,60}\.[a-z]{2,9}\/)[^\s"'?#]{0,2000}[?#][^\s"']+/g;
const QUERY_VALUE = /[?#&;][^=&;#?]*=([^&]+)/dg;
/** The examples of a report hold no secret, and these parts are their point. */
const MADE_UP = /^(example|secret)$/;
const DECOY_HOST = /^[a-z\d-]+(\.[a-z\d-]+)+@untrusted\.test/;

function inUrls(text: string): Span[] {
  const users = [...text.matchAll(URL_USER), ...text.matchAll(BARE_USER)].map(spanOf);
  const values = [...text.matchAll(URL_TAIL)].flatMap(({ 0: url, index }) =>
    shifted([...url.matchAll(QUERY_VALUE)].map(spanOf), index),
  );
  return [
    ...users.filter(([start]) => !DECOY_HOST.test(text.slice(start, start + 400))),
    ...values.filter((span) => !MADE_UP.test(text.slice(...span))),
  ];
}

/** Without a mark that ends the command or the call around it. */
const withoutClosing = (value: string) => value.replace(value.includes('(') ? /[;,]$/ : /[;,)]$/, '');

const LABEL = /(?<![\w-])([\w-]{1,60})(?:\\*["'])?(?: ?=|:(?!\/\/)) */g;
const VALUE =
  /(?:(?:Bearer|Basic|Token) +)?(?:\\+"(.{1,2000}?)\\+"|"((?:[^"\\\n]|\\.){1,2000})"|'([^'\n]{1,2000})'|((?:\$\([^()\n]{0,500}\)|\$\{\{[^{}\n]{0,200}\}\}|[^\s"']){1,2000}))/dy;

/** Values behind a label, in any syntax: JSON, a form, a connection string. */
function labelled(text: string): Span[] {
  return [...text.matchAll(LABEL)].flatMap(({ 0: label, 1: name = '', index }): Span[] => {
    VALUE.lastIndex = index + label.length;
    const match = VALUE.exec(text);
    if (!match) return [];
    const [start, end] = spanOf(match);
    const value = text.slice(start, end);
    const isSecret = isSecretName(name) ? !/^[[{]$/.test(value) : looksLikePassword(value);
    return isSecret ? [[start, start + withoutClosing(value).length]] : [];
  });
}

const QUOTED = String.raw`\\"(?:[^\\\n]|\\[^"\n]){0,2000}\\"|"(?:[^"\\\n]|\\.){0,4000}"|'[^'\n]{0,4000}'|\$\([^()\n]{0,500}\)|\$\{\{[^{}\n]{0,200}\}\}`;
/** `\s` parts words too, since a pattern may be a regex. */
const WORD = new RegExp(String.raw`(?:${QUOTED}|(?!\\s|(?<=\\)s|(?<=\\s)[+*])(?:\\ |\S))+`, 'g');
const QUOTE = /\\?["']/g;
const DEEPEST_QUOTING = 3;

/** The place in a word as written of a character of its unquoted form. */
function writtenIndex(word: string, index: number): number {
  for (const { 0: quote, index: at } of word.matchAll(QUOTE)) if (at <= index) index += quote.length;
  return index;
}

function inCommandLine(line: string, depth = 0): Span[] {
  const words = [...line.matchAll(WORD)];
  const starts = secretStarts(words.map(([word]) => word.replace(QUOTE, '')));
  return words.flatMap(({ 0: word, index }, at): Span[] => {
    const start = starts[at];
    if (start !== undefined)
      return [[index + writtenIndex(word, start), index + withoutClosing(word).replace(/\\?["']$/, '').length]];
    if (depth === DEEPEST_QUOTING || !/\s/.test(word)) return [];
    return [...word.matchAll(new RegExp(QUOTED, 'g'))].flatMap(({ 0: part, index: from }) => {
      const opening = /^[\\$]/.test(part) ? 2 : 1;
      return shifted(
        inCommandLine(part.slice(opening, part.startsWith('\\') ? -2 : -1), depth + 1),
        index + from + opening,
      );
    });
  });
}

/** As in `id-token: write`. */
const SWITCH = /^(read|write|none|true|false|inherit)$/;

/** The parts of a text that must not be shown. */
export function hiddenSpans(text: string): Span[] {
  if (!/[:=]|(^|\s)-|\\s|[\w-]{16}|Bearer|set|config/.test(text)) return [];
  const known = secretsIn(text).map(({ start, value }): Span => [start, start + value.length]);
  const likely = [...inUrls(text), ...labelled(text), ...inCommandLine(text)];
  return [...known, ...likely.flatMap((span) => literalParts(text, span))].filter(
    (span) => !SWITCH.test(text.slice(...span)),
  );
}

function masked(text: string, spans: Span[]): string {
  let [shown, copied] = ['', -1];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (start > copied) shown += `${text.slice(Math.max(0, copied), start)}***`;
    copied = Math.max(copied, end);
  }
  return shown + text.slice(Math.max(0, copied));
}

/** A text, a URL or a command line as it may be shown. */
export const redact = (text: string): string => masked(text, hiddenSpans(text));

/** The same for a command that is already split into words. */
export function redactWords(words: readonly string[]): string[] {
  const starts = secretStarts(words);
  return words.map((word, at) => {
    const start = starts[at];
    return masked(word, [
      ...hiddenSpans(word),
      ...(start === undefined ? [] : literalParts(word, [start, word.length])),
    ]);
  });
}

/** Hides only tokens of a known format, which is safe for paths and names too. */
export const redactTokens = (text: string): string =>
  masked(
    text,
    tokensIn(text)
      .filter(({ value }) => /\d|[a-z][A-Z]|^A[KS]IA/.test(value))
      .map(({ start, value }) => [start, start + value.length]),
  );
