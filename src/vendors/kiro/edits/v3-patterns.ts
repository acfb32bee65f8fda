import { type Capability, familyOf, isPath } from '../../../model/capabilities.js';
import type { Clause } from '../../../model/clauses.js';
import type { PermissionRule } from '../../../model/engine.js';
import { insideWorkspace, liesOutside } from '../../../model/paths.js';
import { resourceKind } from '../../../model/resource-kinds.js';
import { chunks, groupBy, unique, uniqueBy } from '../../../common/collections.js';
import { canonical } from '../../../common/digest.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, without } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { type Fit, guessWildcards, plainWildcard, type Wildcard } from '../../../patterns/to-wildcards.js';
import type { RulePatterns } from '../../../tools/repair/vendor-edits.js';
import { dialectOf } from '../../../policy/dialect.js';
import { guessGlobs } from './v3-globs.js';

// Any entry as the patterns of a V3 rule. Each guess is proved against what the entry means.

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
  #guesses({ match, source }: Pick<Clause, 'match' | 'source'>, fit: Fit): Wildcard[][] {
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

  /** Without what no resource fits, or what another of them takes in. */
  #tidied(wildcards: Wildcard[]): Wildcard[] {
    const hasBare = ({ match }: Wildcard) =>
      !match.includes('*') && wildcards.some((other) => other.match === `${match} *` && !other.exclude.includes(match));
    return wildcards.filter(
      (wildcard) => wildcard.match !== '' && !hasBare(wildcard) && !this.#isEmpty(this.languageOf([wildcard])),
    );
  }

  within(entry: Pick<Clause, 'match' | 'source'>, bound: Language): Wildcard[] {
    const [closest = []] = this.#guesses(entry, 'within');
    return this.#tidied(
      closest
        .map((guess) => this.#withoutBare(guess, bound))
        .filter((guess) => this.#isEmpty(without(this.languageOf([guess]), bound))),
    );
  }

  around(entry: Pick<Clause, 'match' | 'source'>, bound: Language): Wildcard[] {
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

  rules(effect: string, wildcards: Wildcard[]): PermissionRule[] {
    const capability = familyOf(this.capability);
    const isBlanket = wildcards.some(({ match, exclude }) => match === '*' && exclude.length === 0);
    // A bare command that one pattern leaves out, they all do. Any other exception is for its own pattern alone.
    const groups = groupBy(isBlanket ? [EVERY_RESOURCE] : uniqueBy(wildcards, canonical), ({ match, exclude }) =>
      exclude.some((pattern) => pattern.includes('*')) || match === '*'
        ? canonical([match, exclude])
        : // Kiro drops a whole rule that names a path outside the workspace.
          isPath(capability) && liesOutside(match),
    );
    return [...groups.values()]
      .flatMap((group) => chunks(group, MOST_PATTERNS_IN_A_RULE / 2))
      .map((group) => {
        const [match, exclude] = [
          unique(group.map((item) => item.match)),
          unique(group.flatMap((item) => item.exclude)),
        ];
        return { capability, ...(match[0] !== '*' && { match }), ...(exclude.length > 0 && { exclude }), effect };
      });
  }
}

/** Kiro's evaluator overflows at about 114. */
export const MOST_PATTERNS_IN_A_RULE = 100;
