import { cached } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import { enforce, Tally } from '../common/limits.js';
import { Alphabet } from './alphabet.js';
import { EVERYTHING, type Language, newMatching, NOTHING, Registry } from './language.js';
import { type DeferredPattern, Matcher } from './matcher.js';
import { ANY_TEXT, NEVER, type Part, type Pattern, sequenceOf, text } from './pattern.js';
import { Solver } from './solver.js';

/** Keeping a pattern costs about as much memory as this many states. */
const STATES_FOR_A_PATTERN = 40;

/**
 * All that one review remembers: each distinct language once, their automata, the solver with its budget, and whatever
 * `perStore` functions have made. Nothing is kept elsewhere, so a report never depends on an earlier one.
 */
export class Store {
  readonly #states = new Tally('runStates');
  readonly alphabet = new Alphabet(this.#states);
  readonly solver = new Solver(this.alphabet);
  /** Of the files that the review has parsed. */
  readonly tokens = new Tally('runTokens');
  readonly codeSteps = new Tally('codeSteps');
  /** The schemas' complaints, each of which may become a finding. */
  readonly mistakes = new Tally('runFindings');
  readonly #registry = new Registry();
  readonly #leaves = new Map<string, Language>();
  readonly #made = new Map<unknown, unknown>();

  once<T>(make: (store: Store) => T): T {
    let value = this.#made.get(make);
    if (value === undefined && !this.#made.has(make)) this.#made.set(make, (value = make(this)));
    return value as T;
  }

  #keyOf(pattern: Pattern): string {
    switch (pattern.kind) {
      case 'text':
        return `${pattern.text.length}'${pattern.text}`;
      case 'chars':
        return `c${this.alphabet.of(pattern.set).id},`;
      case 'sequence':
      case 'choice':
        return `${pattern.kind === 'choice' ? '|' : '('}${pattern.items.map((item) => this.#keyOf(item)).join('')})`;
      case 'repeat':
        return pattern === ANY_TEXT ? '*' : `r${pattern.min},${pattern.max},${this.#keyOf(pattern.item)}`;
      case 'assert':
        return `z${pattern.assertion},`;
      case 'except':
        return `x${this.#keyOf(pattern.item)}${this.#keyOf(pattern.without)}`;
      case 'bytes':
        return `b${this.#keyOf(pattern.item)}`;
    }
  }

  #leaf(pattern: Pattern): Language {
    return cached(this.#leaves, this.#keyOf(pattern), () => {
      this.#states.add(STATES_FOR_A_PATTERN + pattern.size);
      return newMatching(this.#registry, new Matcher(pattern, this.alphabet));
    });
  }

  matching(...parts: Part[]): Language {
    const pattern = sequenceOf(parts);
    enforce('patternStates', pattern.size);
    if (pattern === ANY_TEXT) return EVERYTHING;
    return pattern === NEVER ? NOTHING : this.#leaf(pattern);
  }

  /** `name` tells such patterns apart. */
  deferred(name: string, source: DeferredPattern): Language {
    return cached(this.#leaves, `d${name}`, () => newMatching(this.#registry, new Matcher(source, this.alphabet)));
  }

  exactly(value: string): Language {
    return this.#leaf(text(value));
  }

  /** `name` tells opaque patterns apart. */
  opaque(name: string, reason: Fact): Language {
    return cached(this.#leaves, `?${name}`, (): Language => ({
      kind: 'opaque',
      id: this.#registry.newId(),
      registry: this.#registry,
      complement: undefined,
      visit: 0,
      hasOpaquePart: true,
      reason,
      negated: false,
    }));
  }
}

/** A value that each review makes at most once. */
export const perStore =
  <T>(make: (store: Store) => T) =>
  (store: Store): T =>
    store.once(make);

/** A function whose results each review keeps. */
export function perStoreAndKey<K, V>(make: (store: Store, key: K) => V): (store: Store, key: K) => V {
  const newTable = () => new Map<K, V>();
  return (store, key) => {
    const table = store.once(newTable);
    let value = table.get(key);
    if (value === undefined) table.set(key, (value = make(store, key)));
    return value;
  };
}
