import { lazy } from '../common/collections.js';
import { enforce } from '../common/limits.js';
import { allBut, ANY_CHARACTER, codePoint, oneOf, single } from './charset.js';
import { anyOf, type Language } from './language.js';
import type { DeferredPattern } from './matcher.js';
import {
  ANY_TEXT,
  assert,
  type Assertion,
  chars,
  choice,
  InvalidPattern,
  type Part,
  type Pattern,
  repeat,
  sequence,
  sequenceOf,
  UnprovablePattern,
} from './pattern.js';
import { Reader } from './reader.js';
import { readClass, readEscape } from './regex-class.js';
import type { Store } from './store.js';
import { anyCase } from './unicode.js';

const ASSERTIONS = Object.entries<Assertion>({
  A: 'start',
  z: 'end',
  'b{start}': 'wordStart',
  'b{end}': 'wordEnd',
  b: 'boundary',
  B: 'noBoundary',
  '<': 'wordStart',
  '>': 'wordEnd',
});

/** A run of characters that stand for themselves, without one that a count applies to. */
const PLAIN_TEXT = /[\w /:=-]+(?![*+?{])/y;

/** As a literal, its Unicode classes would be looked up each time that this file is loaded. */
const groupName = lazy(() => new RegExp(String.raw`P?<([\p{Alphabetic}_][\p{Alphabetic}\p{N}_.[\]]*)>`, 'uy'));

/** The syntax of Rust's `regex` crate, which JavaScript's parsers misread. */
class RegexParser {
  readonly #reader: Reader;
  readonly #groupNames = new Set<string>();
  #flags = new Set(['s']);

  constructor(source: string) {
    this.#reader = new Reader(source);
  }

  parse(): Pattern[] {
    const branches = this.#branches(0);
    if (!this.#reader.done) throw new InvalidPattern('stray-parenthesis');
    return branches;
  }

  #branches(depth: number): Pattern[] {
    enforce('nesting', depth);
    const branches = [this.#sequence(depth)];
    while (this.#reader.skip('|')) branches.push(this.#sequence(depth));
    return branches;
  }

  #sequence(depth: number): Pattern {
    const reader = this.#reader;
    const parts: Part[] = [];
    while (!reader.done && !reader.sees('|') && !reader.sees(')')) {
      const plain = this.#flags.has('i') ? undefined : reader.read(PLAIN_TEXT)?.[0];
      let part = plain ?? this.#atom(depth);
      if (part === undefined) continue;
      for (let count, level = depth; (count = this.#count()); level++) {
        enforce('nesting', level);
        part = repeat(sequence(part), ...count);
        enforce('patternStates', part.size);
      }
      parts.push(part);
    }
    return sequenceOf(parts);
  }

  #count(): [number, number] | undefined {
    const reader = this.#reader;
    const symbol = reader.read(/([*+?])\??/y)?.[1];
    if (symbol) return [symbol === '+' ? 1 : 0, symbol === '?' ? 1 : Infinity];
    if (!reader.sees('{')) return undefined;
    const [, min, comma, max] = reader.read(/\{\s*(\d+)\s*(?:(,)(?:\s*(\d+)\s*)?)?\}\??/y) ?? [];
    if (min === undefined) throw new InvalidPattern('bad-count');
    const most = comma ? Number(max ?? Infinity) : Number(min);
    if (Number(min) > most) throw new InvalidPattern('backward-count');
    return [Number(min), most];
  }

  /** Undefined for a group that only sets flags. */
  #atom(depth: number): Part | undefined {
    const character = this.#reader.next();
    switch (character) {
      case '(':
        return this.#group(depth + 1);
      case '[':
        return chars(readClass(this.#reader, this.#flags.has('i'), depth));
      case '.':
        return chars(this.#flags.has('s') ? ANY_CHARACTER : allBut(oneOf('\n')));
      case '^':
        return assert(this.#flags.has('m') ? 'lineStart' : 'start');
      case '$':
        return assert(this.#flags.has('m') ? 'lineEnd' : 'end');
      case '\\':
        return this.#escape();
      default:
        if ('*+?{'.includes(character)) throw new InvalidPattern('repeats-nothing', character);
        return this.#literal(character);
    }
  }

  #literal(character: string): Part {
    return this.#flags.has('i') ? chars(anyCase(single(codePoint(character)))) : character;
  }

  #escape(): Part {
    if (this.#reader.read(/b\{(start|end)-half\}/y)) throw new UnprovablePattern('half-boundary');
    const assertion = ASSERTIONS.find(([spelling]) => this.#reader.skip(spelling));
    if (assertion) return assert(assertion[1]);
    const escaped = readEscape(this.#reader, this.#flags.has('i'));
    return typeof escaped === 'number' ? this.#literal(String.fromCodePoint(escaped)) : chars(escaped);
  }

  #group(depth: number): Pattern | undefined {
    const reader = this.#reader;
    const outerFlags = this.#flags;
    if (reader.skip('?') && !this.#readGroupName() && this.#readFlags() === ')') return undefined;

    const branches = this.#branches(depth);
    if (!reader.skip(')')) throw new InvalidPattern('open-group');
    this.#flags = outerFlags;
    return choice(...branches);
  }

  /** False if the group has no name. */
  #readGroupName(): boolean {
    const reader = this.#reader;
    if (reader.sees(':')) return false;
    if (reader.read(/<?[=!]/y)) throw new InvalidPattern('look-around');
    const name = reader.read(groupName())?.[1];
    if (name === undefined) return false;
    if (this.#groupNames.has(name)) throw new InvalidPattern('repeated-group');
    this.#groupNames.add(name);
    return true;
  }

  #readFlags(): string {
    if (this.#reader.skip(':')) return ':';
    const [, on = '', off = '', end] = this.#reader.read(/([imsUuxR]*)(?:-([imsUuxR]+))?([:)])/y) ?? [];
    const named = on + off;
    if (end === undefined || new Set(named).size < named.length || (named === '' && end === ')')) {
      throw new InvalidPattern('unknown-flag');
    }
    if (/[xR]/.test(on) || off.includes('u')) throw new UnprovablePattern('rare-flag');
    this.#flags = new Set([...this.#flags, ...Array.from(on)].filter((flag) => !off.includes(flag)));
    return end;
  }
}

const asserts = (item: Pattern | undefined, assertion: Assertion) =>
  item?.kind === 'assert' && item.assertion === assertion;

/** The strings in which a Rust regex finds a match, with a dot that matches a newline. */
export function parseRegex(source: string): Pattern {
  const branches = new RegexParser(source).parse().map((branch) => {
    const items = branch.kind === 'sequence' ? [...branch.items] : [branch];
    // Dropping outer anchors makes `^git .*$` the same object as the wildcard `git *`.
    if (asserts(items[0], 'start')) items.shift();
    else items.unshift(ANY_TEXT);
    if (asserts(items.at(-1), 'end')) items.pop();
    else items.push(ANY_TEXT);
    return sequenceOf(items);
  });
  return choice(...branches);
}

/** A regex that must match the whole string, for the project's own tables. */
export const wholeRegex = (source: string): Pattern => parseRegex(`^(?:${source})$`);

/** The strings that any of these regexes matches whole. */
export const anyRegex = (store: Store, ...sources: string[]): Language =>
  anyOf(sources.map((source) => store.matching(wholeRegex(source))));

/** One of the project's own regexes, with a quick way to settle most subjects. */
export const deferredRegex = (store: Store, source: string, shortcut: DeferredPattern['shortcut']): Language =>
  store.deferred(source, { parse: () => wholeRegex(source), shortcut });

/** Every well-formed resource of one kind. `usual` matches the common ones, and no other string. */
export const domainRegex = (store: Store, source: string, usual?: RegExp): Language =>
  store.deferred(source, {
    parse: () => wholeRegex(source),
    shortcut: (subject) => (usual?.test(subject) ? true : undefined),
    isDomain: true,
  });
