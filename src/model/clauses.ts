import { memoize, memoizeWeakly } from '../common/collections.js';
import { builtIn, type Source, type Written } from '../common/origin.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, not, NOTHING, without } from '../patterns/language.js';

/**
 * Decisions form a ladder, from the strictest rung to the most generous. `absent` means that the agent has no such tool,
 * and `forcedAsk` is a prompt that no allow rule overrides.
 */
export const RANK = { absent: 0, deny: 0, forcedAsk: 1, ask: 2, evaluate: 3, allow: 4 } as const;
export type Decision = keyof typeof RANK;
export const RUNGS = [RANK.forcedAsk, RANK.ask, RANK.evaluate, RANK.allow] as const;

export type PlainDecision = 'deny' | 'ask' | 'evaluate' | 'allow';

export function plain(decision: Decision): PlainDecision {
  if (decision === 'absent') return 'deny';
  return decision === 'forcedAsk' ? 'ask' : decision;
}

/** Some resources, and the line that names them. */
export interface Listed {
  language: Language;
  origin: Written;
}

export interface Clause {
  decision: Decision;
  /** What the clause names, before its exceptions. */
  match: Language;
  exceptions: readonly Listed[];
  /** What it applies to. */
  language: Language;
  source: Source;
  /** Whether the commands that it allows run in a sandbox that holds them to the agent's other access. */
  isConfined?: boolean;
}

/** The decisions for one capability. The first clause that applies decides, and the last applies to everything. */
export type Clauses = readonly Clause[];

export function clause(decision: Decision, match: Language, source: Source, exceptions: Listed[] = []): Clause {
  const language = exceptions.length > 0 ? without(match, anyOf(exceptions.map((item) => item.language))) : match;
  return { decision, match, exceptions, language, source };
}

/** The line of the repository that a clause comes from, if one does. */
export const originOf = ({ source }: Clause): Written | undefined => (source.kind === 'built-in' ? undefined : source);

export const NO_RULE = clause('ask', EVERYTHING, builtIn({ kind: 'no-rule' }));

/** Refuses everything but what the agent's tools offer. */
export const unlessOffered = (offers: Listed[]): Clause =>
  clause('absent', EVERYTHING, builtIn({ kind: 'no-tool' }), offers);

export const NO_ACCESS: Clauses = [unlessOffered([])];

export const decide = (clauses: Clauses, resource: string, assumed?: ReadonlySet<Language>): Clause =>
  clauses.find((item) => contains(item.language, resource, assumed)) ?? NO_RULE;

const languagesByRank = memoizeWeakly<Clauses, Language[]>(() => []);

/** The resources whose decision stands at `rank` or higher. */
export function atLeast(clauses: Clauses, rank: number): Language {
  return (languagesByRank(clauses)[rank] ??= foldFromRank(clauses, rank));
}

function foldFromRank(clauses: Clauses, rank: number): Language {
  // If no decision has exactly this rank, the next rank gives the same resources. `ask` always occurs, as the default.
  const isUnused = rank !== RANK.ask && rank < RANK.allow && !clauses.some((item) => RANK[item.decision] === rank);
  return isUnused ? atLeast(clauses, rank + 1) : foldClauses(clauses, (item) => RANK[item.decision] >= rank);
}

/** The resources whose deciding clause passes a test. */
export function foldClauses(clauses: Clauses, passes: (item: Clause) => boolean): Language {
  const catchAll = clauses.findIndex((item) => item.language === EVERYTHING);
  let result = passes(NO_RULE) ? EVERYTHING : NOTHING;
  // From the last clause that can apply back to the first. Neighbours with the same outcome are joined in one step.
  let run: Language[] = [];
  let runPasses = false;
  for (let index = catchAll < 0 ? clauses.length - 1 : catchAll; index >= 0; index--) {
    const item = clauses[index];
    if (!item || item.language === NOTHING) continue;
    if (passes(item) !== runPasses) {
      result = overlay(result, run, runPasses);
      run = [];
      runPasses = !runPasses;
    }
    run.push(item.language);
  }
  return overlay(result, run, runPasses);
}

/** Adds the resources of earlier clauses to what later ones gave, or takes them out. */
function overlay(later: Language, earlier: Language[], passes: boolean): Language {
  if (later === (passes ? EVERYTHING : NOTHING)) return later;
  return passes ? anyOf([...earlier, later]) : allOf([not(anyOf(earlier)), later]);
}

export const unprompted = (clauses: Clauses): Language => atLeast(clauses, RANK.allow);
/** What runs with no prompt and outside any sandbox. */
export const unconfined = (clauses: Clauses): Language =>
  foldClauses(clauses, ({ decision, isConfined }) => decision === 'allow' && !isConfined);
export const possible = (clauses: Clauses): Language => atLeast(clauses, RANK.forcedAsk);

/** What a rule denies. This leaves out what the agent has no tool for. */
export const forbidden = memoizeWeakly((clauses: Clauses) => foldClauses(clauses, (item) => item.decision === 'deny'));

/** The list as it would be if the agent had every tool. */
export const rulesOf = memoizeWeakly((clauses: Clauses): Clauses =>
  clauses.filter((item) => item.decision !== 'absent'),
);

const byRank = (a: Clause, b: Clause) => RANK[a.decision] - RANK[b.decision];

const PRECEDENCE: Record<Decision, number> = { absent: 0, deny: 1, forcedAsk: 2, allow: 3, evaluate: 4, ask: 5 };

/** Deny beats ask, which beats allow, which beats evaluate. */
export const strictestWins = (clauses: Clause[]): Clauses =>
  clauses.toSorted((a, b) => PRECEDENCE[a.decision] - PRECEDENCE[b.decision]);

/** Narrows each clause to the resources for which the whole list gives its rank, so that their order no longer matters. */
export const unordered = memoizeWeakly((clauses: Clauses): Clauses => {
  const rungAt = memoize((rank: number) => without(atLeast(clauses, rank), atLeast(clauses, rank + 1)));
  return [...clauses, NO_RULE].map((item) => ({
    ...item,
    language: allOf([item.language, rungAt(RANK[item.decision])]),
  }));
});

const applies = (item: Clause) => item.language !== NOTHING;

/** For each resource, the most generous of the lists' decisions. */
export function mostOf(lists: Clauses[]): Clauses {
  if (lists.length < 2) return lists[0] ?? NO_ACCESS;
  return lists
    .flatMap(unordered)
    .filter(applies)
    .sort((a, b) => byRank(b, a));
}

/** An `ask` that a rule states wins over any allow, unlike the default one. */
export const decisionOfEffect = (effect: string): Decision =>
  effect === 'allow' || effect === 'evaluate' || effect === 'deny' ? effect : 'forcedAsk';
