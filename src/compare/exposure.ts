import { freeCommandOf, keyOfRun, type Run } from '../model/run.js';
import type { Severity } from '../model/severity.js';
import { type Condition, implies } from '../ci/condition-tree.js';
import {
  type Credential,
  EVERY_SECRET,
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

/** These say who can start it. Paths and times only say when. */
const FILTERS = ['types', 'branches', 'tags', 'workflows'];

/** An opening is written in the newer version, or is something that only the older one had. */
interface Placed {
  opening: Opening;
  origin: Origin;
  isRemoval: boolean;
}

const added = (opening: Opening, origin: Origin): Placed => ({ opening, origin, isRemoval: false });
const removed = (opening: Opening, origin: Origin): Placed => ({ opening, origin, isRemoval: true });

function triggerOpenings(older: Exposure, newer: Exposure): Placed[] {
  const isNew = (event: string) => !older.triggers.some((old) => old.event === event);
  return newer.triggers
    .filter((trigger) => !older.triggers.some((old) => firesWhenever(old, trigger, FILTERS)))
    .map(({ event, origin }) => added({ kind: 'trigger', event, isNew: isNew(event) }, origin));
}

function conditionOpenings(older: Exposure, newer: Exposure): Placed[] {
  const current: Condition = { kind: 'all', items: newer.conditions.map(({ condition }) => condition) };
  return older.conditions
    .filter(({ condition }) => !implies(current, condition))
    .map(({ text, origin }) => removed({ kind: 'condition', text }, origin));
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

function severityOf(exposure: Exposure, hasShell: boolean): Severity {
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
  return [
    {
      capability: 'run',
      direction: 'wider',
      severity: severityOf(current, command !== undefined),
      what: { kind: 'run-exposed', openings: openings.map(({ opening }) => opening), command },
      examples: openings.map(exampleOf),
      location: locationOf(first),
      content: digest(keyOfRun(after)),
    },
  ];
}
