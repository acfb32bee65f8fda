import type { Rule } from '../../../rules/rule.js';
import { checkDeny, weakDeny } from '../../../rules/weak-deny.js';
import { commandDialect } from '../permissions/patterns.js';
import { entriesIn } from './entries.js';

const SYNTAX = {
  withoutAnchors: (rule: string) => rule.slice('Bash('.length, -1),
  withAnyArguments: (command: string) => `Bash(${command} *)`,
};

export const claudeWeakDeny: Rule = {
  ...weakDeny,
  check: {
    file: (file, { store, workspace }) =>
      entriesIn(file).flatMap(({ node, rule }) => {
        const access = workspace.rosters[0]?.fallback.access;
        if (!access || rule?.list !== 'deny' || rule.tool !== 'Bash' || !rule.specifier) return [];
        // `pattern-dialect` reports a stray colon.
        if (rule.specifier.includes(':')) return [];
        const { language } = commandDialect(store, rule.specifier);
        return checkDeny({ node, capability: 'shell', language }, SYNTAX, access);
      }),
  },
};
