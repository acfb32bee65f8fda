import type { Fact } from '../common/facts.js';
import {
  allOf,
  anyOf,
  contains,
  EVERYTHING,
  type Language,
  NOTHING,
  type Opaque,
  opaqueParts,
  without,
} from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import type { Capability } from './capabilities.js';
import { type Cause, causeOf } from './cause.js';
import { atLeast, type Clause, type Clauses, decide, type Decision, forbidden, RANK, RUNGS } from './clauses.js';
import { Examples } from './examples.js';
import type { Workspace } from './model.js';
import type { Lists } from './near-edit.js';
import { type Risk, risksOf } from './risks.js';
import type { Severity } from './severity.js';

/** Two versions of one capability's decisions. */
export interface Versions {
  before: Clauses;
  after: Clauses;
  /** Shorter lists between which the same resources climb. */
  near?: Lists;
  /** Other ways to reach the same resources that existed before. What they reach is no gain. */
  covers?: Clauses[] | undefined;
  /** Resources to leave out at each rung. */
  excused?: (rank: number) => Language;
}

export interface Question extends Versions {
  capability: Capability;
  workspace?: Workspace;
  /** Whether to keep an example that holds only if a pattern of unknown meaning does not match it. */
  isHypothetical?: boolean;
  /** The risks to rate gains by, instead of the capability's own. */
  risks?: () => Risk[] | undefined;
}

/** An action whose decision became more generous. It is the example for all that one line of a file causes. */
export interface Gain {
  capability: Capability;
  resource: string;
  before: Decision;
  after: Decision;
  severity: Severity;
  risk: Risk | undefined;
  cause: Cause;
}

export interface Gains {
  gains: Gain[];
  /** Why there may be more gains than these. */
  undecided: Fact | undefined;
}

const MOST_CAUSES = 12;

/** The resources that reach a rung only after the change. */
export function climbing(versions: Versions, rank: number): Language {
  const { covers = [], excused } = versions;
  const { before, after } = versions.near ?? versions;
  const was = atLeast(before, rank);
  const is = atLeast(after, rank);
  if (was === is || is === NOTHING || was === EVERYTHING) return NOTHING;
  const gained = without(is, was);
  if (gained === NOTHING) return NOTHING;
  const leftOut = covers.map((clauses) => atLeast(clauses, rank));
  if (excused) leftOut.push(excused(rank));
  return without(gained, anyOf(leftOut));
}

/** Some of the gained resources, with how to rate them. */
interface Zone {
  language: (question: Question, climbs: Climbs) => Language;
  rate: (risk: Risk | undefined) => Severity;
}

interface Climbs {
  /** What newly reaches each rung, by its rank. */
  toRank: Language[];
  all: Language;
}

/** The worst first. Most changes are explained by the first, so a zone's language is made only when it is reached. */
const ZONES: Zone[] = [
  { language: (_, { toRank }) => toRank[RANK.allow] ?? NOTHING, rate: (risk) => risk?.severity ?? 'medium' },
  { language: (_, { toRank }) => toRank[RANK.evaluate] ?? NOTHING, rate: () => 'medium' },
  { language: ({ before }, { all }) => allOf([all, forbidden(before)]), rate: (risk) => (risk ? 'medium' : 'low') },
  { language: (_, { all }) => all, rate: () => 'low' },
];

function climbsOf(question: Question): Climbs {
  const toRank = [NOTHING];
  for (const rank of RUNGS) toRank[rank] = climbing(question, rank);
  return { toRank, all: anyOf(toRank) };
}

const opaquePartsIn = (clauses: Clauses) => new Set(clauses.flatMap((item) => opaqueParts(item.language)));
const hasOpaquePart = (item: Clause) => item.language.hasOpaquePart;

function changedOpaqueParts({ before, after }: Question): Opaque[] {
  if (!before.some(hasOpaquePart) && !after.some(hasOpaquePart)) return [];
  const [old, current] = [opaquePartsIn(before), opaquePartsIn(after)];
  return [...current, ...old].filter((part) => old.has(part) !== current.has(part));
}

/** Checks an example against the lists themselves, so that a mistake in a formula cannot reach a report. */
function checkedGain(question: Question, resource: string, risk: Risk | undefined, severity: Severity): Gain {
  const { capability, before, after, covers = [] } = question;
  let was = decide(before, resource).decision;
  for (const cover of covers) {
    const { decision } = decide(cover, resource);
    if (RANK[decision] > RANK[was]) was = decision;
  }
  const now = decide(after, resource).decision;
  if (RANK[now] <= RANK[was]) throw new Error(`The example found for ${capability} does not climb.`);
  return { capability, resource, risk, severity, cause: causeOf(before, after, resource), before: was, after: now };
}

/** Whether an engine holds a command back for more than its words, as it may for a file that the command names. */
function isHeldBack({ capability, workspace, after }: Question, command: string): boolean {
  if (capability !== 'shell' || !workspace) return false;
  const byWords = RANK[decide(after, command).decision];
  return workspace.rosters
    .filter(({ engine }) => engine.sharesRules)
    .flatMap(({ engine, fallback }) => engine.decideCommandLine(workspace.store, after, command, fallback.access))
    .some(({ decidedBy: { decision } }) => RANK[decision] < Math.min(byWords, RANK.ask));
}

const MOST_HELD_BACK = 8;

function riskyExample(store: Store, question: Question, examples: Examples, among: Language, risk: Risk) {
  const heldBack: Language[] = [];
  while (heldBack.length < MOST_HELD_BACK) {
    const example = examples.risky(without(among, anyOf(heldBack)), risk);
    if (example === undefined || !isHeldBack(question, example)) return example;
    heldBack.push(store.exactly(example));
  }
  return undefined;
}

/** Every line that lets an action climb, the worst first, each with an example. */
export function findGains(store: Store, question: Question, most = MOST_CAUSES): Gains {
  const { capability, workspace } = question;
  const climbs = climbsOf(question);
  if (climbs.all === NOTHING) return { gains: [], undecided: undefined };
  const examples = new Examples(store, capability, workspace);
  if (!examples.exists(climbs.all)) return { gains: [], undecided: examples.undecided };

  const gains: Gain[] = [];
  const risks = question.risks?.() ?? risksOf(store, capability, workspace);
  let explained = NOTHING;
  for (const zone of ZONES) {
    const language = zone.language(question, climbs);
    let left = without(language, explained);
    // Each risk is tried until it has no instance left. After the last, any resource will do.
    let riskIndex = 0;
    while (gains.length < most && examples.exists(left)) {
      let resource: string | undefined;
      let risk: Risk | undefined;
      while (
        (risk = risks[riskIndex]) &&
        (resource = riskyExample(store, question, examples, left, risk)) === undefined
      )
        riskIndex++;
      const example = resource ?? examples.plain(left);
      if (example === undefined) break;
      risk ??= risks.find((known) => known.recognises(example));
      const gain = checkedGain(question, example, risk, zone.rate(risk));
      gains.push(gain);
      explained = anyOf([explained, gain.cause.language]);
      left = without(language, explained);
    }
    if (!examples.exists(without(climbs.all, explained))) break;
  }

  const doubtful = changedOpaqueParts(question);
  const isSure = (gain: Gain) =>
    question.isHypothetical === true || contains(climbs.all, gain.resource, new Set(doubtful));
  return { gains: gains.filter(isSure), undecided: examples.undecided ?? doubtful[0]?.reason };
}
