import { at, jsonIn, textAt } from '../../common/records.js';
import type { GuardObjection } from './judge.js';

export const LOG_VERSION = 1;

/** One line of the guard's log, as `schemas/log.schema.json` describes it. */
export interface LogRecord {
  time: string;
  session: string | null;
  run: string | null;
  agent: string | null;
  onBehalfOf: string;
  tool: string | null;
  actions: { capability: string; resource: string }[];
  decision: 'passed' | 'refused';
  reason: GuardObjection['kind'] | null;
  /** The index of the action that `reason` is about. */
  fault?: number;
  asked?: true;
}

/** Undefined for a line that is cut short or spoilt, or of a newer format. */
export function recordIn(line: string): LogRecord | undefined {
  const data = jsonIn(line);
  const actions = at(data, 'actions');
  const isWhole =
    at(data, 'version') === LOG_VERSION &&
    ['time', 'onBehalfOf', 'decision'].every((key) => textAt(data, key)) &&
    Array.isArray(actions) &&
    actions.every((action) => textAt(action, 'capability') && typeof at(action, 'resource') === 'string');
  if (!isWhole) return undefined;
  const record = data as LogRecord & { version?: number };
  delete record.version;
  return record;
}
