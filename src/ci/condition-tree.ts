import { memoizeWeakly } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import type { Expression } from './expression-parser.js';

/** A part of a condition that is not split further. Two hold alike if their data is equal. */
export type Test =
  /** `github.event_name == '…'`. */
  | { kind: 'event'; name: string }
  /** `sources` changes with the steps, jobs and variables that it reads. One that `isImpersonal` is known to hold for anyone alike. */
  | { kind: 'expression'; expression: Expression; sources: string[]; asksWho: boolean; isImpersonal: boolean }
  /** What cannot be looked into. `identity` changes when it does. */
  | { kind: 'unparsed' | 'environment' | 'awaited-job' | 'checking-step'; identity: string; asksWho: boolean };

/** What must hold for a job or a step to run. */
export type Condition = Test | { kind: 'constant'; value: boolean } | { kind: 'all' | 'any'; items: Condition[] };

/** A condition, as it is written and where. */
export interface Requirement {
  condition: Condition;
  text: string;
  origin: Origin;
}

const ALWAYS: Condition = { kind: 'constant', value: true };

const isConstant = (condition: Condition, value: boolean) => condition.kind === 'constant' && condition.value === value;

/** What is left of a condition on one event. */
export function onEvent(condition: Condition, event: string): Condition {
  if (condition.kind === 'event') return { kind: 'constant', value: condition.name === event };
  if (!('items' in condition)) return condition;
  const deciding = condition.kind === 'any';
  const items = condition.items.map((item) => onEvent(item, event)).filter((item) => !isConstant(item, !deciding));
  if (items.some((item) => isConstant(item, deciding))) return { kind: 'constant', value: deciding };
  return items.length > 1 ? { ...condition, items } : (items[0] ?? { kind: 'constant', value: !deciding });
}

const isImpersonal = (condition: Condition): boolean =>
  'items' in condition
    ? condition.items.every(isImpersonal)
    : condition.kind === 'expression' && condition.isImpersonal;

/** A condition without the parts that keep nobody out. An alternative to a check on a person is kept, since it gets past that check. */
export function personalPartsOf(condition: Condition): Condition {
  if (isImpersonal(condition)) return ALWAYS;
  return condition.kind === 'all' ? { kind: 'all', items: condition.items.map(personalPartsOf) } : condition;
}

/** A condition as it is written, whatever the steps that it reads do. */
export function withoutSources(condition: Condition): Condition {
  if ('items' in condition) return { ...condition, items: condition.items.map(withoutSources) };
  return condition.kind === 'expression' ? { ...condition, sources: [] } : condition;
}

/** Whether a condition is known to let everyone through. */
export const admitsAll = (condition: Condition): boolean => implies(ALWAYS, personalPartsOf(condition));

/** GitHub compares strings without regard to case. */
const keyOf = memoizeWeakly((condition: Condition) =>
  condition.kind === 'expression' ? JSON.stringify(condition).toLowerCase() : JSON.stringify(condition),
);

/** True only where the form of the two shows it. */
export function implies(given: Condition, wanted: Condition): boolean {
  if (given.kind === 'constant' && !given.value) return true;
  if (wanted.kind === 'constant' && wanted.value) return true;
  if (wanted.kind === 'all') return wanted.items.every((item) => implies(given, item));
  if (given.kind === 'any') return given.items.every((item) => implies(item, wanted));
  if (wanted.kind === 'any' && wanted.items.some((item) => implies(given, item))) return true;
  if (given.kind === 'all') return given.items.some((item) => implies(item, wanted));
  return given.kind === wanted.kind && keyOf(given) === keyOf(wanted);
}

/** Whether, on an event, a condition never holds or seems to ask who is behind it. */
export function keepsOutsidersOut(condition: Condition, event: string): boolean {
  switch (condition.kind) {
    case 'all':
      return condition.items.some((item) => keepsOutsidersOut(item, event));
    case 'any':
      return condition.items.every((item) => keepsOutsidersOut(item, event));
    case 'constant':
      return !condition.value;
    case 'event':
      return condition.name !== event;
    default:
      return condition.asksWho;
  }
}
