import { code } from '../../core/common/text.js';
import type { Lint } from '../../rules/lint.js';
import { V2_LISTS } from '../engines/v2/rules.js';
import { patternEntries, type PatternEntry } from '../files/pattern-entries.js';

function consequence({ effect, capability }: PatternEntry): string {
  if (effect !== 'deny') return 'Kiro skips it';
  return V2_LISTS[capability]?.failsClosed
    ? 'Kiro then refuses every use of the tool'
    : 'Kiro drops it, so it protects nothing';
}

export const invalidPattern: Lint = {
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
