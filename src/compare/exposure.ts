import { freeCommandOf, keyOfRun, type Run } from '../model/run.js';
import type { Severity } from '../model/severity.js';
import { AUDIENCE, audienceOf, type Trigger } from '../ci/audience.js';
import { admitsAll, type Condition, implies, onEvent, personalPartsOf, withoutSources } from '../ci/condition-tree.js';
import {
  type Credential,
  EVERY_SECRET,
  isInDoubt,
  type Exposure,
  isDisarmedForForks,
  type Opening,
  openTriggers,
  rankIn,
  WRITE_RANK,
} from '../ci/openness.js';
import { firesWhenever } from '../ci/triggers.js';
import { uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { redact } from '../secrets/masking.js';
import type { Origin } from '../common/origin.js';
import { type Draft, type Example, locate, type Location } from './change.js';
import type { Context } from './context.js';

/** An opening is written in the newer version, or is something that only the older one had. */
interface Placed {
  opening: Opening;
  origin: Origin;
  isRemoval: boolean;
}

const added = (opening: Opening, origin: Origin): Placed => ({ opening, origin, isRemoval: false });
const removed = (opening: Opening, origin: Origin): Placed => ({ opening, origin, isRemoval: true });

const conditionOn = ({ conditions }: Exposure, event: string): Condition =>
  onEvent({ kind: 'all', items: conditions.map(({ condition }) => condition) }, event);

const NEVER: Condition = { kind: 'constant', value: false };

/** Whether an old trigger already let in all who can cause a new one. */
function letsInAsMany(older: Exposure, old: Trigger, trigger: Trigger): boolean {
  const [had, has] = [audienceOf(old), audienceOf(trigger)];
  // Here the filters say whose work starts it.
  const isFiltered = trigger.event === 'workflow_run' || trigger.event === 'push';
  if (old.event === trigger.event)
    return isFiltered ? firesWhenever(old, trigger, ['branches', 'tags', 'workflows']) : had >= has;
  if (old.event === 'workflow_run' || trigger.event === 'workflow_run') return has <= AUDIENCE.mergers && had > has;
  // A condition that is written for one event may check nobody on another.
  return had >= has && admitsAll(conditionOn(older, old.event));
}

function triggerOpenings(older: Exposure, newer: Exposure): Placed[] {
  const isNew = (event: string) => !older.triggers.some((old) => old.event === event);
  return newer.triggers
    .filter((trigger) => audienceOf(trigger) > AUDIENCE.nobody && !implies(conditionOn(newer, trigger.event), NEVER))
    .filter((trigger) => !older.triggers.some((old) => letsInAsMany(older, old, trigger)))
    .map(({ event, origin }) => added({ kind: 'trigger', event, isNew: isNew(event) }, origin));
}

/** Who can cause a new event is compared with its trigger, so a condition counts on the events that both have. */
function conditionOpenings(older: Exposure, newer: Exposure): Placed[] {
  const shared = newer.triggers.filter(({ event }) => older.triggers.some((old) => old.event === event));
  const events = (shared.length > 0 ? shared : newer.triggers).map(({ event }) => event);
  const isKept = (condition: Condition, form = (given: Condition) => given) =>
    events.every((event) => implies(form(conditionOn(newer, event)), form(personalPartsOf(onEvent(condition, event)))));
  return older.conditions
    .filter(({ condition }) => !isKept(condition))
    .map(({ condition, text, origin }) =>
      removed({ kind: 'condition', text, isStillWritten: isKept(condition, withoutSources) }, origin),
    );
}

/** Whatever the repository's settings say, a token may read these. */
const READ_BY_DEFAULT = ['contents', 'packages', 'metadata'];

function tokenOpenings({ permissions: old }: Exposure, { permissions: current }: Exposure): Placed[] {
  if (!current) {
    const wasLimited = old && rankIn(old, '*') < WRITE_RANK;
    return wasLimited ? [removed({ kind: 'token', scope: undefined, level: 'write' }, old)] : [];
  }
  const rankBefore = (scope: string) => (old ? rankIn(old, scope) : Number(READ_BY_DEFAULT.includes(scope)));
  const grants = current.isObject ? current.members : [current];
  return grants.flatMap((node) => {
    const scope = current.isObject ? node.name : '*';
    return rankIn(current, scope) > rankBefore(scope) ? [added({ kind: 'token', scope, level: node.text }, node)] : [];
  });
}

function credentialOpenings(older: Exposure, newer: Exposure): Placed[] {
  const covers = (old: Credential, { kind, name }: Credential) =>
    old.kind === kind && (old.name === name || (kind === 'secret' && old.name === EVERY_SECRET));
  const gained = newer.credentials.filter((credential) => !older.credentials.some((old) => covers(old, credential)));
  return uniqueBy(gained, ({ name }) => name).map(({ kind, name, origin }) => added({ kind, name }, origin));
}

/** All that is open in the newer and was not in the older. */
const openingsOf = (older: Exposure, newer: Exposure): Placed[] =>
  [triggerOpenings, conditionOpenings, tokenOpenings, credentialOpenings].flatMap((find) => find(older, newer));

/** As a workflow would write it. */
function settingOf(opening: Opening): string {
  switch (opening.kind) {
    case 'trigger':
      return `on: ${opening.event}`;
    case 'condition':
      return opening.text;
    case 'token':
      if (opening.scope === undefined) return 'permissions';
      return opening.scope === '*' ? opening.level : `${opening.scope}: ${opening.level}`;
    default:
      return opening.name;
  }
}

const locationOf = ({ origin, isRemoval }: Placed): Location => locate(origin, isRemoval ? 'base' : 'head');

const exampleOf = (placed: Placed): Example => ({
  capability: 'setting',
  resource: redact(settingOf(placed.opening)),
  before: 'deny',
  after: 'allow',
  shift: placed.isRemoval ? ['listed', 'unlisted'] : ['unlisted', 'listed'],
  location: locationOf(placed),
});

export function severityOf(exposure: Exposure, hasShell: boolean): Severity {
  const isOpen = openTriggers(exposure).some((trigger) => !isDisarmedForForks(trigger));
  if (isOpen && hasShell) return 'critical';
  return isOpen || hasShell ? 'high' : 'medium';
}

export function compareExposure({ store }: Context, before: Run, after: Run): Draft[] {
  const [old, current] = [before.exposure, after.exposure];
  if (!old || !current) return [];
  const openings = openingsOf(old, current);
  const [first] = openings;
  if (!first) {
    if (openingsOf(current, old).length === 0) return [];
    const location = locate(after.origin, 'head');
    return [{ capability: 'run', direction: 'narrower', what: { kind: 'run-less-exposed' }, location }];
  }
  const command = freeCommandOf(store, after);
  const what = { kind: 'run-exposed', openings: openings.map(({ opening }) => opening), command } as const;
  const row = { capability: 'run', what, location: locationOf(first), content: digest(keyOfRun(after)) };
  if (what.openings.every(isInDoubt)) return [{ ...row, direction: 'unknown' }];
  return [
    {
      ...row,
      direction: 'wider',
      severity: severityOf(current, command !== undefined),
      examples: openings.map(exampleOf),
    },
  ];
}
