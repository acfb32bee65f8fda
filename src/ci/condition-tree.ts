import { memoizeWeakly } from '../common/collections.js';
import type { Expression } from './expression-parser.js';

/** A part of a condition that is not split further. Two hold alike if their data is equal. */
export type Test =
  /** `github.event_name == '…'`. */
  | { kind: 'event'; name: string }
  /** `sources` changes with the steps, jobs and variables that it reads. */
  | { kind: 'expression'; expression: Expression; sources: string[]; asksWho: boolean }
  /** What cannot be looked into. `identity` changes when it does. */
  | { kind: 'unparsed' | 'environment' | 'awaited-job' | 'checking-step'; identity: string; asksWho: boolean };

/** What must hold for a job or a step to run. */
export type Condition = Test | { kind: 'constant'; value: boolean } | { kind: 'all' | 'any'; items: Condition[] };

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
