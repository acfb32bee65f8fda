// A run that may use a shell or write holds whatever its job leaves behind, so all that comes before it is compared.
import { EVERY_PERMISSION } from '../ci/harmless-actions.js';
import { type Condition, implies, personalPartsOf } from '../ci/condition-tree.js';
import { holdsSecret, readable } from '../ci/labels.js';
import { ACCESS_LEVELS, EVERY_SECRET, type Exposure, type Requirement } from '../ci/openness.js';
import type { Handing, Preparation, Setting } from '../ci/preparation.js';
import { groupBy, uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Origin } from '../common/origin.js';
import {
  actsUnprompted,
  freeCommandOf,
  keyOfPlace,
  keyOfPreparation,
  keyOfPreparations,
  type Run,
} from '../model/run.js';
import { redact } from '../secrets/masking.js';
import { type Draft, type Example, locate } from './change.js';
import type { Context } from './context.js';
import type { Side } from './difference.js';
import { severityOf } from './exposure.js';

interface Found {
  handing: Handing;
  origin: Origin;
  side: Side;
  /** Whether it is known to hand more. Any other only may. */
  isProven: boolean;
}

const about = ({ kind, step, text }: Preparation) => ({ subject: kind, step, text });

const whole = (item: Preparation, kind: 'added' | 'removed' | 'other-values'): Found => ({
  handing: { ...about(item), kind },
  origin: item.origin,
  side: kind === 'removed' ? 'base' : 'head',
  isProven: false,
});

const isSameSetting = (a: Setting, b: Setting) => a.kind === b.kind && a.name === b.name;
const isPermission = ({ name, value }: Setting) => name.startsWith('permission-') && ACCESS_LEVELS.includes(value);

function covers(old: Setting, current: Setting): boolean {
  if (!isPermission(old) || !isPermission(current)) return isSameSetting(old, current) && old.value === current.value;
  const isAsHigh = ACCESS_LEVELS.indexOf(old.value) >= ACCESS_LEVELS.indexOf(current.value);
  return isAsHigh && [current.name, EVERY_PERMISSION].includes(old.name);
}

function settingChanges(old: Preparation, current: Preparation): Found[] {
  const found = ({ kind, name }: Setting, before: Setting | undefined, after: Setting | undefined): Found => ({
    handing: {
      ...about(current),
      kind: 'setting',
      of: kind,
      name,
      before: before && readable(before.value),
      after: after && readable(after.value),
    },
    origin: after?.origin ?? current.origin,
    side: 'head',
    isProven:
      after !== undefined &&
      (isPermission(after) || name === 'persist-credentials' || (!before && holdsSecret(after.value))),
  });
  const gained = current.settings.filter((setting) => !old.settings.some((other) => covers(other, setting)));
  const lost = old.settings.filter((setting) => !current.settings.some((other) => isSameSetting(other, setting)));
  return [
    ...gained.map((setting) =>
      found(
        setting,
        old.settings.find((other) => isSameSetting(other, setting)),
        setting,
      ),
    ),
    ...lost.filter(({ mayRestrict }) => mayRestrict).map((setting) => found(setting, setting, undefined)),
  ];
}

const allOf = (requirements: Requirement[]): Condition => ({
  kind: 'all',
  items: requirements.map(({ condition }) => condition),
});

/** What held it back in `older` and does not in `newer`. The run's own conditions are compared as the run's. */
function lostConditions(older: Preparation, newer: Preparation, [ofOlder, ofNewer]: [Exposure, Exposure]): string[] {
  const holding = allOf([...newer.conditions, ...ofNewer.conditions, ...ofOlder.conditions]);
  const lost = older.conditions.filter(({ condition }) => !implies(holding, personalPartsOf(condition)));
  return [
    ...lost.map(({ text }) => text),
    ...older.guards.filter((guard) => !newer.guards.includes(guard)).map(readable),
  ];
}

function changesTo(old: Preparation, current: Preparation, sides: [Exposure, Exposure]): Found[] {
  const lost = current.mayGive ? lostConditions(old, current, sides) : [];
  const unguarded = lost.map((condition): Found => ({
    ...whole(current, 'added'),
    handing: { ...about(current), kind: 'unguarded', condition },
  }));
  return [...settingChanges(old, current), ...unguarded];
}

/** A secret that is new to the whole job has a row of its own. */
function isNewSecret({ handing }: Found, before: Exposure): boolean {
  const name =
    handing.kind === 'setting' ? /^\$\{\{ secrets\.([\w-]+) \}\}$/.exec(handing.after ?? '')?.[1] : undefined;
  return name !== undefined && !before.credentials.some((old) => old.name === name || old.name === EVERY_SECRET);
}

const keyOf = ({ kind, identity }: Preparation) => `${kind} ${identity}`;

function handings(before: Exposure, after: Exposure): Found[] {
  const [olds, currents] = [groupBy(before.preparations, keyOf), groupBy(after.preparations, keyOf)];
  const apartFrom = (own: Exposure, other: Exposure) => {
    const known = new Set(other.preparations.map(keyOfPreparation));
    return own.preparations.filter((item) => !known.has(keyOfPreparation(item)));
  };
  const gained = apartFrom(after, before).flatMap((item) => {
    const candidates = olds.get(keyOf(item))?.map((old) => changesTo(old, item, [before, after]));
    if (candidates) return candidates.reduce((fewest, changes) => (changes.length < fewest.length ? changes : fewest));
    const wasWritten = before.preparations.some((old) => old.text === item.text && !currents.has(keyOf(old)));
    const inputs = item.kind === 'action' ? settingChanges({ ...item, settings: [] }, item) : [];
    const added = [whole(item, wasWritten ? 'other-values' : 'added'), ...inputs.filter(({ isProven }) => isProven)];
    return item.mayGive ? added : [];
  });
  // What takes something away does so less often under a further condition.
  const isKept = (old: Preparation) =>
    currents.get(keyOf(old))?.some((item) => lostConditions(item, old, [after, before]).length === 0);
  const lost = apartFrom(before, after)
    .filter((old) => old.mayRestrict && !isKept(old))
    .map((old) => whole(old, 'removed'));
  // One variable of a job reaches each of its commands.
  const nameOf = ({ handing }: Found) =>
    JSON.stringify(handing.kind === 'setting' && handing.of === 'variable' ? [handing.name, handing.after] : handing);
  const isOfStart = ({ handing }: Found) => Number(handing.subject === 'start');
  return uniqueBy(
    [...gained.filter((found) => !isNewSecret(found, before)), ...lost].sort((a, b) => isOfStart(b) - isOfStart(a)),
    nameOf,
  );
}

const exampleOf = ({ handing, origin, side }: Found): Example[] =>
  handing.kind === 'setting'
    ? [
        {
          capability: 'setting',
          resource: redact(`${handing.name}: ${handing.after ?? ''}`),
          before: 'deny',
          after: 'allow',
          shift: ['unlisted', 'listed'],
          location: locate(origin, side),
        },
      ]
    : [];

export function comparePreparations({ store }: Context, before: Run, after: Run): Draft[] {
  if (!before.exposure || !after.exposure) return [];
  const found = handings(before.exposure, after.exposure).sort((a, b) => Number(b.isProven) - Number(a.isProven));
  const [first] = found;
  if (!first || !actsUnprompted(store, after)) return [];
  const command = freeCommandOf(store, after);
  const row = {
    capability: 'run',
    what: {
      kind: 'run-prepared',
      handings: found.map(({ handing }) => handing),
      isProven: first.isProven,
      command,
    } as const,
    location: locate(first.origin, first.side),
    content: digest(keyOfPlace(after), keyOfPreparations(after)),
  };
  if (!first.isProven) return [{ ...row, direction: 'unknown' }];
  const examples = found.filter(({ isProven }) => isProven).flatMap(exampleOf);
  return [{ ...row, direction: 'wider', severity: severityOf(after.exposure, command !== undefined), examples }];
}
