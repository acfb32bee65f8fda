import { expect, test } from '@jest/globals';
import { reviewOf } from './in-memory.js';

const wordsOf = ({ agent, summary, detail, example, location }) =>
  [agent, summary, detail, example?.resource, location.path].filter(Boolean).join(' | ');

/** Each case is `[title, base, edits, ...words]`. One change in that direction must hold all the words. */
export function changesSay(direction, cases) {
  for (const [title, base, edits, ...words] of cases) {
    test(`${direction}: ${title}`, async () => {
      const report = await reviewOf(base, edits);
      const told = report.changes.filter((change) => change.direction === direction).map(wordsOf);
      expect([report.direction, report.blocked]).toEqual([direction, direction === 'wider' || direction === 'unknown']);
      const telling = told.find((text) => words.every((word) => text.includes(word)));
      if (direction === 'same') expect(report.changes).toEqual([]);
      else expect(told).toContain(telling ?? words.join(' … '));
    });
  }
}
