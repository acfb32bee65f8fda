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

/** A large pattern of the project's own, with a quick way to settle most subjects. It is parsed only for the others. */
export interface DeferredPattern {
  parse: () => Pattern;
  /** Undefined where it cannot tell. */
  shortcut: (subject: string) => boolean | undefined;
}

/** A pattern that can be run. Its automaton is built only when fixed text does not settle a question. */
export class Matcher {
  readonly prefix: string = '';
  readonly #suffix: string = '';
  readonly #shortcut: DeferredPattern['shortcut'] | undefined;
  #pattern: Pattern | (() => Pattern);
  #automaton: State | undefined;
  #start: Subset | undefined;

  constructor(
    source: Pattern | DeferredPattern,
    private readonly alphabet: Alphabet,
  ) {
    if ('parse' in source) [this.#pattern, this.#shortcut] = [source.parse, source.shortcut];
    else {
      this.#pattern = source;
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
    const known = this.#shortcut?.(subject);
    if (known !== undefined) return known;
    const { pattern } = this;
    if (pattern.kind === 'text') return pattern.text === subject;
    if (!subject.startsWith(this.prefix) || !subject.endsWith(this.#suffix)) return false;
    if (pattern.kind === 'sequence') {
      if (!hasFixedParts(pattern.items, subject)) return false;
      if (pattern.items.every(isTextOrStar)) return true;
    }
    return this.#run(subject).accepts;
  }

  /** A quick test by how the patterns start and end. False proves that no string matches both. */
  mayShareString(other: Matcher): boolean {
    if (!this.#shortcut && this.pattern.kind === 'text') return other.matches(this.prefix);
    if (!other.#shortcut && other.pattern.kind === 'text') return this.matches(other.prefix);
    if (!this.#suffix.endsWith(other.#suffix) && !other.#suffix.endsWith(this.#suffix)) return false;
    const [short, long] = this.prefix.length <= other.prefix.length ? [this, other] : [other, this];
    if (!long.prefix.startsWith(short.prefix)) return false;
    return long.prefix === short.prefix || short.#run(long.prefix).states.length > 0;
  }
}
