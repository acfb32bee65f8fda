import { ALL_CAPABILITIES, type Capability, COVERED_BY, familyOf } from '../model/capabilities.js';
import { atLeast, type Clauses, plain, RUNGS } from '../model/clauses.js';
import { climbing, findGains, type Gain, type Question } from '../model/gains.js';
import type { Access } from '../model/model.js';
import { shownAction } from '../model/resource-kinds.js';
import { type Risk, risksOf } from '../model/risks.js';
import { memoizeWeakly } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { withinLimits } from '../common/errors.js';
import type { Fact } from '../common/facts.js';
import { anyOf, type Language, NOTHING } from '../patterns/language.js';
import { type Draft, type Example, locate, type Side } from './change.js';
import type { Anchor, Context } from './context.js';

/** Two versions of one thing that decides actions. */
export interface Subject {
  /** Names it in a ledger. */
  key: string;
  before: Access;
  after: Access;
  anchor: Anchor;
  /** The default is all of them. */
  capabilities?: readonly Capability[];
  /** Whether only widenings matter. */
  gainsOnly?: boolean;
  /** More ways to a capability that already existed. */
  covers?: (capability: Capability) => Clauses[];
  /** In place of a capability's usual ones. */
  risks?: (capability: Capability) => Risk[] | undefined;
  /** What another row already reports. */
  reported?: (capability: Capability, rank: number) => Language;
}

const ORDER: readonly Capability[] = ALL_CAPABILITIES;

const sideDoors = (access: Access, capability: Capability) => (COVERED_BY[capability] ?? []).map(access);

/** What `read` reaches has its own row, so `grep` needs none for the same paths. */
function throughMainDoors(access: Access, capability: Capability, rank: number): Language {
  const earlier = (COVERED_BY[capability] ?? []).filter((door) => ORDER.indexOf(door) < ORDER.indexOf(capability));
  return anyOf(earlier.map((door) => atLeast(access(door), rank)));
}

/** A loss is a gain read backwards. */
function draftOf(gain: Gain, { anchor }: Subject, isLoss: boolean): Draft {
  const { capability, risk, severity } = gain;
  const { origin, added } = gain.cause;
  const side: Side = added === isLoss ? 'base' : 'head';
  const location = origin ? locate(origin, side) : locate(...anchor);
  const place = origin?.list ? `${origin.list} ${familyOf(capability)}` : `${location.line}:${location.column}`;
  const [before, after] = isLoss ? [gain.after, gain.before] : [gain.before, gain.after];
  const culprit = origin && { source: origin, side };
  const shown = shownAction(capability, gain.resource);
  const example: Example = {
    capability: shown.capability,
    resource: shown.resource,
    before: plain(before),
    after: plain(after),
    shift: [before, after],
    location,
  };
  const named = risk && severity !== 'low' ? { name: risk.name, delegate: risk.delegate } : undefined;
  return {
    capability: familyOf(capability),
    examples: [example],
    location,
    cause: `${location.side} ${location.path} ${place}`,
    direction: isLoss ? 'narrower' : 'wider',
    severity: isLoss ? undefined : severity,
    what: isLoss
      ? { kind: 'fall', capability, left: after, culprit }
      : { kind: 'climb', capability, before, after, risk: named, culprit },
  };
}

/** Any loss will do as an example, so none is searched for by its risk. */
const byExamplesOnly = memoizeWeakly((risk: Risk): Risk => ({ ...risk, searched: () => NOTHING }));

export function undecided(
  context: Context,
  subject: Pick<Subject, 'key' | 'anchor'>,
  capability: Capability,
  reason: Fact,
): Draft {
  const [origin, side] = subject.anchor;
  return {
    capability: familyOf(capability),
    direction: 'unknown',
    what: { kind: 'incomparable', capability: familyOf(capability), reason },
    location: locate(origin, side),
    content: digest(subject.key, capability, reason, context[side].contentOf(origin.position.path)),
  };
}

function compareCapability(context: Context, subject: Subject, capability: Capability): Draft[] {
  const [before, after] = [subject.before(capability), subject.after(capability)];
  const isWrittenAlike =
    before.length === after.length &&
    before.every((item, index) => item.decision === after[index]?.decision && item.language === after[index].language);
  if (isWrittenAlike || RUNGS.every((rank) => atLeast(before, rank) === atLeast(after, rank))) return [];
  const key = `${context.head.root}\0${subject.key}\0${capability}`;
  const reported = (rank: number) => subject.reported?.(capability, rank) ?? NOTHING;
  const covers = [...sideDoors(subject.before, capability), ...(subject.covers?.(capability) ?? [])];
  const question: Question = {
    capability,
    before,
    after,
    covers,
    workspace: context.head,
    risks: () => subject.risks?.(capability),
  };
  const approved = (rank: number) => anyOf(context.excused.map((ledger) => ledger.climbed(key, rank)));
  context.ledger.addClimb(key, (rank) => climbing({ ...question, excused: approved }, rank));

  const excused = (rank: number) =>
    anyOf([reported(rank), throughMainDoors(subject.after, capability, rank), approved(rank)]);
  const { gains, undecided: doubt } = findGains(context.store, { ...question, excused });
  const backwards = {
    capability,
    before: after,
    after: before,
    covers: [...sideDoors(subject.after, capability), ...(subject.covers?.(capability) ?? [])],
  };
  const losses = subject.gainsOnly
    ? []
    : findGains(
        context.store,
        {
          ...backwards,
          isHypothetical: true,
          risks: () => risksOf(context.store, capability, context.head).map(byExamplesOnly),

          excused: (rank) => anyOf([reported(rank), throughMainDoors(subject.before, capability, rank)]),
          workspace: context.head,
        },
        1,
      ).gains;
  return [
    ...gains.map((gain) => draftOf(gain, subject, false)),
    ...(doubt === undefined ? [] : [undecided(context, subject, capability, doubt)]),
    ...losses.map((loss) => draftOf(loss, subject, true)),
  ];
}

/** What climbs the ladder, what falls, and what cannot be decided. */
export function compareLadder(context: Context, subject: Subject): Draft[] {
  if (subject.before === subject.after) return [];
  return (subject.capabilities ?? ALL_CAPABILITIES).flatMap((capability) =>
    withinLimits(
      () => compareCapability(context, subject, capability),
      (limit) => [undecided(context, subject, capability, { kind: 'pattern-past-limit', limit })],
    ),
  );
}
