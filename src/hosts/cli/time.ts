import { UserError } from '../../common/errors.js';
import { code } from '../../wording/quote.js';

const UNIT_MS: Partial<Record<string, number>> = { m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const UNIT_MONTHS: Partial<Record<string, number>> = { mo: 1, y: 12 };

const SPAN = /^(\d{1,5})(mo|[mhdwy])$/;
const DATE = /^(\d{4}-\d\d-\d\d)([T ]\d\d:\d\d(:\d\d(\.\d+)?)? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/i;

function monthsAgo(months: number): number {
  const time = new Date(Date.now());
  const day = time.getUTCDate();
  time.setUTCMonth(time.getUTCMonth() - months);
  // That month is too short for today's date, so its last day is meant.
  if (time.getUTCDate() !== day) time.setUTCDate(0);
  return time.getTime();
}

function timeOfSpan(count: number, unit: string): number {
  const months = UNIT_MONTHS[unit];
  return months === undefined ? Date.now() - count * (UNIT_MS[unit] ?? NaN) : monthsAgo(count * months);
}

function timeOfDate(text: string): number {
  const [, day = ''] = DATE.exec(text) ?? [];
  // `Date` alone would take 30 February for a day in March.
  const exists = new Date(day).getUTCDate() === Number(day.slice(-2));
  return exists ? Date.parse(text) : NaN;
}

/** A date, or a span back from now, as an ISO time in UTC. */
export function timeMeantBy(text: string): string {
  const [, count, unit = ''] = SPAN.exec(text) ?? [];
  const time = count === undefined ? timeOfDate(text) : timeOfSpan(Number(count), unit);
  if (Number.isNaN(time))
    throw new UserError(
      `${code(text)} is no time. Write a date as YYYY-MM-DD, or a span such as 30m (minutes), 12h, 7d, 2w, 3mo or 1y.`,
    );
  return new Date(time).toISOString();
}
