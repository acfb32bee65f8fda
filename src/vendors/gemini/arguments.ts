// A policy's regex is tried on a call's arguments as JSON. This works out which commands it then matches.
import { uniqueBy } from '../../common/collections.js';
import { enforce } from '../../common/limits.js';
import { codePoint, has } from '../../patterns/charset.js';
import { dialect } from '../../patterns/compile.js';
import { choice, NEVER, type Pattern, repeat, sequenceOf, text, UnprovablePattern } from '../../patterns/pattern.js';
import { parseJsRegex } from '../kit/js-regex.js';

const [HEAD, TAIL] = ['{\0"command":"', '"\0}'];

/** What is left of a pattern once `known` has been read from its start, or from its end. */
function remainder(whole: Pattern, known: string, isFromEnd: boolean): Pattern {
  const inOrder = <T>(items: readonly T[]) => (isFromEnd ? items.toReversed() : [...items]);
  let ways: Pattern[][] = [[whole]];
  let previous = '';
  for (const next of inOrder(Array.from(known))) {
    const isBoundary = /\w/.test(previous) !== /\w/.test(next);
    const holding = [isBoundary ? 'boundary' : 'noBoundary', previous === '' && (isFromEnd ? 'end' : 'start')];
    // `open` holds the repeats that were entered since the last character, so that an empty one ends.
    const read = ([first, ...rest]: Pattern[], open: Pattern[]): Pattern[][] => {
      enforce('nesting', open.length);
      if (!first) return [];
      if (first.kind === 'chars') return has(first.set, codePoint(next)) ? [rest] : [];
      if (first.kind === 'assert') return holding.includes(first.assertion) ? read(rest, open) : [];
      if (first.kind === 'sequence') return read([...inOrder(first.items), ...rest], open);
      if (first.kind === 'choice') return first.items.flatMap((item) => read([item, ...rest], open));
      if (first.kind === 'text') {
        const [character, ...others] = inOrder(Array.from(first.text));
        if (character === undefined) return read(rest, open);
        return character === next ? [[text(inOrder(others).join('')), ...rest]] : [];
      }
      if (first.kind !== 'repeat') throw new UnprovablePattern('unportable');
      const { item, min, max } = first;
      const again = [item, repeat(item, Math.max(0, min - 1), max - 1), ...rest];
      const mayEnter = max > 0 && (min > 0 || !open.includes(item));
      return [...(min === 0 ? read(rest, open) : []), ...(mayEnter ? read(again, [...open, item]) : [])];
    };
    ways = uniqueBy(
      ways.flatMap((way) => read(way, [])),
      (way) => JSON.stringify(sequenceOf(way)),
    );
    previous = next;
  }
  return choice(...ways.map((way) => sequenceOf(inOrder(way))));
}

/** A command is neither the start nor the end of the JSON, so no anchor holds in it. */
function withTexts(pattern: Pattern, change: (json: string) => Pattern): Pattern {
  const inner = (item: Pattern) => withTexts(item, change);
  if (pattern.kind === 'text') return change(pattern.text);
  if (pattern.kind === 'assert') return /^(start|end)$/.test(pattern.assertion) ? NEVER : pattern;
  if (pattern.kind === 'sequence') return sequenceOf(pattern.items.map(inner));
  if (pattern.kind === 'choice') return choice(...pattern.items.map(inner));
  return pattern.kind === 'repeat' && pattern.item.kind !== 'chars'
    ? repeat(inner(pattern.item), pattern.min, pattern.max)
    : pattern;
}

const between = (name: string, change: (json: string) => Pattern) =>
  dialect(name, (store, source) =>
    store.matching(withTexts(remainder(remainder(parseJsRegex(source), HEAD, false), TAIL, true), change)),
  );

/** The commands as JSON spells them. */
export const escapedCommands = between('Gemini CLI arguments', text);

/** The commands as they are typed. A quote with no backslash before it can only be the one that ends the command. */
export const typedCommands = between('Gemini CLI command', (json) =>
  /(?<!\\)"/.test(json) ? NEVER : text(json.replace(/\\(["\\])/g, '$1')),
);
