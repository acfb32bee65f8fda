import type { Alphabet } from './alphabet.js';
import { automatonOf, type State } from './automaton.js';
import { ANY_TEXT, fixedEnd, fixedStart, type Pattern } from './pattern.js';
import { Subset } from './subset.js';

/** Whether the subject holds a pattern's fixed texts in order, taking each as early as it can. */
function hasFixedParts(items: readonly Pattern[], subject: string): boolean {
  let from = 0;
  for (let index = 0; index < items.length; index++) {
    const item = items[index];
    if (item?.kind !== 'text') continue;
    const at = index === 0 ? (subject.startsWith(item.text) ? 0 : -1) : subject.indexOf(item.text, from);
    if (at < 0) return false;
    from = at + item.text.length;
  }
  return true;
}

const isTextOrStar = (item: Pattern) => item.kind === 'text' || item === ANY_TEXT;

/** A pattern of the project's own, which is parsed only when a question needs it. */
export interface DeferredPattern {
  parse: () => Pattern;
  /** A quick way to settle most subjects. Undefined where it cannot tell. */
  shortcut?: ((subject: string) => boolean | undefined) | undefined;
  /** Whether it only says which strings are well formed. Most strings match it, so it is no guide to an example. */
  isDomain?: boolean;
}

/** A pattern that can be run. Its automaton is built only when fixed text does not settle a question. */
export class Matcher {
  /** The only string that matches, if the pattern is plain text. */
  readonly literal: string | undefined;
  readonly isDomain: boolean = false;
  readonly prefix: string = '';
  readonly #suffix: string = '';
  readonly #shortcut: DeferredPattern['shortcut'];
  #pattern: Pattern | (() => Pattern);
  #automaton: State | undefined;
  #start: Subset | undefined;

  constructor(
    source: Pattern | DeferredPattern,
    private readonly alphabet: Alphabet,
  ) {
    if ('parse' in source) {
      this.#pattern = source.parse;
      this.#shortcut = source.shortcut;
      this.isDomain = source.isDomain ?? false;
    } else {
      this.#pattern = source;
      if (source.kind === 'text') this.literal = source.text;
      this.prefix = fixedStart(source);
      this.#suffix = fixedEnd(source);
    }
  }

  get pattern(): Pattern {
    return typeof this.#pattern === 'function' ? (this.#pattern = this.#pattern()) : this.#pattern;
  }

  get automaton(): State {
    return (this.#automaton ??= automatonOf(this.pattern, this.alphabet));
  }

  get start(): Subset {
    return (this.#start ??= new Subset([this.automaton]));
  }

  /** The states after reading some text. */
  #run(subject: string): Subset {
    let subset = this.start;
    for (let index = 0; index < subject.length && !subset.settled && subset.states.length > 0; index++) {
      const point = subject.codePointAt(index) ?? 0;
      if (point > 0xffff) index++;
      subset = subset.after(point);
    }
    return subset;
  }

  /** Never backtracks. */
  matches(subject: string): boolean {
    if (this.literal !== undefined) return this.literal === subject;
    if (!subject.startsWith(this.prefix) || !subject.endsWith(this.#suffix)) return false;
    const known = this.#shortcut?.(subject);
    if (known !== undefined) return known;
    const { pattern } = this;
    if (pattern.kind === 'sequence') {
      if (!hasFixedParts(pattern.items, subject)) return false;
      if (pattern.items.every(isTextOrStar)) return true;
    }
    return this.#run(subject).accepts;
  }

  /** A quick test by how the patterns start and end. False proves that no string matches both. */
  mayShareString(other: Matcher): boolean {
    if (this.literal !== undefined) return other.matches(this.literal);
    if (other.literal !== undefined) return this.matches(other.literal);
    // A shortcut is there to spare the pattern from being parsed.
    if (this.#shortcut ?? other.#shortcut) return true;
    if (this.prefix.length > other.prefix.length) return other.mayShareString(this);
    if (!other.prefix.startsWith(this.prefix)) return false;
    if (!this.#suffix.endsWith(other.#suffix) && !other.#suffix.endsWith(this.#suffix)) return false;
    return other.prefix === this.prefix || this.#run(other.prefix).states.length > 0;
  }
}
