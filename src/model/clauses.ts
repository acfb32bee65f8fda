import { cached, memoizeWeakly } from '../common/collections.js';
import { builtIn, type Source, type Written } from '../common/origin.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, not, NOTHING, without } from '../patterns/language.js';

/** The ladder. `absent` is having no such tool; `forcedAsk` is a prompt that no allow can lift. */
export const RANK = { absent: 0, deny: 0, forcedAsk: 1, ask: 2, evaluate: 3, allow: 4 } as const;
export type Decision = keyof typeof RANK;
export const RUNGS = [RANK.forcedAsk, RANK.ask, RANK.evaluate, RANK.allow] as const;

export type PlainDecision = 'deny' | 'ask' | 'evaluate' | 'allow';

export const plain = (decision: Decision): PlainDecision =>
  decision === 'absent' ? 'deny' : decision === 'forcedAsk' ? 'ask' : decision;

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

export function decide(clauses: Clauses, resource: string, assumed?: ReadonlySet<Language>): Clause {
  return clauses.find((item) => contains(item.language, resource, assumed)) ?? NO_RULE;
}

const levels = new WeakMap<Clauses, Language[]>();

/** The resources whose decision stands at `rank` or higher. */
export function atLeast(clauses: Clauses, rank: number): Language {
  const known = cached(levels, clauses, () => []);
  // A rung that no clause stands on holds what the next one does.
  const isEmptyRung = () =>
    rank !== RANK.ask && rank < RANK.allow && !clauses.some((item) => RANK[item.decision] === rank);
  return (known[rank] ??= isEmptyRung()
    ? atLeast(clauses, rank + 1)
    : foldClauses(clauses, (item) => RANK[item.decision] >= rank));
}

/** The resources whose deciding clause passes a test. */
export function foldClauses(clauses: Clauses, passes: (item: Clause) => boolean): Language {
  let result = passes(NO_RULE) ? EVERYTHING : NOTHING;
  let run: Language[] = [];
  let runPasses = false;
  const closeRun = () => {
    if (run.length > 0) result = runPasses ? anyOf([...run, result]) : allOf([not(anyOf(run)), result]);
    run = [];
  };
  const last = clauses.findIndex((item) => item.language === EVERYTHING);
  for (const item of clauses.slice(0, last < 0 ? undefined : last + 1).reverse()) {
    if (item.language === NOTHING) continue;
    if (passes(item) !== runPasses) closeRun();
    runPasses = passes(item);
    run.push(item.language);
  }
  closeRun();
  return result;
}

export const unprompted = (clauses: Clauses): Language => atLeast(clauses, RANK.allow);
export const possible = (clauses: Clauses): Language => atLeast(clauses, RANK.forcedAsk);

/** What a rule refuses, as opposed to what there is no tool for. */
export const forbidden = memoizeWeakly((clauses: Clauses) => foldClauses(clauses, (item) => item.decision === 'deny'));

/** The list as it would be with every tool. */
export const rulesOf = memoizeWeakly((clauses: Clauses): Clauses =>
  clauses.filter((item) => item.decision !== 'absent'),
);

const byRank = (a: Clause, b: Clause) => RANK[a.decision] - RANK[b.decision];

/** Deny beats ask, which beats allow, which beats evaluate. */
export function strictestWins(clauses: Clause[]): Clauses {
  const order: Decision[] = ['absent', 'deny', 'forcedAsk', 'allow', 'evaluate', 'ask'];
  return clauses.toSorted((a, b) => order.indexOf(a.decision) - order.indexOf(b.decision));
}

/** Each clause cut down to where its rung is the list's answer, so that its place no longer matters. */
export function unordered(clauses: Clauses): Clause[] {
  return [...clauses, NO_RULE].map((item) => {
    const rank = RANK[item.decision];
    const rung = without(atLeast(clauses, rank), atLeast(clauses, rank + 1));
    return { ...item, language: allOf([item.language, rung]) };
  });
}

const applies = (item: Clause) => item.language !== NOTHING;

/** For each resource, the most generous of the lists' decisions. */
export function mostOf(lists: Clauses[]): Clauses {
  if (lists.length < 2) return lists[0] ?? NO_ACCESS;
  return lists
    .flatMap(unordered)
    .filter(applies)
    .sort((a, b) => byRank(b, a));
}

/** A rule's `ask` is one that no allow can lift. */
export const decisionOfEffect = (effect: string): Decision =>
  effect === 'allow' || effect === 'evaluate' || effect === 'deny' ? effect : 'forcedAsk';
