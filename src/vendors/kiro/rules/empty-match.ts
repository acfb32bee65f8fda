import { texts } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/lint.js';
import { settingsOf } from '../engines/v2/tools.js';
import type { KiroLint } from './kiro-lint.js';
import { ruleNodes } from './pattern-entries.js';

export const emptyMatch: KiroLint = {
  id: 'empty-match',

  file: (file) =>
    ruleNodes(file).flatMap((rule): Hit[] => {
      const [match, effect = '', capability = ''] = [
        rule.get('match'),
        rule.get('effect')?.text,
        rule.get('capability')?.text,
      ];
      if (!texts(match).every((pattern) => pattern === '*')) return [];
      return [
        {
          origin: match ?? rule,
          key: `${effect} ${capability}`,
          latent: !Array.isArray(match?.value) || match.items.length > 0,
          level: effect === 'allow' ? 'error' : 'warning',
          fact: { kind: 'empty-match', effect, capability },
        },
      ];
    }),

  agentFile({ file }) {
    const list = file.document?.root && settingsOf(file.document.root, 'subagent')?.get('availableAgents');
    if (!Array.isArray(list?.value) || list.items.length > 0) return [];
    return [{ origin: list, key: list.name, level: 'warning', fact: { kind: 'empty-agent-list' } }];
  },
};
