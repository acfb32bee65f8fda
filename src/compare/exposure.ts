import { freeCommandOf, keyOfRun, type Run } from '../model/run.js';
import { type Condition, implies } from '../ci/conditions.js';
import { type Exposure, type Holding, openTriggers, rankIn } from '../ci/exposure.js';
import { firesWhenever, isDisarmedForForks } from '../ci/triggers.js';
import { uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { redact } from '../secrets/masking.js';
import type { Origin } from '../common/origin.js';
import { type Draft, type Example, locate } from './change.js';
import type { Context } from './context.js';
import type { Difference } from './difference.js';

/** A way in which more people can start a run, or in which its job is handed more. */
export type Opening =
  | { kind: 'trigger'; event: string; isNew: boolean }
  | { kind: 'condition'; text: string }
  /** An undefined scope leaves the token to the repository's settings. */
  | { kind: 'token'; scope: string | undefined; level: string }
  | Pick<Holding, 'kind' | 'name'>;

/** These say who can start it. Paths and times only say when. */
const FILTERS = ['types', 'branches', 'tags', 'workflows'];

type Placed = [Opening, Origin, side: 'newer' | 'older'];

function tokenOpenings({ permissions: old }: Exposure, { permissions: current }: Exposure): Placed[] {
  if (!current)
    return old && rankIn(old, '*') < 2 ? [[{ kind: 'token', scope: undefined, level: 'write' }, old, 'older']] : [];
  // The least that the settings give is to read the code and its packages.
  const rankBefore = (scope: string) =>
    old ? rankIn(old, scope) : Number(/^(contents|packages|metadata)$/.test(scope));
  const grants = current.isObject ? current.members : [current];
  return grants.flatMap((node): Placed[] => {
    const scope = current.isObject ? node.name : '*';
    return rankIn(current, scope) > rankBefore(scope)
      ? [[{ kind: 'token', scope, level: node.text }, node, 'newer']]
      : [];
  });
}

/** All that is open in the newer and was not in the older. */
function openingsOf(older: Exposure, newer: Exposure): Placed[] {
  const all: Condition = { kind: '&&', items: newer.conditions.map(({ condition }) => condition) };
  const had = ({ kind, name }: Holding) =>
    older.holdings.some((old) => old.kind === kind && (old.name === name || (kind === 'secret' && old.name === '*')));
  return [
    ...newer.triggers
      .filter((trigger) => !older.triggers.some((old) => firesWhenever(old, trigger, FILTERS)))
      .map(({ event, origin }): Placed => [
        { kind: 'trigger', event, isNew: !older.triggers.some((old) => old.event === event) },
        origin,
        'newer',
      ]),
    ...older.conditions
      .filter(({ condition }) => !implies(all, condition))
      .map(({ text, origin }): Placed => [{ kind: 'condition', text }, origin, 'older']),
    ...tokenOpenings(older, newer),
    ...uniqueBy(
      newer.holdings.filter((holding) => !had(holding)),
      ({ name }) => name,
    ).map(({ kind, name, origin }): Placed => [{ kind, name }, origin, 'newer']),
  ];
}

export function compareExposure({ store }: Context, before: Run, after: Run): Draft[] {
  const [old, current] = [before.exposure, after.exposure];
  if (!old || !current) return [];
  const openings = openingsOf(old, current);
  const [first] = openings;
  if (!first) {
    const isLess = openingsOf(current, old).length > 0;
    return isLess
      ? [
          {
            capability: 'run',
            direction: 'narrower',
            what: { kind: 'run-less-exposed' },
            location: locate(after.origin, 'head'),
          },
        ]
      : [];
  }
  const location = locate(first[1], first[2] === 'newer' ? 'head' : 'base');
  const command = freeCommandOf(store, after);
  const isOpen = openTriggers(current).some((trigger) => !isDisarmedForForks(trigger));
  const severity = isOpen && command !== undefined ? 'critical' : isOpen || command !== undefined ? 'high' : 'medium';
  const examples = openings.map(([opening, origin, side]): Example => ({
    capability: 'setting',
    resource: redact(
      opening.kind === 'trigger'
        ? `on: ${opening.event}`
        : opening.kind === 'condition'
          ? opening.text
          : opening.kind === 'token'
            ? opening.scope === undefined
              ? 'permissions'
              : `${opening.scope}: ${opening.level}`.replace('*: ', '')
            : opening.name,
    ),
    before: 'deny',
    after: 'allow',
    shift: side === 'newer' ? ['unlisted', 'listed'] : ['listed', 'unlisted'],
    location: locate(origin, side === 'newer' ? 'head' : 'base'),
  }));
  const what: Difference = { kind: 'run-exposed', openings: openings.map(([opening]) => opening), command };
  return [
    { capability: 'run', direction: 'wider', severity, what, examples, location, content: digest(keyOfRun(after)) },
  ];
}
