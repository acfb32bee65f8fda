import { cached } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import type { Fact } from '../common/facts.js';
import { enforce } from '../common/limits.js';
import type { Alphabet } from './alphabet.js';
import {
  type Compound,
  contains,
  isGuide,
  isPositivePattern,
  type Language,
  type Matching,
  not,
  NOTHING,
  type Opaque,
  without,
} from './language.js';
import type { Pattern } from './pattern.js';
import { sample } from './sample.js';
import { type Budget, shortestWitness } from './witness.js';

/** To run a dense automaton on a long text is slow, and no budget counts that. A search finds a shorter one. */
const LONGEST_GUESS = 100;

export type Answer =
  | {
      kind: 'found';
      text: string;
      /** Patterns that the text was made to match, without the domain. */ patterns: Pattern[];
    }
  | { kind: 'empty' }
  | { kind: 'undecided'; reason: Fact };

const EMPTY: Answer = { kind: 'empty' };

const isLiteral = (fact: Matching) => fact.matcher.literal !== undefined;

/** The shortest string that fits some patterns, negated or not. */
type WitnessFinder = (patterns: readonly Matching[]) => string | undefined;

/**
 * Looks for a member of one formula. It finds a string for a few of the patterns, tries it on the rest, and takes in
 * only a pattern that the string fails. A list of a thousand patterns so costs a few automata, not a thousand.
 */
class Search {
  readonly #holding = new Set<Language>();
  readonly #facts: Language[] = [];
  /** The facts that offer options. */
  readonly #choices: Compound[] = [];
  #depth = 0;

  constructor(
    private readonly witnessOf: WitnessFinder,
    private readonly budget: Budget,
  ) {}

  /** Searches with `language` taken as true, then forgets it again. */
  given(language: Language): Answer {
    const firstNew = this.#facts.length;
    const choices = this.#choices.length;
    this.#take(language);
    // Deeper branches cost more, so the budget ends before the stack does.
    this.budget.spend(8 * this.#depth++ + this.#facts.length / 2);
    const answer = this.#propagate(firstNew) ? this.#refine() : EMPTY;
    this.#depth--;
    this.#choices.length = choices;
    for (const fact of this.#facts.splice(firstNew)) this.#holding.delete(fact);
    return answer;
  }

  #take(language: Language): void {
    if (this.#holding.has(language)) return;
    this.#holding.add(language);
    this.#facts.push(language);
    if (language.kind === 'any') this.#choices.push(language);
    if (language.kind === 'all') language.items.forEach((item) => this.#take(item));
  }

  /** The choices for which no option is taken yet. */
  #openChoices(): Compound[] {
    return this.#choices.filter(({ items }) => {
      const taken = items.findIndex((item) => this.#holding.has(item));
      this.budget.spend((taken < 0 ? items.length : taken) / 10);
      return taken < 0;
    });
  }

  #isRefuted(language: Language): boolean {
    this.budget.spend(0.1);
    if (language.complement && this.#holding.has(language.complement)) return true;
    if (language.kind === 'all') return language.items.some((item) => this.#isRefuted(item));
    return language.kind === 'any' && language.items.every((item) => this.#isRefuted(item));
  }

  #options(choice: Compound): Language[] {
    return choice.items.filter((item) => !this.#isRefuted(item));
  }

  /** Unit propagation: takes every option that is the only one left in its choice. False on a contradiction. */
  #propagate(firstNew: number): boolean {
    for (let known = firstNew; known < this.#facts.length;) {
      if (this.#facts.slice(known).some((fact) => this.#isRefuted(fact))) return false;
      known = this.#facts.length;
      for (const choice of this.#openChoices()) {
        const [option, second] = this.#options(choice);
        if (!option) return false;
        if (!second) this.#take(option);
      }
    }
    return true;
  }

  #lastFailedPattern(text: string): Matching | undefined {
    for (let index = this.#facts.length - 1; index >= 0; index--) {
      const fact = this.#facts[index];
      if (fact?.kind === 'pattern' && fact.matcher.matches(text) === fact.negated) return fact;
    }
    return undefined;
  }

  #refine(): Answer {
    const guides = this.#facts.filter(isGuide);
    const guide = guides.find(isLiteral) ?? guides.at(-1) ?? this.#facts.findLast(isPositivePattern);
    const taken = guide ? [guide] : [];
    // A pattern written out is usually as good a first guess as a search.
    const written = guide && sample(guide.matcher.pattern, 'x');
    const isCheap = guide && (isLiteral(guide) || (written?.length ?? 0) <= LONGEST_GUESS);
    for (let guess = isCheap ? written : undefined; ; guess = undefined) {
      const text = guess ?? this.witnessOf(taken);
      if (text === undefined) return EMPTY;
      this.budget.spend(this.#facts.length / 4);

      const failed = this.#lastFailedPattern(text);
      if (failed) {
        // Plain text has no other string to try.
        if (guide && isLiteral(guide)) return EMPTY;
        if (failed !== guide) taken.push(failed);
        continue;
      }
      const open = this.#openChoices().filter((choice) => !contains(choice, text, this.#holding));
      const [options] = open.map((choice) => this.#options(choice)).sort((a, b) => a.length - b.length);
      if (options) return this.#branch(options);
      const assumed = this.#facts.find((fact): fact is Opaque => fact.kind === 'opaque' && !fact.negated);
      if (assumed) return { kind: 'undecided', reason: assumed.reason };
      return { kind: 'found', text, patterns: guides.map((fact) => fact.matcher.pattern) };
    }
  }

  #branch(options: Language[]): Answer {
    let best = EMPTY;
    for (const option of options) {
      const answer = this.given(option);
      if (answer.kind === 'found') return answer;
      if (answer.kind === 'undecided') best = answer;
    }
    return best;
  }
}

/** Answers questions about languages exactly, within a budget of steps that is the same on every machine. */
export class Solver {
  readonly #answers = new Map<Language, Answer>();
  readonly #witnesses = new Map<string, string | null>();
  #steps = 0;

  constructor(private readonly alphabet: Alphabet) {}

  /** Agents share most of their patterns, so different formulas come down to the same few. */
  #witnessOf(patterns: readonly Matching[], budget: Budget): string | undefined {
    const matchers = (negated: boolean) =>
      patterns.filter((item) => item.negated === negated).map(({ matcher }) => matcher);
    const search = () => shortestWitness(matchers(false), matchers(true), this.alphabet, budget) ?? null;
    return cached(this.#witnesses, patterns.map(({ id }) => id).join(), search) ?? undefined;
  }

  find(language: Language): Answer {
    if (language === NOTHING) return EMPTY;
    return cached(this.#answers, language, () => {
      const start = this.#steps;
      const spend = (steps: number) => {
        this.#steps += steps;
        enforce('searchSteps', this.#steps - start);
        enforce('runSteps', this.#steps);
      };
      return withinLimits(
        () => {
          spend(0);
          // The search spots a contradiction by looking up a fact's `complement`, which is set only once `not` has been called.
          not(language);
          return new Search((patterns) => this.#witnessOf(patterns, { spend }), { spend }).given(language);
        },
        (limit) => ({ kind: 'undecided', reason: { kind: 'search-past-limit', limit } }),
      );
    });
  }

  member(language: Language): string | undefined {
    const answer = this.find(language);
    return answer.kind === 'found' ? answer.text : undefined;
  }

  /** True only when proved. */
  isEmpty(language: Language): boolean {
    return this.find(language).kind === 'empty';
  }

  /** True only when proved. */
  covers(outer: Language, inner: Language): boolean {
    return this.isEmpty(without(inner, outer));
  }
}
