import { anyOf, NOTHING } from '../../../patterns/language.js';
import { defineMessages } from '../../../rules/message.js';
import type { Rule } from '../../../rules/rule.js';
import { shadowedRule } from '../../../rules/shadowed-rule.js';
import { code } from '../../../wording/quote.js';
import { ownFolder, protectedPaths } from '../permissions/built-in.js';
import { pathsOf } from '../permissions/patterns.js';
import { entriesIn, hitOfEntry } from './entries.js';

const messages = defineMessages({
  protectedPath: ({ pattern }: { pattern: string }) =>
    `${code(pattern)} has no effect: Claude Code protects these paths, and no allow lifts its prompt. Remove it.`,
});

export const claudeShadowedRule: Rule = {
  ...shadowedRule,
  check: {
    file: (file, { store }) =>
      entriesIn(file).flatMap((entry) => {
        const { rule } = entry;
        const paths = rule?.list === 'allow' && rule.tool === 'Edit' && rule.specifier && pathsOf(store, rule, []);
        if (!paths || paths === NOTHING) return [];
        const isProtected = store.solver.covers(anyOf([protectedPaths(store), ownFolder(store)]), paths);
        return isProtected ? hitOfEntry(entry, messages.protectedPath({ pattern: entry.text })) : [];
      }),
  },
};
