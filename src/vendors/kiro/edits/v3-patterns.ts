import { chunks, groupBy, unique, uniqueBy } from '../../../common/collections.js';
import { canonical } from '../../../common/digest.js';
import { type Capability, familyOf, isPath } from '../../../model/capabilities.js';
import type { PermissionRule } from '../../../model/engine.js';
import { insideWorkspace, liesOutside } from '../../../model/paths.js';
import { resourceKind } from '../../../model/resource-kinds.js';
import {
  allOf,
  anyOf,
  contains,
  EVERYTHING,
  type Language,
  NOTHING,
  without,
  withoutOverlap,
} from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { type Fit, guessWildcards, plainWildcard, type Wildcard } from '../../../patterns/to-wildcards.js';
import { dialectOf } from '../../../policy/dialect.js';
import type { Entry, RulePatterns } from '../../../tools/repair/vendor-edits.js';
import { guessGlobs } from './v3-globs.js';

// Any entry as the patterns of a V3 rule. Each guess is proved against what the entry means.

/** Kiro's evaluator overflows at about 114. */
export const MOST_PATTERNS_IN_A_RULE = 100;

export const EVERY_RESOURCE: Wildcard = { match: '*', exclude: [] };

/** The hosts that a regex for URLs spells out. */
export const hostsIn = (regex = ''): string[] =>
  unique(regex.replaceAll('\\.', '.').match(/[a-z\d-]+(\.[a-z][a-z\d-]*)+/gi) ?? []);

export class V3Patterns implements RulePatterns {
  constructor(
    private readonly store: Store,
    private readonly capability: Capability,
  ) {}

  #isEmpty(language: Language): boolean {
    return this.store.solver.isEmpty(allOf([language, resourceKind(this.capability).domain(this.store)]));
  }

  #among(list: 'match' | 'exclude', patterns: string[]): Language {
    const read = dialectOf(familyOf(this.capability), list);
    return anyOf(patterns.map((pattern) => (pattern === '*' ? EVERYTHING : read(this.store, pattern).language)));
  }

  languageOf(wildcards: Wildcard[]): Language {
    return anyOf(
      wildcards.map(({ match, exclude }) => without(this.#among('match', [match]), this.#among('exclude', exclude))),
    );
  }

  /** Lists of patterns that may each stand for the entry, the closest first. */
  #guesses({ match, source }: Entry, fit: Fit): Wildcard[][] {
    const written = source.kind === 'built-in' ? undefined : source.pattern;
    if (match === EVERYTHING) return [[EVERY_RESOURCE]];
    if (match === insideWorkspace(this.store)) return [[plainWildcard('./**')]];
    if (written !== undefined && (source.kind === 'rule' || source.kind === 'exception'))
      return [[plainWildcard(written)]];
    if (isPath(this.capability)) return guessGlobs(written ?? '/').map((globs) => globs.map(plainWildcard));
    return [this.capability === 'web_fetch' ? hostsIn(written).map(plainWildcard) : guessWildcards(match, fit)];
  }

  /** `git *` also matches a bare `git`, which `git .*` does not. */
  #withoutBare(wildcard: Wildcard, bound: Language): Wildcard {
    const bare = wildcard.match.replace(/ ?\*$/, '');
    const isExtra =
      !isPath(this.capability) && /^[^*]+$/.test(bare) && bare !== wildcard.match && !contains(bound, bare);
    return isExtra && contains(this.languageOf([wildcard]), bare)
      ? { ...wildcard, exclude: [...wildcard.exclude, bare] }
      : wildcard;
  }

  /** Drops patterns that match nothing, and a bare `git` beside `git *`. */
  #tidied(wildcards: Wildcard[]): Wildcard[] {
    const hasBare = ({ match }: Wildcard) =>
      !match.includes('*') && wildcards.some((other) => other.match === `${match} *` && !other.exclude.includes(match));
    return wildcards.filter(
      (wildcard) => wildcard.match !== '' && !hasBare(wildcard) && !this.#isEmpty(this.languageOf([wildcard])),
    );
  }

  /**
   * What a language holds beyond `bound`. A formula with all of a long list is large, and is kept, so `likely` is tried
   * first where it is one of the list's options.
   */
  beyond(language: Language, bound: Language, likely: Language): Language {
    const isCovered = anyOf([bound, likely]) === bound && this.#isEmpty(without(language, likely));
    return isCovered ? NOTHING : withoutOverlap(language, bound);
  }

  within(entry: Entry, bound: Language): Wildcard[] {
    const [closest = []] = this.#guesses(entry, 'within');
    return this.#tidied(
      closest
        .map((guess) => this.#withoutBare(guess, bound))
        .filter((guess) => this.#isEmpty(this.beyond(this.languageOf([guess]), bound, entry.match))),
    );
  }

  around(entry: Entry, bound: Language): Wildcard[] {
    const closest = [this.within(entry, bound), ...this.#guesses(entry, 'around')]
      .map((guesses) => this.#tidied(guesses))
      .find((guesses) => this.#isEmpty(without(entry.match, this.languageOf(guesses))));
    return closest ?? [EVERY_RESOURCE];
  }

  asExclusions(wildcards: Wildcard[]): string[] {
    return unique(
      wildcards.flatMap(({ match, exclude }) => {
        const bare = isPath(this.capability) ? undefined : /^([^*]+) \*$/.exec(match)?.[1];
        return bare === undefined || exclude.includes(bare) ? match : [bare, match];
      }),
    );
  }

  /**
   * Patterns with the same key can share a rule. A rule has one `exclude` for all its patterns. That does no harm if it
   * only names bare commands, but an exception with a wildcard needs a rule of its own.
   */
  #ruleKeyOf({ match, exclude }: Wildcard): string {
    if (match === '*' || exclude.some((pattern) => pattern.includes('*'))) return canonical([match, exclude]);
    // Kiro drops a whole rule that names a path outside the workspace.
    return isPath(this.capability) && liesOutside(match) ? 'outside' : 'inside';
  }

  rules(effect: string, wildcards: Wildcard[]): PermissionRule[] {
    const capability = familyOf(this.capability);
    const isBlanket = wildcards.some(({ match, exclude }) => match === '*' && exclude.length === 0);
    const needed = isBlanket ? [EVERY_RESOURCE] : uniqueBy(wildcards, canonical);
    return [...groupBy(needed, (wildcard) => this.#ruleKeyOf(wildcard)).values()]
      .flatMap((group) => chunks(group, MOST_PATTERNS_IN_A_RULE / 2))
      .map((group) => {
        const match = unique(group.map((item) => item.match));
        const exclude = unique(group.flatMap((item) => item.exclude));
        return { capability, ...(match[0] !== '*' && { match }), ...(exclude.length > 0 && { exclude }), effect };
      });
  }
}
