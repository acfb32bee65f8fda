// Carries a language over from the strings that start with one text to those that start with another.
import { LIMITS } from '../common/limit-table.js';
import { allOf, anyOf, type Language, not } from './language.js';
import { ANY_TEXT, choice, EMPTY, except, NEVER, type Pattern, repeat, sequenceOf, text } from './pattern.js';
import type { Store } from './store.js';

class NotCarried extends Error {}

/** Whether a pattern can match nothing at a place that a character follows. */
function maySkip(pattern: Pattern, isStart: boolean): boolean {
  const skips = (item: Pattern) => maySkip(item, isStart);
  switch (pattern.kind) {
    case 'text':
      return pattern.text === '';
    case 'chars':
      return false;
    case 'sequence':
      return pattern.items.every(skips);
    case 'choice':
      return pattern.items.some(skips);
    case 'repeat':
      return pattern.min === 0 || skips(pattern.item);
    case 'bytes':
      return skips(pattern.item);
    case 'except':
      return skips(pattern.item) && !skips(pattern.without);
    case 'assert':
      if (pattern.assertion !== 'start' && pattern.assertion !== 'end') throw new NotCarried();
      return isStart && pattern.assertion === 'start';
  }
}

const either = (options: Pattern[]) => choice(...options.filter((option) => option !== NEVER));
const followedBy = (first: Pattern, rest: readonly Pattern[]) =>
  first === NEVER ? NEVER : sequenceOf([first, ...rest]);

/** What is left to match after one ASCII character: Brzozowski's derivative. */
function afterCharacter(pattern: Pattern, character: string, isStart: boolean): Pattern {
  const after = (item: Pattern) => afterCharacter(item, character, isStart);
  const point = character.charCodeAt(0);
  switch (pattern.kind) {
    case 'text':
      return pattern.text.startsWith(character) ? text(pattern.text.slice(1)) : NEVER;
    case 'chars':
      return pattern.set.ranges.some(([low, high]) => low <= point && point <= high) ? EMPTY : NEVER;
    case 'assert':
      return NEVER;
    case 'choice':
      return either(pattern.items.map(after));
    case 'sequence': {
      const { items } = pattern;
      const needed = items.findIndex((item) => !maySkip(item, isStart));
      const reached = needed < 0 ? items : items.slice(0, needed + 1);
      return either(reached.map((item, index) => followedBy(after(item), items.slice(index + 1))));
    }
    case 'repeat': {
      const { item, min, max } = pattern;
      const least = maySkip(item, isStart) ? 0 : Math.max(0, min - 1);
      return followedBy(after(item), [repeat(item, least, max - 1)]);
    }
    case 'bytes':
      return { ...pattern, item: after(pattern.item) };
    case 'except':
      return except(after(pattern.item), after(pattern.without));
  }
}

function afterPrefix(pattern: Pattern, prefix: string): Pattern {
  let rest = pattern;
  for (let index = 0; index < prefix.length; index++) {
    const character = prefix.charAt(index);
    rest = afterCharacter(rest, character, index === 0);
    if (character > '\x7f' || rest.size > LIMITS.patternStates / 2) throw new NotCarried();
  }
  return rest;
}

/** Holds `to + rest` wherever the language holds `from + rest`. Undefined if that cannot be worked out. */
export function withPrefixReplaced(store: Store, language: Language, from: string, to: string): Language | undefined {
  const carry = (part: Language): Language => {
    if (part.kind === 'opaque') throw new NotCarried();
    if (part.kind !== 'pattern') return (part.kind === 'all' ? allOf : anyOf)(part.items.map(carry));
    const carried = store.matching(followedBy(text(to), [afterPrefix(part.matcher.pattern, from)]));
    return part.negated ? not(carried) : carried;
  };
  try {
    return allOf([store.matching(to, ANY_TEXT), carry(language)]);
  } catch (error) {
    if (error instanceof NotCarried) return undefined;
    throw error;
  }
}
