import { isHook } from '../../../model/launch.js';
import type { Hit } from '../../../rules/lint.js';
import { V2_LISTS } from '../engines/v2/rules.js';
import type { KiroLint } from './kiro-lint.js';
import { patternEntries, type PatternEntry } from './pattern-entries.js';

function effectOn({ effect, capability }: PatternEntry) {
  if (effect !== 'deny') return 'skipped';
  return V2_LISTS[capability]?.failsClosed ? 'refuses-all' : 'dropped';
}

export const invalidPattern: KiroLint = {
  id: 'invalid-pattern',

  file: (file, { store }) =>
    patternEntries(store, file).flatMap((entry): Hit[] => {
      const { node, error } = entry;
      if (!error) return [];
      return [
        {
          origin: node,
          key: node.text,
          fact: { kind: 'does-not-compile', pattern: node.text, error, effect: effectOn(entry) },
        },
      ];
    }),

  launch(hook) {
    if (!isHook(hook) || hook.guard || !hook.matcherError || !hook.matcher) return [];
    return [
      {
        origin: hook.matcher,
        key: hook.matcherText,
        fact: { kind: 'bad-matcher', matcher: hook.matcher, error: hook.matcherError },
      },
    ];
  },
};
