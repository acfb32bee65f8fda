import { expect, test } from '@jest/globals';
import { reviewOf } from './in-memory.js';

/** Each case is `[title, base, edits, first]`, where `first` describes the first change. */
export function changesAre(direction, cases) {
  for (const [title, base, edits, first] of cases) {
    test(`${direction}: ${title}`, async () => {
      const report = await reviewOf(base, edits);
      expect(report.direction).toBe(direction);
      if (direction === 'wider' || direction === 'unknown') expect(report.blocked).toBe(true);
      if (first) expect(report.changes[0]).toMatchObject(first);
    });
  }
}

export const shows = (resource, more) => ({
  example: { resource: typeof resource === 'string' ? resource : expect.stringMatching(resource) },
  ...more,
});
export const says = (text) => expect.stringContaining(text);
