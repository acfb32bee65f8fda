import { memoizeWeakly } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { withinLimits } from '../common/errors.js';
import type { Fact } from '../common/facts.js';
import type { Access } from '../model/agent.js';
import { ALL_CAPABILITIES, type Capability, COVERED_BY, familyOf } from '../model/capabilities.js';
import { atLeast, type Clauses, plain, RUNGS } from '../model/clauses.js';
import { climbing, findGains, type Gain, type Question, type Versions } from '../model/gains.js';
import { keyOfWorkspace } from '../model/model.js';
import { type Lists, nearEdit } from '../model/near-edit.js';
import { shownAction } from '../model/resource-kinds.js';
import { type Risk, risksOf } from '../model/risks.js';
import { anyOf, type Language, NOTHING } from '../patterns/language.js';
import { type Draft, type Example, locate } from './change.js';
import type { Anchor, Context } from './context.js';
import type { Side } from './difference.js';
import type { Ledger } from './ledger.js';

/** Two versions of one thing that decides actions. */
export interface Subject {
  /** Identifies the subject in a ledger. */
  key: string;
  before: Access;
  after: Access;
  anchor: Anchor;
  /** The default is all of them. */
  capabilities?: readonly Capability[];
  /** Whether only widenings matter. */
  gainsOnly?: boolean;
  /** Other ways to use a capability that existed before. What they reach is no gain. */
  covers?: (capability: Capability) => Clauses[];
  /** The risks to rate gains by, instead of the capability's own. */
  risks?: (capability: Capability) => Risk[] | undefined;
  /** Two versions of the rules that it shares with others. What climbs or falls between them has a row of its own. */
  shared?: Pick<Subject, 'before' | 'after'> | undefined;
  /** What another row already reports. */
  reported?: (capability: Capability, rank: number) => Language;
}

/** For a comparison whose losses no row would show, so that none is searched for. */
export const withoutLosses = (context: Context): Context => ({ ...context, gainsOnly: true });

const ORDER: readonly Capability[] = ALL_CAPABILITIES;

/** The other tools that reach the same files, such as `read` for `grep`. */
const coveringTools = (access: Access, capability: Capability) => (COVERED_BY[capability] ?? []).map(access);

/** What `read` reaches has its own row, so `grep` needs none for the same paths. */
function reportedEarlier(access: Access, capability: Capability, rank: number): Language {
  const earlier = (COVERED_BY[capability] ?? []).filter((tool) => ORDER.indexOf(tool) < ORDER.indexOf(capability));
  return anyOf(earlier.map((tool) => atLeast(access(tool), rank)));
}

/** A loss is found as a gain from the new version to the old one, so its two sides are swapped back here. */
function draftOf(gain: Gain, { anchor }: Subject, isLoss: boolean): Draft {
  const { capability, risk, severity } = gain;
  const { origin, added, isOverridden } = gain.cause;
  const side: Side = added === isLoss ? 'base' : 'head';
  const location = origin ? locate(origin, side) : locate(...anchor);
  const place = origin?.list ? `${origin.list} ${familyOf(capability)}` : `${location.line}:${location.column}`;
  const [before, after] = isLoss ? [gain.after, gain.before] : [gain.before, gain.after];
  const culprit = origin && { source: origin, side, isOverridden };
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

/** What earlier ledgers hold for a key, such as those of approved commits. */
const approvedIn = (ledgers: readonly Ledger[], key: string) => (rank: number) =>
  anyOf(ledgers.map((ledger) => ledger.climbed(key, rank)));

type Version = 'before' | 'after';

/** Asks what one version allows that the other did not, leaving out what another row reports. */
function versionsOf(
  subject: Subject,
  capability: Capability,
  lower: Version,
  higher: Version,
): Required<Omit<Versions, 'near'>> {
  const { [lower]: from, [higher]: to, shared } = subject;
  const ofShared = (rank: number) =>
    shared ? climbing({ before: shared[lower](capability), after: shared[higher](capability) }, rank) : NOTHING;
  return {
    before: from(capability),
    after: to(capability),
    covers: coveringTools(from, capability).concat(subject.covers?.(capability) ?? []),
    excused: (rank) =>
      anyOf([subject.reported?.(capability, rank) ?? NOTHING, reportedEarlier(to, capability, rank), ofShared(rank)]),
  };
}

function compareGains(context: Context, subject: Subject, capability: Capability, near: Lists): Draft[] {
  const { before, after, covers, excused } = versionsOf(subject, capability, 'before', 'after');
  const key = `${keyOfWorkspace(context.head)}\0${subject.key}\0${capability}`;
  const approved = approvedIn(context.excused, key);
  context.ledger.addClimb(key, { before, after, covers, excused: approved });

  const { gains, undecided: doubt } = findGains(context.store, {
    capability,
    before,
    after,
    near,
    covers,
    excused: (rank) => anyOf([excused(rank), approved(rank)]),
    workspace: context.head,
    risks: () => subject.risks?.(capability),
  });
  const drafts = gains.map((gain) => draftOf(gain, subject, false));
  if (doubt) drafts.push(undecided(context, subject, capability, doubt));
  return drafts;
}

/** One example is enough to show that access narrowed. */
function compareLosses(context: Context, subject: Subject, capability: Capability, near: Lists): Draft[] {
  const reversed = { before: near.after, after: near.before };
  if (RUNGS.every((rank) => climbing(reversed, rank) === NOTHING)) return [];
  const question: Question = {
    ...versionsOf(subject, capability, 'after', 'before'),
    capability,
    near: reversed,
    workspace: context.head,
    isHypothetical: true,
    risks: () => risksOf(context.store, capability, context.head).map(byExamplesOnly),
  };
  return findGains(context.store, question, 1).gains.map((loss) => draftOf(loss, subject, true));
}

function compareCapability(context: Context, subject: Subject, capability: Capability): Draft[] {
  const near = nearEdit(subject.before(capability), subject.after(capability));
  if (near.before.length + near.after.length === 0) return [];
  if (RUNGS.every((rank) => atLeast(near.before, rank) === atLeast(near.after, rank))) return [];
  const gains = compareGains(context, subject, capability, near);
  if (subject.gainsOnly || context.gainsOnly) return gains;
  return gains.concat(compareLosses(context, subject, capability, near));
}

/** The actions whose decision became more generous or stricter, and what cannot be decided. */
export function compareLadder(context: Context, subject: Subject): Draft[] {
  if (subject.before === subject.after) return [];
  return (subject.capabilities ?? ALL_CAPABILITIES).flatMap((capability) =>
    withinLimits(
      () => compareCapability(context, subject, capability),
      (limit) => [undecided(context, subject, capability, { kind: 'pattern-past-limit', limit })],
    ),
  );
}
