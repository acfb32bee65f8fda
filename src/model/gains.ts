import { memoize } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import {
  allOf,
  anyOf,
  contains,
  EVERYTHING,
  type Language,
  NOTHING,
  opaqueParts,
  without,
} from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import type { Capability } from './capabilities.js';
import { type Cause, causeOf } from './cause.js';
import { atLeast, type Clauses, decide, type Decision, forbidden, RANK, RUNGS } from './clauses.js';
import { Examples } from './examples.js';
import type { Workspace } from './model.js';
import { type Risk, risksOf } from './risks.js';
import type { Severity } from './severity.js';

export interface Question {
  capability: Capability;
  before: Clauses;
  after: Clauses;
  /** Other ways to the same resources that already existed. */
  covers?: Clauses[];
  /** Resources to leave out at each rung. */
  excused?: (rank: number) => Language;
  workspace?: Workspace;
  /** Whether an example may rest on a pattern of unknown meaning not matching. */
  isHypothetical?: true;
  /** In place of the capability's usual ones. */
  risks?: () => Risk[] | undefined;
}

/** One action that climbs, standing for all that the same line lets climb. */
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
  /** Why there may be others. */
  undecided: Fact | undefined;
}

const MOST_CAUSES = 12;

/** The resources that reach a rung only after the change. */
export function climbing({ before, after, covers = [], excused }: Question, rank: number): Language {
  const [was, is] = [atLeast(before, rank), atLeast(after, rank)];
  if (was === is || is === NOTHING || was === EVERYTHING) return NOTHING;
  const gained = without(is, was);
  if (gained === NOTHING) return NOTHING;
  return without(gained, anyOf([...covers.map((clauses) => atLeast(clauses, rank)), excused?.(rank) ?? NOTHING]));
}

/** A part of what climbs, with how to rate it. */
interface Zone {
  language: Language;
  rate: (risk: Risk | undefined) => Severity;
}

/** The worst first. Most changes are explained by the first, so each is made only when it is reached. */
function* zonesOf({ before }: Question, reaching: (rank: number) => Language, everything: Language): Generator<Zone> {
  yield { language: reaching(RANK.allow), rate: (risk) => risk?.severity ?? 'medium' };
  yield { language: reaching(RANK.evaluate), rate: () => 'medium' };
  yield { language: allOf([everything, forbidden(before)]), rate: (risk) => (risk ? 'medium' : 'low') };
  yield { language: everything, rate: () => 'low' };
}

function changedOpaqueParts({ before, after }: Question) {
  const [old, current] = [before, after].map(
    (clauses) => new Set(clauses.flatMap((item) => opaqueParts(item.language))),
  );
  return [...(current ?? []), ...(old ?? [])].filter((part) => old?.has(part) !== current?.has(part));
}

/** Every line that lets an action climb, the worst first, each with an example that is checked by `decide`. */
export function findGains(store: Store, question: Question, most = MOST_CAUSES): Gains {
  const { capability, before, after, covers = [] } = question;
  const reaching = memoize((rank: number) => climbing(question, rank));
  const everything = anyOf(RUNGS.map(reaching));
  if (everything === NOTHING) return { gains: [], undecided: undefined };
  const examples = new Examples(store, capability, question.workspace);
  if (!examples.exists(everything)) return { gains: [], undecided: examples.undecided };

  const gains: Gain[] = [];
  const risks = question.risks?.() ?? risksOf(store, capability, question.workspace);
  const record = (resource: string, risk: Risk | undefined, zone: Zone) => {
    const earlier = [before, ...covers].map((clauses) => decide(clauses, resource).decision);

    const now = decide(after, resource).decision;
    const was = earlier.reduce((a, b) => (RANK[b] > RANK[a] ? b : a));
    if (RANK[now] <= RANK[was]) throw new Error(`The example found for ${capability} does not climb.`);
    const cause = causeOf(before, after, resource);
    const gain = { capability, resource, risk, severity: zone.rate(risk), cause, before: was, after: now };
    gains.push(gain);
    return gain;
  };

  let explained = NOTHING;
  for (const zone of zonesOf(question, reaching, everything)) {
    let left = without(zone.language, explained);
    let isOpen = gains.length < most && examples.exists(left);
    for (const risk of [...risks, undefined]) {
      while (isOpen) {
        const resource = risk ? examples.risky(left, risk) : examples.plain(left);
        if (resource === undefined) break;
        const { cause } = record(resource, risk ?? risks.find((known) => known.recognises(resource)), zone);
        explained = anyOf([explained, cause.language]);
        left = without(zone.language, explained);
        isOpen = gains.length < most && examples.exists(left);
      }
    }
    if (!examples.exists(without(everything, explained))) break;
  }

  const doubtful = changedOpaqueParts(question);
  return {
    gains: gains.filter((gain) => question.isHypothetical ?? contains(everything, gain.resource, new Set(doubtful))),
    undecided: examples.undecided ?? doubtful[0]?.reason,
  };
}
