import { hitOfInvalidEntry, invalidPattern, type PatternEffect } from '../../../rules/invalid-pattern.js';
import { v2ListOf } from '../engines/lists.js';
import type { KiroRule } from './kiro-rule.js';
import { patternEntries, type PatternEntry } from './pattern-entries.js';

function effectOn({ effect, capability }: PatternEntry): PatternEffect {
  if (effect !== 'deny') return 'skipped';
  return v2ListOf(capability, 'deny')?.failsClosed ? 'refuses-all' : 'dropped';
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
