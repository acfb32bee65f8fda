import { afterEach, expect, jest, test } from '@jest/globals';
import { timeMeantBy } from '../../src/hosts/cli/time.js';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['30m', '2028-05-31T11:30'],
  ['2w', '2028-05-17T12:00'],
  ['2mo', '2028-03-31T12:00'],
  ['3mo', '2028-02-29T12:00'],
  ['1y', '2027-05-31T12:00'],
  ['2026-10-01', '2026-10-01T00:00'],
  ['2026-10-01T09:00+02:00', '2026-10-01T07:00'],
])('%s is %s', (text, time) => {
  jest.spyOn(Date, 'now').mockReturnValue(Date.parse('2028-05-31T12:00Z'));
  expect(timeMeantBy(text)).toBe(`${time}:00.000Z`);
});

test.each(['', '3', '3M', '3 months', 'yesterday', '2026-02-30', '2026-13-01', '2026-10-011', '01/02/2026'])(
  '"%s" is refused',
  (text) => expect(() => timeMeantBy(text)).toThrow('is no time'),
);
