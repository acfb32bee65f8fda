import { digest } from '../common/digest.js';
import { INVISIBLE } from '../common/invisible.js';
import { fileOrigin } from '../common/origin.js';
import { codePoint } from '../patterns/charset.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { ConfigFile } from '../model/config-file.js';
import { unique } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import { counted, listed } from '../wording/quote.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  invisible({ points }: { points: number[] }) {
    const names = unique(points).map((point) => `U+${point.toString(16).toUpperCase()}`);
    return `A model reads ${counted(points.length, 'character')} here that a reviewer cannot see (${listed(names, 3)}). Remove ${points.length > 1 ? 'them' : 'it'}.`;
  },
  unscanned: ({ reason }: { reason: Fact }, { say }) =>
    `A model reads this file, but it cannot be searched for invisible text: ${say(reason)}.`,
});

const ESCAPE = /\\\\|\\u([\da-f]{4})|\\U([\da-f]{8})/gi;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MOST_RUNS = 20;

/** Flags, emoji and several scripts need these characters. */
function isOrdinary(run: string, before: string, text: string): boolean {
  if (run === '\uFEFF') return before === '';
  if (/^[\u200C\u200D]$/.test(run)) return /[^\0-\x7f]$/u.test(before);
  if (/^[\u200E\u200F]$/.test(run)) return RIGHT_TO_LEFT.test(text);
  return before.endsWith('\u{1F3F4}') && /^[\u{E0061}-\u{E007A}]{4,6}\u{E007F}$/u.test(run);
}

/** The text with its escapes decoded, and for each of its units the offset in the source. */
function decoded(source: string, hasEscapes: boolean): { text: string; offsetOf: (index: number) => number } {
  const shifts: [index: number, removed: number][] = [];
  const text = !hasEscapes
    ? source
    : source.replace(ESCAPE, (escape, short: string | undefined, long: string | undefined, at: number) => {
        const point = parseInt(short ?? long ?? '', 16);
        const character = point <= 0x10ffff ? String.fromCodePoint(point) : escape;
        const removed = shifts.at(-1)?.[1] ?? 0;
        shifts.push([at - removed + character.length, removed + escape.length - character.length]);
        return character;
      });
  return { text, offsetOf: (index) => index + (shifts.findLast(([from]) => from <= index)?.[1] ?? 0) };
}

function checkText(file: SourceFile, hasEscapes: boolean): Hit[] {
  if (!/[^\0-\x7f]|\\u/i.test(file.text)) return [];
  const { text, offsetOf } = decoded(file.text, hasEscapes);
  const runs = [...text.matchAll(INVISIBLE)].filter(
    ({ 0: run, index }) => !isOrdinary(run, text.slice(Math.max(0, index - 2), index), text),
  );
  return runs.slice(0, MOST_RUNS).map(({ 0: run, index }) => {
    const [start, end] = [offsetOf(index), offsetOf(index + run.length)];
    return {
      origin: file.origin(start, end),
      key: digest(run),
      message: messages.invisible({ points: Array.from(run, codePoint) }),
      fix: { title: 'Remove the invisible text', edit: { start, end, text: '' } },
    };
  });
}

/** In Markdown only the front matter has escapes. */
const hasEscapes = ({ name, source, document }: ConfigFile) =>
  !name.endsWith('.md') || (document?.root?.end ?? 0) > source.text.lastIndexOf('\\u');

export const hiddenUnicode = {
  id: 'hidden-unicode',
  level: 'error',
  summary: 'A prompt, a steering file or a configuration file holds invisible characters.',
  check: {
    file: (file) => checkText(file.source, hasEscapes(file)),
    repository: ({ repository: { prose, unreadProse, tree } }) => [
      ...prose.flatMap((file) => checkText(file, false)),
      // The key is the content: any edit to an unread file may be the one that hides something, so each is new.
      ...unreadProse.map(({ path, reason }): Hit => ({
        origin: fileOrigin(path),
        key: tree.entry(path)?.id ?? '',
        message: messages.unscanned({ reason }),
      })),
    ],
  },
} satisfies Rule;
