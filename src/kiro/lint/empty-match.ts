import { code } from '../../core/common/text.js';
import { texts } from '../../core/syntax/node.js';
import type { Hit, Lint } from '../../rules/lint.js';
import { settingsOf } from '../engines/v2/tools.js';
import { ruleNodes } from '../files/pattern-entries.js';

export const emptyMatch: Lint = {
  id: 'empty-match',
  level: 'error',
  summary: 'An empty list means everything, not nothing.',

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
          message: `An empty \`match\` means everything, so this ${code(effect)} covers all of ${code(capability)}. List patterns, or remove the rule.`,
        },
      ];
    }),

  agentFile({ file }) {
    const list = file.document?.root && settingsOf(file.document.root, 'subagent')?.get('availableAgents');
    if (!Array.isArray(list?.value) || list.items.length > 0) return [];
    const message = 'An empty `availableAgents` means every agent. List some, or take `subagent` out of `tools`.';
    return [{ origin: list, key: list.name, level: 'warning', message }];
  },
};
