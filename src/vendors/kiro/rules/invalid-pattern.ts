import { hitOfInvalidEntry, invalidPattern, type PatternEffect } from '../../../rules/invalid-pattern.js';
import { V2_LISTS } from '../engines/v2/rules.js';
import type { KiroRule } from './kiro-rule.js';
import { patternEntries, type PatternEntry } from './pattern-entries.js';

function effectOn({ effect, capability }: PatternEntry): PatternEffect {
  if (effect !== 'deny') return 'skipped';
  return V2_LISTS[capability]?.failsClosed ? 'refuses-all' : 'dropped';
}

export const kiroInvalidPattern: KiroRule = {
  ...invalidPattern,
  check: {
    file: (file, { store }) =>
      patternEntries(store, file).flatMap((entry) =>
        entry.error ? [hitOfInvalidEntry(entry.node, entry.error, effectOn(entry))] : [],
      ),
  },
};
