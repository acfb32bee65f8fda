import { code } from '../common/text.js';
import { patternEntries, type PatternEntry } from '../kiro/pattern-entries.js';
import { V2_LISTS } from '../kiro/v2/rules.js';
import type { Rule } from './rule.js';

function consequence({ effect, capability }: PatternEntry): string {
  if (effect !== 'deny') return 'Kiro skips it';
  return V2_LISTS[capability]?.failsClosed
    ? 'Kiro then refuses every use of the tool'
    : 'Kiro drops it, so it protects nothing';
}

export const invalidPattern: Rule = {
  id: 'invalid-pattern',
  level: 'error',
  summary: 'A regex or a glob does not compile.',

  file: (file) =>
    patternEntries(file).flatMap((entry) => {
      const { node, dialect } = entry;
      const { error } = dialect(node.text);
      const hint = error?.includes('look-') ? ' List what may run in the allow list instead.' : '';
      return error === undefined
        ? []
        : [
            {
              origin: node,
              key: node.text,
              message: `${code(node.text)} does not compile: ${error}. ${consequence(entry)}.${hint}`,
            },
          ];
    }),

  launch(hook) {
    if (!('guard' in hook) || hook.guard || hook.matcherError === undefined || !hook.matcher) return [];
    return [
      {
        origin: hook.matcher,
        key: hook.matcher.label,
        message: `${hook.matcher.label} does not compile: ${hook.matcherError}. The hook never fires.`,
      },
    ];
  },
};
